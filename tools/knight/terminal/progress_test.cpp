#include "tools/tests/support.h"

namespace {

TEST(Progress, ShowsTheCountAndTheTimeSoFar) {
    const Workspace work;
    work.write("a.py", "import time\ndef f(n, k, r, c): return time.sleep(0.2) or 1");
    const Result result =
        work.sh("yes 1,0,0,0 | head -n 20 >cases; knight judge a.py --entry f --cases cases");
    EXPECT_THAT(result.err, testing::ContainsRegex("%  [0-9]+ of 20 cases, 0:[0-9]{2} so far\n"));
}

}  // namespace
