#include "tools/coach/repair/check.h"

namespace coach::repair {
namespace {

using namespace judge;

constexpr size_t kFreshCases = 12;
constexpr size_t kEarlyPart = 10;  // one of the first tenth of the cases that takes
constexpr double kHopeless = 5;    // a fifth of the limit is not waited for

struct TooSlow {
    size_t index;
};

Report on_corpus(const Exam& exam, const Source& candidate, const Reading& reading,
                 const std::function<void()>& is_alive) {
    const Limits& limits = reading.solution.limits;
    const auto watch = [&](const Status& status) {
        is_alive();
        const bool is_early = status.running > 1 && status.running < exam.corpus.size() / kEarlyPart;
        if (is_early && status.seconds > limits.cpu_seconds / kHopeless) throw TooSlow{status.running};
    };
    try {
        const std::vector<Report> reports =
            judge_file(exam, candidate,
                       {.entry = reading.solution.program.way.as_program ? "main" : reading.offer.full_name(),
                        .time_limit = limits.cpu_seconds,
                        .memory_limit = limits.memory_bytes / kMiB,
                        .progress = watch});
        const auto is_same = [&](const Report& one) {
            return one.reading.offer.index == reading.offer.index;
        };
        const auto same = std::find_if(reports.begin(), reports.end(), is_same);
        return same == reports.end() ? reports[0] : *same;
    } catch (const TooSlow& slow) {
        Report report{reading, {Verdict::TLE}, slow.index};
        report.history = exam.corpus.slice(slow.index, slow.index + 1);
        return report;
    }
}

}  // namespace

Report check_in_full(const Exam& exam, const Source& candidate, const Report& rejected,
                     const std::function<void()>& is_alive) {
    Report report = on_corpus(exam, candidate, rejected.reading, is_alive);
    if (report.fault) return report;
    Cases fresh = random_inputs(exam.problem, kFreshCases, std::hash<std::string>{}(candidate.text));
    if (rejected.history.size() > 0) fresh.add(rejected.failing().input(0));  // it may be the user's own
    fresh = exam.solved(fresh);
    const Report on_fresh =
        judge_cases(report.reading, fresh, {.progress = [&](const Status&) { is_alive(); }});
    report.fault = on_fresh.fault;
    report.history = on_fresh.history;
    return report;
}

}  // namespace coach::repair
