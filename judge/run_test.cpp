#include "judge/run.h"

#include "tools/tests/support.h"

namespace {

// Runs a Python body on the first 2,000 legal inputs, which make two shards, expecting 1 everywhere.
Outcome run_body(const std::string& body) {
    const Workspace work;
    const Source source = kit().read_source(work.write("a.py", "def f(n, k, r, c):\n " + body));
    Cases cases = every_legal_input(knight_problem());
    cases.expected.assign(2000, 1);
    return run(
        {&knight_problem(), build(kit(), knight_problem(), source, Mode::kChecked), {5, 5, 500 * kMiB}},
        cases);
}

TEST(Run, ReportsTheEarliestFailureThoughAnotherShardFailsSooner) {
    const Outcome outcome =
        run_body("if (n, k) == (1, 3): time.sleep(0.2); return 0\n return 1 if k < 4 else 1 / 0");
    EXPECT_EQ(outcome.failed, 3);
    EXPECT_EQ(outcome.fault.verdict, Verdict::WA);
}

TEST(Run, DoesNotWaitForAHangAfterTheFirstFailure) {
    const Outcome outcome = run_body("while k > 0: pass\n return 0");
    EXPECT_EQ(outcome.failed, 0);
    EXPECT_EQ(outcome.fault.verdict, Verdict::WA);
}

TEST(Run, AnEmptySetNeverPasses) {
    EXPECT_THAT(error_of([] { run({}, Cases(1)); }), HasSubstr("no cases"));
}

TEST(Run, ABrokenReferenceIsAnErrorAndNoVerdict) {
    const Workspace work;
    Problem problem = knight_problem();
    problem.reference = work.write("a.py", "def f(n, k, r, c): return nan");
    Cases cases(4);
    cases.add(std::vector{3, 2, 0, 0});
    EXPECT_THAT(error_of([&] { fill_expected(kit(), problem, cases); }), HasSubstr("fails on 3,2,0,0"));
}

}  // namespace
