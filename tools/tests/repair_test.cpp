// The search for a fix, from a rejected file to a checked text, in every language.
#include "tools/coach/search/repair.h"

#include "judge/system/process.h"
#include "tools/coach/search/check.h"
#include "tools/tests/support.h"

namespace {

// The smaller boards keep these tests quick, and still have cases that only a memo can finish.
const TestSuite& suite() {
    static const TestSuite the_suite = [] {
        TestSuite whole{kit(), knight_problem()};
        whole.corpus = whole.corpus.slice(0, whole.corpus.rank(Values{5, 2, 0, 0}));
        return whole;
    }();
    return the_suite;
}

coach::Repair repair_of(const std::string& name, const std::string& code, const TestSuite& given = suite(),
                        const coach::Goal& goal = {}) {
    const Source source{name, &kit().require_language(name), code};
    const Report report = judge_file(given, source, {.time_limit = 1}).at(0);
    EXPECT_GT(report.history.size(), 0) << report.fault.log;
    return coach::find_repair(given, source, report, goal,
                              [](size_t tried, size_t budget, bool) { EXPECT_LE(tried, budget); });
}

std::vector<int> lines_of(const coach::Repair& repair) {
    std::vector<int> lines;
    lines.reserve(repair.places.size());
    for (const coach::Span& place : repair.places) lines.push_back(place.line);
    return lines;
}

int line_of(const std::string& code, std::string_view part) {
    return 1 + static_cast<int>(std::count(code.data(), code.data() + code.find(part), '\n'));
}

// What makes a program of the model bottom_up: a text for before it, and one for after.
const std::map<std::string, std::pair<std::string, std::string>> kMains{
    {".c",
     {"#include <stdio.h>\n",
      R"(int main() { int n, k, r, c; scanf("%d%d%d%d", &n, &k, &r, &c); printf("%.9f", solve(n, k, r, c)); })"}},
    {".cpp",
     {"#include <iostream>\n",
      "int main() { int n, k, r, c; std::cin >> n >> k >> r >> c; std::cout << Solution().solve(n, k, r, c); "
      "}"}},
    {".py", {"", "print(Solution().solve(*map(int, input().split())))"}},
    {".js", {"", "console.log(solve(...require('fs').readFileSync(0, 'utf8').split(' ').map(Number)));"}},
    {".java",
     {"",
      "class Main { public static void main(String[] a) { Scanner s = new Scanner(System.in);\n"
      "System.out.println(new Solution().solve(s.nextInt(), s.nextInt(), s.nextInt(), s.nextInt())); } }"}},
    {".go",
     {"", "func main() {\nvar n, k, r, c int\nfmt.Scan(&n, &k, &r, &c)\nfmt.Println(solve(n, k, r, c))\n}"}},
};

class Repairs : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (GetParam() == ".go" && find_program("go").empty()) GTEST_SKIP() << "Go is not installed";
    }

    static void expect_restored(const std::string& right, std::string_view from, std::string_view to) {
        const coach::Repair repair = repair_of("mine" + GetParam(), edited(right, from, to));
        EXPECT_EQ(repair.fixed_text, right);
        EXPECT_THAT(lines_of(repair), ElementsAre(line_of(right, from)));
    }
};

TEST_P(Repairs, AFunction) { expect_restored(model("bottom_up" + GetParam()), "] += ", "] = "); }

TEST_P(Repairs, AProgram) {
    const auto& [before, after] = kMains.at(GetParam());
    const std::string solver = replace_all(model("bottom_up" + GetParam()), "knightProbability", "solve");
    expect_restored(before + solver + after + "\n", "] += ", "] = ");
}

INSTANTIATE_TEST_SUITE_P(, Repairs, testing::Values(".c", ".cpp", ".py", ".js", ".java", ".go"),
                         [](const auto& info) { return info.param.substr(1); });

TEST(Repair, ReachesWhatIsOutsideAnyFunction) {
    for (const std::string name : {"bottom_up.c", "bottom_up.java"})
        EXPECT_EQ(repair_of(name, edited(model(name), "{-1, 2}}", "{1, 2}}")).fixed_text, model(name));
}

TEST(Repair, FollowsOneSlipToASecond) {
    const std::string right = model("bottom_up.py");
    const coach::Repair repair =
        repair_of("mine.py", edited(edited(right, " / 8", ""), "0 <= c + dc", "0 < c + dc"));
    EXPECT_EQ(repair.fixed_text, right);
    EXPECT_THAT(lines_of(repair),
                testing::UnorderedElementsAre(line_of(right, " / 8"), line_of(right, "0 <= c")));
}

