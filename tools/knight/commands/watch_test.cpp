#include "tools/tests/support.h"

namespace {

// `await N` waits for N verdicts.
std::string verdicts_of(const Workspace& work, const std::string& file, const std::string& saves) {
    return work
        .sh(text(R"(
        : >log; knight judge {} --watch --porcelain --case 1,0,0,0 --time-limit 99 >log &
        await() {{ for i in $(seq 1500); do [ $(wc -l <log) -ge $1 ] && return; sleep 0.02; done; }}
        {}; kill $!; wait; cut -f1 log | paste -sd,)",
                 file, saves))
        .out;
}

TEST(Watch, SeesEverySaveHoweverItIsMade) {
    const Workspace work;
    work.write("mine.py", "def f(n, k, r, c): return 2");
    EXPECT_EQ(verdicts_of(work, "mine.py", R"(
        await 1; sed s/2/1/ mine.py >new; rm mine.py; sleep 0.1; mv new mine.py
        await 2; cp -p mine.py old; sed s/1/3/ old >mine.py; touch -r old mine.py; await 3)"),
              "WA,AC,WA\n");
}

TEST(Watch, SeesHeadersAndModulesEvenThoseThatWereMissing) {
    const Workspace work;
    work.write("a.c", "#include \"sub/it.h\"\ndouble f(int n, int k, int r, int c) { return ONE; }");
    work.write("sub/it.h", "#include \"one.h\"");
    work.write("a.py", "from lib.values import ONE\ndef f(n, k, r, c): return ONE");
    work.write("lib/values.py", "ONE = 1");
    EXPECT_EQ(verdicts_of(work, "a.c", "await 1; echo '#define ONE 1' >sub/one.h; await 2"), "CE,AC\n");
    EXPECT_EQ(verdicts_of(work, "a.py", "await 1; echo 'ONE = 2' >lib/values.py; await 2"), "AC,WA\n");
}

TEST(Watch, ASaveCancelsTheRunInProgress) {
    const Workspace work;
    work.write("mine.py", text("def f(n, k, r, c): open('{}', 'w'); time.sleep(90); return 1",
                               work.path("started").string()));
    EXPECT_EQ(verdicts_of(work, "mine.py",
                          "until [ -e started ]; do sleep 0.02; done; echo 'def f(n, k, r, c): return 2' "
                          ">mine.py; await 1"),
              "WA\n");
    EXPECT_THAT(work.temporary_files(), IsEmpty());
}

}  // namespace
