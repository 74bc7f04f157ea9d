// Mistakes are named by kind: in other languages and other shapes than the files in wrong/.
#include "tools/tests/support.h"

namespace {

struct Attempt {
    std::string mistake;
    std::string model;
    std::vector<std::pair<std::string, std::string>> edits;
};

const std::string kTotal = "return sum(sum(line) for line in current)";

const std::vector<Attempt> kAttempts{
    {"no-division", "memoized_dfs.py", {{" / 8", ""}}},
    {"stale-layer",
     "bottom_up.c",
     {{"        memset(next, 0, sizeof next);", ""},
      {"memset(current", "memset(next, 0, sizeof next); memset(current"}}},
    {"stale-layer",
     "bottom_up.js",
     {{"const next = new Float64Array(n * n);", ""},
      {"let current", "const next = new Float64Array(n * n); let current"}}},
    {"integer-type", "memoized_dfs.py", {{" / 8", " // 8"}}},
    {"move-count", "bottom_up.js", {{"move = 0", "move = 1"}}},
    {"move-count", "memoized_dfs.java", {{"left == 0", "left <= 1"}}},
    // These never end at k=0.
    {"move-count",
     "bottom_up.c",
     {{"int move = 0; move < k; ++move", "volatile long move = 1; move != k; ++move"}}},
    {"zero-moves", "bottom_up.c", {{"return total", "for (volatile int i = k; i == 0;); return total"}}},
    {"move-table", "memoized_dfs.py", {{"(-2, -1), ", ""}}},
    {"move-table", "bottom_up.java", {{"{2, -1}", "{-2, -1}"}}},
    {"board-edge", "memoized_dfs.java", {{"c >= n", "c >= n - 1"}}},
    {"board-edge", "memoized_dfs.py", {{"r < n", "r <= n"}, {"c < n", "c <= n"}}},
    {"board-edge", "bottom_up.cpp", {{"nr < n", "nr <= n"}, {"nc < n", "nc <= n"}}},
    {"board-edge", "bottom_up.py", {{"dc < n", "dc <= n"}}},
    {"board-edge", "memoized_dfs.java", {{"r >= n", "r > n"}, {"c >= n", "c > n"}}},
    {"legal-moves-only",
     "memoized_dfs.py",
     {{" / 8", " / sum(0 <= r + a < n > c + b >= 0 for a, b in MOVES)"}}},
    {"legal-moves-only",
     "bottom_up.py",
     {{" / 8", " / sum(0 <= r + dr + a < n > c + dc + b >= 0 for a, b in MOVES)"}}},
    {"count-overflow",
     "bottom_up.js",
     {{"Float64", "Int32"},
      {"Float64", "Int32"},
      {" / 8", ""},
      {"probability, 0)", "probability, 0) / 8 ** k"}}},
    {"count-overflow",
     "memoized_dfs.java",
     {{"double sum = 0.0", "long sum = 0"},
      {"sum += survive", "sum += (long)survive"},
      {"new Double", "new Long"},
      {"double survive(Double", "long survive(Long"},
      {"return 0.0", "return 0"},
      {"return 1.0", "return 1"},
      {" / 8.0", ""},
      {" / 8.0", ""},
      {"row, column);", "row, column) / Math.pow(8, k);"}}},
    {"count-overflow",
     "bottom_up.c",
     {{"double current", "__int128 current"},
      {"double next", "__int128 next"},
      {" / 8.0", ""},
      {"return total", "return total / pow(8, k)"}}},
    {"count-overflow",
     "bottom_up.java",
     {{" / 8.0", ""}, {"return total", "return total / (long)Math.pow(8, k)"}}},
    // The count wraps to 0, which this memo takes for "not computed".
    {"count-overflow",
     "memoized_dfs.java",
     {{"double sum = 0.0", "int sum = 0"},
      {"new Double", "new int"},
      {"double survive(Double", "int survive(int"},
      {"return 0.0", "return 0"},
      {"return 1.0", "return 1"},
      {"!= null", "!= 0"},
      {" / 8.0", ""},
      {" / 8.0", ""},
      {"row, column);", "row, column) / Math.pow(8, k);"}}},
    {"stale-layer", "bottom_up.js", {{"next = new Float64Array(n * n)", "next = current.slice()"}}},
    {"wrong-idea", "bottom_up.py", {{kTotal, "return 1 - sum(sum(line) for line in current)"}}},
    {"zero-moves", "bottom_up.py", {{"line in current", "line in following"}}},
    {"rounding", "bottom_up.py", {{kTotal, "return round(sum(sum(line) for line in current), 2)"}}},
    {"rounding", "bottom_up.java", {{"return total", "return Math.floor(total * 1000) / 1000"}}},
    {"rounding", "memoized_dfs.py", {{"return sum(", "return round(sum("}, {" / 8", " / 8, 5)"}}},
    {"sampling",
     "bottom_up.py",
     {{kTotal,
       "p = sum(sum(line) for line in current); return sum(random.random() < p for _ in range(2000)) / "
       "2000"}}},
    {"no-memo", "memoized_dfs.py", {{"@cache", ""}}},
    {"no-memo", "memoized_dfs.java", {{"memo[left][r][c] != null", "false"}}},
    {"state-kept",
     "bottom_up.js",
     {{"let current = new Float64Array(n * n);",
       "let current = (globalThis.kept ?\?= new Float64Array(625));"}}},
    // Shows only when a small board follows a large one.
    {"state-kept",
     "bottom_up.c",
     {{"    double current", "static int last; if (n < last) return 2; last = n; double current"}}},

    // A wrong name is worse than none.
    {"-", "bottom_up.py", {{kTotal, "return 0"}}},
    {"-", "bottom_up.py", {{"following[r + dr][c + dc] +=", "unused ="}}},
    {"-", "bottom_up.py", {{kTotal, "return 1"}}},
    {"-", "bottom_up.py", {{kTotal, "return random.random()"}}},
    {"-", "bottom_up.py", {{"/ 8", "/ 9"}}},
    {"-", "bottom_up.py", {{"(1, 2)", "(1, 1)"}}},
    {"-", "bottom_up.c", {{"return total", "return k > 50 ? 0 : total"}}},
    {"-", "bottom_up.c", {{"return total", "return k == 0 || n == 23 ? 0 : total"}}},
    {"-", "bottom_up.c", {{"move < k", "move < k + (k == 1)"}}},
    {"-", "bottom_up.c", {{"== 0.0", "< 1e-5"}}},
    {"-", "bottom_up.c", {{"nr >= 0 && nr < n && ", ""}}},
    {"-", "bottom_up.c", {{"return total", "for (volatile int i = k; i > 20;); return total"}}},
};

class Mistakes : public testing::TestWithParam<Attempt> {};
INSTANTIATE_TEST_SUITE_P(, Mistakes, testing::ValuesIn(kAttempts), [](auto info) {
    return test_name(text("{}_{}_{}", info.index, info.param.mistake, info.param.model));
});

TEST_P(Mistakes, AreNamedByBehaviour) {
    const Attempt& attempt = GetParam();
    std::string code = model(attempt.model);
    for (const auto& [from, to] : attempt.edits) code = edited(code, from, to);
    const std::string line = Workspace().judge(attempt.model, code, "--time-limit 1");
    EXPECT_THAT(line, testing::MatchesRegex("(WA|RE|TLE) [0-9]+ 1000 [0-9,]+ " + attempt.mistake));
}

TEST(Detail, IsSaidOnlyWhenEveryVariantThatFitsAgrees) {
    const Workspace work;
    work.write("past_the_end.py", edited(model("bottom_up.py"), "dr < n", "dr <= n"));
    work.write("lacks_a_row.py", edited(model("bottom_up.py"), "0 <= r + dr", "0 < r + dr"));
    const std::string report = replace_all(work.sh("knight judge past_the_end.py").out, "\n  ", " ");
    EXPECT_THAT(report, testing::AllOf(HasSubstr("board-edge"), Not(HasSubstr("row -1"))));
    EXPECT_THAT(replace_all(work.sh("knight judge lacks_a_row.py").out, "\n  ", " "),
                HasSubstr("the board lacked row 0."));
}

TEST(Answers, ThatAreTooLargeOrNoNumberAreShownAsThat) {
    const Workspace work;
    work.write("a.py", "def uniquePaths(m, n): return 123456789012345678901234");
    work.write("b", "#!/bin/sh\nread line; echo It is 1");
    const std::string report = work.sh("chmod +x b; knight why a.py; knight why b").out;
    EXPECT_THAT(report, testing::ContainsRegex("1,2 +123456789012345678901234\\* +1\n.*row 0 +text\\*"));
    EXPECT_THAT(report, Not(testing::ContainsRegex("nan|NaN")));
}

TEST(StateKept, ComesWithTwoCasesThatShowIt) {
    const Workspace work;
    work.write("mine.cpp", model("wrong/state-kept.cpp"));
    const Result result = work.sh(
        "knight judge mine.cpp >report; for step in 'Run it alone' 'See it fail'; do "
        "$(sed -n \"s/.*$step://p\" report) --porcelain | cut -f1,3; done");
    EXPECT_EQ(result.out, "AC\t1\nWA\t2\n");
}

TEST(StateKept, ShowsWhenNeighboursRunInTurn) {
    const Workspace work;
    work.write("twice/problem.toml",
               "title = 'Twice'\nmethod = 'twice'\nreturns = 'int'\nreference = 'right.c'\n"
               "parameters = [{ name = 'n', min = 1, max = 9000 }]");
    work.write("twice/right.c", "int twice(int n) { return 2 * n; }");
    const auto wrong_after = [](const std::string& test) {
        return "int last = -9; int twice(int n) { int spoilt = " + test +
               "; last = n; return spoilt ? 0 : 2 * n; }";
    };
    EXPECT_EQ(work.judge("a.c", wrong_after("n == last + 1 && n < 9"), "--problem twice"),
              "WA 1 1000 2 state-kept");
    EXPECT_THAT(work.sh("knight judge a.c --problem twice").out, HasSubstr("one process ran neighbouring"));
    // These two are not both in the corpus.
    const std::string far_out = wrong_after("n == 1777 && last == 1776");
    EXPECT_EQ(work.judge("a.c", far_out, "--problem twice"), "AC 1000 1000 - -");
    EXPECT_EQ(work.judge("a.c", far_out, "--problem twice --exhaustive"), "WA 1776 9000 1777 state-kept");

    work.write("a.c", wrong_after("n < last"));
    EXPECT_THAT(work.sh("knight judge a.c --problem twice").out, HasSubstr("one process ran a shuffled"));
    EXPECT_THAT(work.sh("knight judge twice/right.c --problem twice --exhaustive").out,
                testing::ContainsRegex(
                    "all 9,000 legal inputs.* 2,5[0-9]{2} as neighbours in turn, and 800 shuffled"));
}

TEST(StateKept, IsNotNamedWhenNoCaseCameBefore) {
    const Workspace work;
    // Right in its second process only, which is the one that tries the case alone.
    const std::string code = text(
        "def f(n, k, r, c):\n with open('{}', 'a') as runs: return 0.0 + (runs.write('x') and runs.tell() == "
        "2)",
        work.path("runs").string());
    EXPECT_EQ(work.judge("a.py", code, "--case 1,0,0,0"), "WA 0 1 1,0,0,0 -");
}

}  // namespace