TEST(Repair, WorksOnAnotherProblem) {
    const Problem problem = knight::problem_named(kit(), "unique-paths");
    const std::string right =
        "def uniquePaths(m, n):\n"
        "    ways = [1] * n\n"
        "    for _ in range(1, m):\n"
        "        for c in range(1, n):\n"
        "            ways[c] += ways[c - 1]\n"
        "    return ways[n - 1]\n";
    EXPECT_EQ(repair_of("mine.py", edited(right, "+=", "="), TestSuite{kit(), problem}).fixed_text, right);
}

// Exponential candidates would take minutes to use up the whole budget.
coach::Goal briefly() { return {.deadline = Clock::now() + std::chrono::seconds(25), .effort = 0.1}; }

constexpr const char* kRecursion = R"(function knightProbability(n, k, row, column) {
    const memo = Array.from({length: n}, () => Array(n).fill(-1));
    function go(left, r, c) {
        if (r < 0 || c < 0 || r >= n || c >= n) return 0;
        if (left === 0) return 1;
        if (memo[r][c] >= 0) return memo[r][c];
        let sum = 0;
        for (const a of [-2, -1, 1, 2]) sum += go(left - 1, r + a, c + 3 - Math.abs(a)) + go(left - 1, r + a, c - 3 + Math.abs(a));
        return memo[r][c] = sum / 8;
    }
    return go(k, row, column);
}
)";

TEST(Repair, WhatPassesOnlyTheSmallCasesIsAnExperimentAndNoFix) {
    const coach::Repair repair = repair_of("mine.js", kRecursion, suite(), briefly());
    EXPECT_EQ(repair.fixed_text, "");
    EXPECT_THAT(repair.experiment, HasSubstr("Without the memo look-up on line 6"));
    EXPECT_THAT(lines_of(repair), ElementsAre(6, 9, 2));
}

TEST(Repair, ShortOfAFixSaysWhichCaseFailsNext) {
    // No edit reaches into the text that hides the second slip.
    const std::string code =
        edited(edited(model("bottom_up.js"), "] += ", "] -= "), "move < k", "move < eval('k + (k === 5)')");
    const coach::Repair repair = repair_of("mine.js", code, suite(), briefly());
    EXPECT_EQ(repair.fixed_text, "");
    EXPECT_THAT(lines_of(repair), ElementsAre(line_of(code, "] -= ")));
    EXPECT_THAT(repair.experiment,
                testing::ContainsRegex("does not fix it. It then fails at n=[0-9]+, k=5,"));
}

TEST(Repair, DeletesAWrongShortcutRatherThanMakeItUnreachable) {
    const std::string right = model("bottom_up.js");
    EXPECT_EQ(repair_of("mine.js", bottom_up_with(".js", "if (n <= 3) return 0;")).fixed_text, right);
}

TEST(Repair, MarksWhatNeedsAMissingStatement) {
    const std::string wrong = edited(model("bottom_up.c"), "        memset(next, 0, sizeof next);\n", "");
    const coach::Repair repair = repair_of("mine.c", wrong);
    ASSERT_TRUE(repair.only_adds) << repair.fixed_text;
    EXPECT_EQ(lines_of(repair).at(0), line_of(wrong, "] += "));
}

TEST(Repair, StopsAtItsDeadlineAndSaysSo) {
    const Source source{"mine.py", &kit().require_language("mine.py"),
                        edited(model("bottom_up.py"), "] += ", "] = ")};
    const Report report = judge_file(suite(), source).at(0);
    const coach::Repair repair =
        coach::find_repair(suite(), source, report, {.deadline = Clock::now()}, [](size_t, size_t, bool) {});
    EXPECT_TRUE(repair.was_cut_short);
    EXPECT_EQ(repair.tried, 0);
    EXPECT_FALSE(repair_of("mine.py", source.text).was_cut_short);
}

TEST(Repair, ACandidateForASlowFileMeetsTheLargestCaseWithinTheDeadline) {
    const Source source{"mine.js", &kit().require_language("mine.js"),
                        bottom_up_with(".js", "while (k > 2);")};
    Report rejected = judge_file(suite(), source, {.time_limit = 0.1}).at(0);
    const auto check = [&] { return coach::check_in_full(suite(), source, rejected, {}, [] {}); };
    const Deadline passed(Clock::now());
    EXPECT_EQ(check().fault.verdict, Verdict::TLE);
    rejected.failed_in = Pass::kLargest;
    EXPECT_THROW(check(), OutOfTime);
}

TEST(Repair, CandidatesThatHangCrashOrWriteLeaveNothingBehind) {
    const Workspace work;
    const std::string untidy = edited(
        bottom_up_with(".js", "require('fs').writeFileSync('litter', ''); console.log(n);"), "] += ", "] = ");
    work.write("mine.js", untidy);
    EXPECT_THAT(work.sh("knight why --porcelain mine.js").out, HasSubstr("\tfix\t"));
    EXPECT_THAT(sorted_entries(work.path()), ElementsAre(work.path("mine.js")));
    EXPECT_THAT(work.temporary_files(), IsEmpty());
}

}  // namespace
