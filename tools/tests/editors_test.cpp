// The reports in a real vim and a real terminal.
#include "tools/tests/support.h"

namespace {

// The subcommand, the file's name and text, and the line and column that an editor must jump to.
std::vector<Strings> jumps() {
    return {
        {"judge", "crash.py", "def knightProbability(n, k, r, c):\n    pass\n    return 1 / 0\n", "3:1"},
        {"judge", "syntax.py", "x = 1\ndef f(:\n", "2:1"},
        {"judge", "my file.cpp",
         "double knightProbability(int n, int k, int r, int c) {\n  return oops;\n}\n", "2:10"},
        {"judge", "Mine.java",
         "class Solution {\n  double knightProbability(int n, int k, int r, int c) {\n  return oops; } }\n",
         "3:1"},
        {"why", "slip.js", edited(model("bottom_up.js"), "] += ", "] = "), "19:[0-9]+"}};
}

class Editors : public testing::TestWithParam<Strings> {};
INSTANTIATE_TEST_SUITE_P(, Editors, testing::ValuesIn(jumps()),
                         [](auto info) { return test_name(info.param[1]); });

TEST_P(Editors, JumpToTheMainPlace) {
    const Strings& row = GetParam();
    const Workspace work;
    work.write(row[1], row[2]);
    work.write("steps.vim",
               text("set makeprg=knight\\ {}\\ %:S shellpipe=2>&1\\|tee\\ ../shown>\nsilent make\n"
                    "call writefile([expand('%') .. ':' .. line('.') .. ':' .. "
                    "getqflist()->filter('v:val.valid')[0].col], 'place')\nqa!\n",
                    row[0]));
    work.sh(text("vim -N -u NONE -i NONE -n -es -S steps.vim '{}' </dev/null", row[1]));
    EXPECT_THAT(read_bytes(work.path("place")), testing::MatchesRegex(row[1] + ":" + row[3] + "\n"));

    // VS Code's $gcc matcher wants the column and the word "error" too.
    EXPECT_THAT(split(read_bytes(work.path("../shown")), '\n'),
                testing::Contains(testing::MatchesRegex(row[1] + ":" + row[3] + ": error: .+")));
}

class Windows : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(, Windows, testing::Values(80, 60));

TEST_P(Windows, HoldAWatchedReportWithItsVerdictFirst) {
    const Workspace work;
    work.write("a.js", edited(model("bottom_up.js"), "] += ", "] = "));
    const Result result = work.sh(text(R"(
        tmux() {{ command tmux -u -f /dev/null -S ../socket "$@"; }}
        tmux new-session -d -x {} -y 24 'knight judge a.js --watch'
        for i in $(seq 1200); do tmux capture-pane -p | grep -q Watching && break; sleep 0.05; done
        tmux capture-pane -p -J; tmux send-keys C-c; while tmux has-session 2>/dev/null; do sleep 0.05; done)",
                                       GetParam()));
    EXPECT_THAT(result.out,
                testing::ContainsRegex("^✗ a.js  Wrong answer.*Your code computes.*a.js:19:.*Watching"))
        << result.err;
    EXPECT_THAT(result.out, Not(HasSubstr("Find the line")));
    EXPECT_EQ(std::ranges::count(result.out, '\n'),
              24);  // -J would have joined a line that the terminal broke
}

}  // namespace
