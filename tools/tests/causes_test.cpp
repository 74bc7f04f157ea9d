// Mistakes that no small edit mends: wrong ideas, memos, tables in place and wasted work.
#include <thread>

#include "tools/coach/mistakes/mistake_table.h"
#include "tools/coach/mistakes/traced.h"
#include "tools/tests/support.h"

namespace {

std::string submitted(const std::string& name) { return read_text("tools/tests/submissions/" + name); }

std::string on_one_line(const std::string& report) { return replace_all(report, "\n  ", " "); }

coach::Diagnosis cause_in(const std::string& name, const std::string& code,
                          const Problem& problem = knight_problem()) {
    const TestSuite suite{kit(), problem};
    const Source source{name, &kit().require_language(name), code};
    const Report report = judge_file(suite, source, {.time_limit = 0.3}).at(0);
    EXPECT_GT(report.history.size(), 0) << report.fault.log;
    coach::Diagnosis diagnosis = coach::diagnose(suite, source, report);
    coach::add_wasted_work(suite, source, report, diagnosis);
    return diagnosis;
}

std::string lines_in(const coach::Diagnosis& diagnosis) {
    Strings lines;
    for (const coach::Span& place : diagnosis.evidence.places) lines.push_back(std::to_string(place.line));
    return join(lines, ",");
}

// A file, its mistake, what is said of it, and the lines.
const std::vector<Strings> kCauses{
    {"ideas/distinct_end_squares.cpp", "wrong-idea", "different squares reached.* 3 ÷ 64 = ", ""},
    {"ideas/first_move_to_the_k.py", "wrong-idea", "first move's share.* 3/8 × 3/8 = ", ""},
    {"ideas/leaves_and_returns.cpp", "wrong-idea", "may come back.*out for good", ""},
    {"ideas/legal_moves_only.cpp", "legal-moves-only", "^$", ""},
    {"ideas/multiplies_totals.java", "wrong-idea", "product.*already includes", ""},
    {"ideas/pools_all_moves.js", "wrong-idea", "jumps tried in all the moves.* 6 ÷ 24 = ", ""},
    {"ideas/reads_the_start_square.java", "wrong-idea", "back on the start square", ""},
    {"ideas/rows_and_columns_apart.java", "wrong-idea", "not independent", ""},
    {"ideas/safest_path.java", "wrong-idea", "single route.*does not choose", ""},
    {"ideas/share_of_endings.py", "wrong-idea",
     "4 ÷ \\(4 \\+ 18\\) = 0.181818, and the right answer is 0.0625", ""},
    {"ideas/squares_equally_likely.py", "wrong-idea", "go on as one", ""},
    {"ideas/too_far_to_fall.c", "wrong-idea", "can cover two squares", ""},
    {"ideas/visited_set.py", "wrong-idea", "only by the first walk", ""},
    {"ideas/memo_by_square.cpp", "memo-key",
     "rec\\(i=1, j=0, k=1\\) and rec\\(i=1, j=0, k=3\\) share.*leaves out k,", "10"},
    {"ideas/one_grid_in_place.cpp", "in-place", "loop on line 23, line 6 changes board", "11,6"},
    {"slow/every_path.py", "no-memo", "worked out 36 times. Of 255 calls.* only 26 ", "6,13"},
    {"slow/key_without_equals.java", "no-memo", "made 255 times and never finds", "26"},
    {"slow/queue_of_walks.cpp", "no-memo", "255 entries.* 9 squares", "16,21"},
    {"slow/dense_matrices.py", "", "too slow, but not exponential", "7"},
};

class Causes : public testing::TestWithParam<Strings> {};
INSTANTIATE_TEST_SUITE_P(, Causes, testing::ValuesIn(kCauses),
                         [](auto info) { return test_name(info.param[0]); });

TEST_P(Causes, AreSaidInWords) {
    const Strings& row = GetParam();
    const coach::Diagnosis diagnosis = cause_in(row[0], submitted(row[0]));
    EXPECT_EQ(diagnosis.mistake, row[1]);
    EXPECT_THAT(join(diagnosis.description, " ") + diagnosis.evidence.sentence,
                testing::ContainsRegex(row[2]));
    EXPECT_EQ(lines_in(diagnosis), row[3]);
}

TEST(WrongIdeas, EachDiffersFromTheRightAnswerOnItsOwnCase) {
    const coach::ProbeTable table(knight_problem(), knight_problem().folder / "ideas.tsv", 4);
    const Cases right = TestSuite{kit(), knight_problem()}.solved(table.probes);
    ASSERT_GE(right.size(), 12);
    for (const Strings& row : table.rows) {
        size_t own = 0;
        while (join(right.input(own), ",") != row[2]) ++own;
        ASSERT_FALSE(
            accepts(right.expected[own], parse_number(row[4 + own]).value_or(right.expected[own]), 1e-5))
            << row[0];
    }
}

TEST(WrongIdeas, MustFitEveryProbe) {
    const std::string code =
        edited(submitted("ideas/pools_all_moves.js"), "if (k == 0)", "if (k == 0 || n == 9)");
    EXPECT_EQ(cause_in("a.js", code).mistake, "");
}

TEST(WrongIdeas, ComeFirstInWhyAndTheFixAfter) {
    const Workspace work;
    work.write("a.js", edited(model("bottom_up.js"), "] += ", "] = "));
    EXPECT_THAT(on_one_line(work.sh("knight why a.js").out),
                testing::ContainsRegex("wrong-idea.*Your code computes.*Look at line.*--fix\n$"));
}

TEST(Memos, WithAWholeKeyOrAWrongMarkAreNotBlamedForTheirKey) {
    const std::string code = submitted("ideas/memo_by_square.cpp");
    EXPECT_EQ(cause_in("a.cpp", edited(code, "-1.0", "0.0")).mistake, "");
    EXPECT_NE(cause_in("a.java", edited(model("memoized_dfs.java"), "8.0", "9.0")).mistake, "memo-key");
}

TEST(Memos, LeaveOutNothingThatATextOrALaterLineAddsToTheKey) {
    const std::string code = R"(function knightProbability(n, k, r, c, memo = {}) {
    if (Math.min(r, c) < 0 || Math.max(r, c) >= n) return 0;
    if (k === 0) return 1;
    KEY;
    if (key in memo) return memo[key];
    let sum = 0;
    for (const a of [-2, -1, 1, 2]) for (const s of [-1, 1]) sum += knightProbability(n, k - 1, r + a, c + s * (3 - Math.abs(a)), memo);
    return memo[key] = sum / 8;
})";
    EXPECT_EQ(cause_in("a.js", edited(code, "KEY", "let key = `${r + c} ${k}`")).mistake, "");
    EXPECT_EQ(cause_in("a.js", edited(code, "KEY", "let key = k + ' '; key += r + c")).mistake, "");
    EXPECT_THAT(cause_in("a.js", edited(code, "KEY", "let key = `${r} ${c}`")).evidence.sentence,
                HasSubstr("leaves out k,"));
}

