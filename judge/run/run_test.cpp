#include "judge/run/run.h"

#include "tools/tests/support.h"

namespace {

// Runs a Python body on the first 2,000 legal inputs, which make two shards, expecting 1 everywhere.
Outcome run_body(const std::string& body, const RunOptions& options = {}) {
    Cases cases = every_legal_input(knight_problem()).slice(0, 2000);
    cases.expected.assign(cases.size(), 1);
    return run(solution_of("a.py", "def f(n, k, r, c):\n " + body), cases, options);
}

TEST(Run, ReportsTheEarliestFailureThoughAnotherShardFailsSooner) {
    const Outcome outcome =
        run_body("if (n, k) == (1, 3): time.sleep(0.2); return 0\n return 1 if k < 4 else 1 / 0");
    EXPECT_EQ(outcome.failed, 3);
    EXPECT_EQ(outcome.fault.verdict, Verdict::WA);
}

TEST(Run, DoesNotWaitForAHangAfterTheFirstFailure) {
    // The other shard hangs on case 1. Were it waited for, it would be seen to run up to its limit of 5 s.
    bool was_waited_for = false;
    const auto watch = [&](const Status& status) { was_waited_for |= status.seconds > 4.5; };
    const Outcome outcome = run_body("while k > 0: pass\n return 0", {.progress = watch});
    EXPECT_EQ(outcome.failed, 0);
    EXPECT_EQ(outcome.fault.verdict, Verdict::WA);
    EXPECT_FALSE(was_waited_for);
}

TEST(Run, SaysWhichCaseIsRunningAndHowManyAreSettled) {
    std::pair<size_t, size_t> last;
    const auto watch = [&](const Status& status) {
        if (status.seconds > 0.1) last = {status.settled, status.running};
    };
    run_body("while (n, k) == (1, 7) and time.process_time() < 0.5: pass\n return 1",
             {.one_process = true, .progress = watch});
    EXPECT_EQ(last, std::pair(size_t{7}, size_t{7}));
}

TEST(Run, AnEmptySetNeverPasses) {
    EXPECT_THAT(error_of([] { run({}, Cases(1)); }), HasSubstr("no cases"));
}

TEST(Run, ABrokenReferenceIsAnErrorAndNoVerdict) {
    const Workspace work;
    Problem problem = knight_problem();
    problem.reference = work.write("a.py", "def f(n, k, r, c): return nan");
    Cases cases(4);
    cases.add(Values{3, 2, 0, 0});
    EXPECT_THAT(error_of([&] { fill_expected(kit(), problem, cases); }), HasSubstr("fails on 3,2,0,0"));
}

}  // namespace
