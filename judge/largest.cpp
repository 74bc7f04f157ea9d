// A solution can be slow on hundreds of cases before one passes a limit. The largest case shows that sooner.
#include <future>

#include "judge/judge.h"

namespace judge {

constexpr double kPatience = 2;  // times the limit of one case

struct CalledOff {};

static bool is_over_a_limit(const Report& report) {
    return report.fault.is_over_a_limit() && report.history.size() > 0;
}

Report judge_impatiently(const ChosenSolution& chosen, const Cases& sorted, const Progress& progress) {
    std::atomic<bool> is_wanted = true;
    const auto judge_largest = [&] {
        const auto ask = [&](const Status&) {
            if (!is_wanted) throw CalledOff{};
        };
        return judge_cases(chosen, sorted.pick({sorted.size() - 1}), {.progress = ask});
    };
    std::shared_future<Report> largest;
    size_t settled = 0;
    const std::chrono::duration<double> limit(chosen.solution.limits.cpu_seconds);
    const auto watch = [&, started = Clock::now()](const Status& status) {
        if (progress) progress(status);
        // It starts one limit early, so that its result is there in time.
        if (status.has_failed || Clock::now() - started < (kPatience - 1) * limit) return;
        if (!largest.valid()) largest = std::async(judge_largest);
        const bool is_known = largest.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if (Clock::now() - started < kPatience * limit || !is_known || !is_over_a_limit(largest.get()))
            return;
        // On a busy machine, one case that hangs can take all that time. It is then the one to report.
        if (status.spent < limit.count()) return;
        settled = status.settled;
        if (settled + 1 < sorted.size()) throw CalledOff{};
    };
    try {
        Report report = judge_cases(chosen, sorted, {.progress = watch});
        is_wanted = false;
        return report;
    } catch (const CalledOff&) {
        Report report = largest.get();
        report.failed_in = Pass::kLargest;
        report.passed = settled;
        return report;
    } catch (...) {
        is_wanted = false;
        throw;
    }
}

}  // namespace judge
