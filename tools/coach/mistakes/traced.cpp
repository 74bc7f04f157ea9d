#include "tools/coach/mistakes/traced.h"

#include "tools/coach/tracing/growth.h"
#include "tools/coach/tracing/in_place.h"
#include "tools/coach/tracing/memo_key.h"

namespace coach {

constexpr double kSlowShare = 0.25;  // of the time limit, which the cases before the failing one took in all

std::string name_by_tracing(const TestSuite& suite, const Source& source, const Report& rejected,
                            Evidence& evidence) {
    const std::optional<Dialect> dialect = load_dialect(suite.kit, *source.language);
    const auto code = traceable_code(source, dialect);
    if (!code) return {};
    const Subject subject{suite, source, rejected.chosen.solution, *code};
    Cases as_answered = rejected.failing();
    as_answered.expected[0] = rejected.got;
    evidence = shared_memo_entry(subject, as_answered);
    if (evidence) return "memo-key";

    // Some problems are rightly solved in one table, so a problem must list this one.
    const Guide guide(suite.problem);
    if (!guide.grows_with || guide.advice_on("in-place").empty()) return {};
    evidence = read_while_written(subject, *guide.grows_with);
    return evidence ? "in-place" : "";
}

void add_wasted_work(const TestSuite& suite, const Source& source, const Report& rejected,
                     Diagnosis& diagnosis) {
    const Guide guide(suite.problem);
    const bool is_open = diagnosis.mistake.empty() || diagnosis.mistake == "no-memo";
    if (!rejected.fault.is_over_a_limit() || !is_open || !guide.grows_with) return;
    const std::optional<Dialect> dialect = load_dialect(suite.kit, *source.language);
    const auto code = traceable_code(source, dialect);
    if (!code) return;
    const Solution& solution = rejected.chosen.solution;
    const Subject subject{suite, source, solution, *code};
    Waste waste = waste_in_recursions(subject, *guide.grows_with);
    if (!waste.evidence) waste = waste_in_loops(subject, *guide.grows_with);
    // What is quick until one case never ends is not slow, and its busiest line has nothing to do with that.
    const bool was_slow =
        rejected.failed_in == Pass::kLargest || rejected.seconds > kSlowShare * solution.limits.cpu_seconds;
    const bool is_borne_out = diagnosis.mistake.empty() ? was_slow : waste.pace == Pace::kUnknown;
    if (waste.pace != Pace::kExponential && !is_borne_out) return;
    diagnosis.evidence = std::move(waste.evidence);
    diagnosis.has_dead_memo = waste.has_dead_memo;
    if (waste.pace != Pace::kExponential) return;
    diagnosis.mistake = "no-memo";
    diagnosis.advice = guide.advice_on("no-memo");
}

}  // namespace coach