TEST(Tables, AreNotInPlaceWhenOnlyCopiedBack) {
    const std::string code = R"(def knightProbability(n, k, row, column):
    now = [[0] * n for _ in range(n)]
    now[row][column] = 1
    for _ in range(k):
        new = [[0] * n for _ in range(n)]
        for r, c, a, b in product(range(n), repeat=4):
            if abs((r - a) * (c - b)) == 2: new[a][b] += now[r][c]
        for r, c in product(range(n), repeat=2):
            new[r][c] = new[r][c] / 9
            now[r][c] = 0 + new[r][c]
    return sum(map(sum, now))
)";
    EXPECT_EQ(cause_in("a.py", code).mistake, "");
    EXPECT_EQ(cause_in("a.py", edited(code, "new[a][b] +=", "now[a][b] +=  0.1 *")).mistake, "in-place");
}

class Stairs : public testing::TestWithParam<Strings> {
protected:
    const Workspace work;
    const fs::path reference =
        work.write("right.c", "int f(int n) { int a = 1, b = 1; while (--n) b += a, a = b - a; return b; }");
    const Problem problem = load_problem(work.write("problem.toml",
                                                    "title = 'S'\nmethod = 'f'\nreturns = 'int'\nreference = "
                                                    "'right.c'\ngrows_with = 'n'\nexamples = [[3]]\n"
                                                    "parameters = [{ name = 'n', min = 1, max = 45 }]")
                                             .parent_path());
};

INSTANTIATE_TEST_SUITE_P(
    , Stairs,
    testing::Values(
        Strings{"a.c", "int f(int n) { if (n < 2) return 1; return f(n - 1) + f(n - 2); }"},
        Strings{"a.cpp",
                "int f(int m) { auto go = [&](auto& self, int n) -> int { if (n < 2) return 1; return "
                "self(self, n - 1) + self(self, n - 2); }; return go(go, m); }"},
        Strings{"a.java",
                "class Solution { int f(int n) { if (n < 2) return 1; else return f(n - 1) + f(n - 2); } }"},
        Strings{"a.js", "const f = (n) => { if (n < 2) return 1; return f(n - 1) + f(n - 2); }"},
        Strings{"a.go", "func f(n int) int {\nif n < 2 { return 1 }\nreturn f(n-1) + f(n-2)\n}"},
        Strings{"a.py",
                "class Solution:\n def f(self, n):\n  if n < 2: return 1\n  return self.f(n - 1) + self.f(n "
                "- 2)"},
        Strings{"program.py",
                "def go(n):\n  if n < 2: return 1\n  return go(n - 1) + go(n - 2)\nprint(go(int(input())))"}),
    [](auto info) { return test_name(info.param[0]); });

