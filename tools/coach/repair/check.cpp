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

Report on_corpus(const Exam& exam, const Source& candidate, const Reading& reading, bool exhaustive,
                 const std::function<void()>& is_alive) {
    const Limits& limits = reading.solution.limits;
    const auto watch = [&](const Status& status) {
        is_alive();
        const bool is_early = &status.cases == &exam.corpus && status.running > 1 &&
                              status.running < exam.corpus.size() / kEarlyPart;
        if (is_early && status.seconds > limits.cpu_seconds / kHopeless) throw TooSlow{status.running};
    };
    try {
        const std::vector<Report> reports =
            judge_file(exam, candidate,
                       {.exhaustive = exhaustive,
                        .entry = reading.solution.program.way.as_program ? "main" : reading.offer.full_name(),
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

// The user's own expected values may be off.
Cases with_the_references_answers(const Exam& exam, Cases cases) {
    std::ranges::fill(cases.expected, NAN);
    return exam.solved(std::move(cases));
}

Report on_all(const Exam& exam, const Source& candidate, const Reading& reading, const Goal& goal,
              const Cases& fresh, const std::function<void()>& is_alive) {
    Report whole = on_corpus(exam, candidate, reading, goal.exhaustive, is_alive);
    for (const Cases* cases : {goal.cases, &fresh}) {
        if (whole.fault || cases == nullptr) continue;
        const size_t passed = whole.passed;
        whole = judge_cases(whole.reading, with_the_references_answers(exam, *cases),
                            {.progress = [&](const Status&) { is_alive(); }});
        whole.passed = passed;
    }
    return whole;
}

}  // namespace

Report check_in_full(const Exam& exam, const Source& candidate, const Report& rejected, const Goal& goal,
                     const std::function<void()>& is_alive) {
    const Deadline none(Clock::time_point::max());
    Cases fresh = random_inputs(exam.problem, kFreshCases, std::hash<std::string>{}(candidate.text));
    if (rejected.history.size() > 0) fresh.add(rejected.failing().input(0));  // shrinking may have found it
    Report report = on_all(exam, candidate, rejected.reading, goal, fresh, is_alive);
    for (const Reading& other : goal.accepted) {
        if (!report.fault) report.fault = on_all(exam, candidate, other, goal, fresh, is_alive).fault;
    }
    return report;
}

}  // namespace coach::repair