TEST_P(Stairs, HaveTheirRepeatedCallsCounted) {
    REQUIRE_LANGUAGE(fs::path(GetParam()[0]).extension());
    const TestSuite suite{kit(), problem};
    const Source source{GetParam()[0], &kit().require_language(GetParam()[0]), GetParam()[1]};
    const Cases largest = suite.corpus.pick({suite.corpus.size() - 1});
    const Report report = judge_file(suite, source, {.cases = &largest, .time_limit = 0.2}).at(0);
    coach::Diagnosis diagnosis;
    coach::add_wasted_work(suite, source, report, diagnosis);
    EXPECT_EQ(diagnosis.mistake, "no-memo");
    EXPECT_THAT(diagnosis.evidence.sentence,
                testing::ContainsRegex("At n=9, .*\\(n=2\\) is worked out 21 times. Of 54 calls.* only 8 "));
}

TEST(Waste, AMemoThatIsNeverHitGetsNoCacheAroundIt) {
    const Workspace work;
    work.write("a.py", R"(def knightProbability(n, k, r, c):
    memo = {}
    if not (0 <= r < n and 0 <= c < n): return 0
    if k == 0: return 1
    if (k, r, c) in memo: return memo[k, r, c]
    steps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
    memo[k, r, c] = sum(knightProbability(n, k - 1, r + a, c + b) for a, b in steps) / 8
    return memo[k, r, c]
)");
    EXPECT_EQ(work.sh("knight why a.py --porcelain --time-limit 0.5").out, "TLE\t5\texperiment\ta.py\n");
}

TEST(Waste, IsCountedThoughEveryCallPrints) {
    const std::string code = edited(submitted("slow/every_path.py"), "if moves == k",
                                    "print(r, c, moves)\n            if moves == k");
    const coach::Diagnosis diagnosis = cause_in("a.py", code);
    EXPECT_EQ(diagnosis.mistake, "no-memo");
    EXPECT_EQ(lines_in(diagnosis), "6,14");
}

TEST(Waste, CallsThatRepeatEvenlyAreNotCalledExponential) {
    const std::string again =
        "const idle = (left) => { if (left > 0) idle(left - 1); }; idle(k); idle(k); idle(k); while (k > "
        "20);";
    EXPECT_EQ(cause_in("a.js", bottom_up_with(".js", again)).mistake, "");
}

// As when a busy machine holds up one run.
TEST(Waste, APauseBeforeAnEndlessLoopIsNotExponential) {
    const std::string pause =
        "if (k === 17) for (const start = Date.now(); Date.now() < start + 20;); while (k > 20);";
    EXPECT_EQ(cause_in("a.js", bottom_up_with(".js", pause)).mistake, "");
}

TEST(Waste, IsNotLookedForInAnEndlessLoop) {
    EXPECT_FALSE(cause_in("a.js", bottom_up_with(".js", "while (k > 20);")).explains_it());
}

TEST(Waste, AHangAfterQuickCasesIsNotSlownessOnABusyMachine) {
    const std::string hang =
        "while (k > 20) if (n < 25) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
    const Source source{"a.js", &kit().require_language("a.js"), bottom_up_with(".js", hang)};
    const auto hold_up = [](const Status&) { std::this_thread::sleep_for(std::chrono::milliseconds(10)); };
    const Report report =
        judge_file({kit(), knight_problem()}, source, {.time_limit = 0.2, .progress = hold_up}).at(0);
    EXPECT_EQ(join(report.failing().inputs, ","), "1,100,0,0");
}

TEST(Modulus, IsNamedWhenOnlyTheReductionIsMissing) {
    const Workspace work;
    work.write(
        "power/problem.toml",
        "title = 'P'\nmethod = 'power'\nreturns = 'int'\nreference = 'right.py'\nmodulus = 1000000007\n"
        "parameters = [{ name = 'n', min = 0, max = 200 }]");
    work.write("power/right.py", "def power(n): return pow(3, n, 1000000007)");
    const auto judged = [&](const std::string& value, const std::string& flags = "") {
        return work.judge("a.py", "def power(n):\n    return " + value + "\n", "--problem power " + flags);
    };
    EXPECT_EQ(judged("3 ** n % 1000000007 - 1000000007"), "WA 0 201 0 no-modulus");
    EXPECT_EQ(judged("3 ** n % 1000000009"), "WA 19 201 19 -");
    EXPECT_EQ(judged("3 ** n", "--case 200"), "WA 0 1 200 no-modulus");
    EXPECT_THAT(work.sh("knight why a.py --problem power --fix").out,
                HasSubstr("+    return (3 ** n) % 1000000007"));
}

}  // namespace
