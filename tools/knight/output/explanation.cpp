#include "tools/knight/output/explanation.h"

#include <future>

#include "tools/coach/mistakes/failures.h"
#include "tools/coach/mistakes/traced.h"
#include "tools/knight/explain/walk.h"
#include "tools/knight/output/answer_tables.h"
#include "tools/knight/output/places.h"
#include "tools/knight/output/report.h"
#include "tools/knight/output/templates.h"
#include "tools/knight/terminal/progress.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr double kLongSearch = 3;                        // seconds
constexpr std::chrono::seconds kFirstFindings{5};        // these three count from the verdict
constexpr std::chrono::milliseconds kWholeWait{13'500};  // the pattern of the failures comes after it
// Once the cause is known, only the likeliest small changes are worth a wait. They are counted, so that a
// slow machine finds the same fix. Those of a slow file are slow too, and have less time.
constexpr double kEffortWithCause = 0.2;
constexpr std::chrono::seconds kWaitWithSlowCause{7};

std::string look_at(const std::vector<int>& lines) {
    const std::string others = join(std::span(lines).first(lines.size() - 1), ", ");
    return lines.size() == 1 ? text("Look at line {}.", lines[0])
                             : text("Look at lines {} and {}.", others, lines.back());
}

std::string cases_passed(const Judged& judged) {
    if (judged.goal.exhaustive) return "every legal input";
    const std::string corpus = text("all {} cases", with_commas(judged.suite->corpus.size()));
    return judged.goal.cases == nullptr
               ? corpus
               : text("{}, and the {} that you asked for", corpus, with_commas(judged.goal.cases->size()));
}

// `in_brief` is for an editor's list of errors.
std::string pointing_at(const Judged& judged, const std::vector<coach::Span>& places,
                        const std::string& evidence, const std::string& in_brief) {
    return wrapped(printable(look_at(line_numbers_of(places)) + " " + evidence), 2) + "\n" +
           error_line(judged.source, places[0].line, places[0].column + 1, in_brief) +
           marked_lines(judged.source.text, places);
}

std::string the_fix(const Judged& judged, const coach::Repair& repair) {
    const std::string change = repair.only_adds ? "With one more statement, it passes"
                               : line_numbers_of(repair.places).size() == 1 ? "One small change there passes"
                                                                            : "Small changes there pass";
    return pointing_at(
        judged, repair.places, text("{} {}.", change, cases_passed(judged)),
        repair.only_adds ? "a statement is missing near here" : "a small change is needed here");
}

std::string short_of_a_fix(const Judged& judged, const coach::Diagnosis& diagnosis,
                           const coach::Repair& repair) {
    const Fault& fault = judged.report.fault;
    std::string shown;
    if (repair.tried > 0)
        shown += text("  None of {} small changes makes it right.\n", with_commas(repair.tried));
    if (const std::string obstacle = search_obstacle(repair); !obstacle.empty())
        shown += wrapped(printable(obstacle), 2);
    if (diagnosis.evidence) return shown;  // its lines have been shown
    if (!fault.is_over_a_limit() && !diagnosis.explains_it()) {
        const Strings pattern = coach::pattern_of_failures(*judged.suite, judged.report.chosen.solution);
        if (!pattern.empty()) shown += wrapped(join(pattern, " "), 2);
    }
    if (!repair.places.empty())
        return shown + pointing_at(judged, repair.places, repair.experiment, "a fault is likely here");
    if (fault.line > 0) {
        shown += text("  It crashes on line {}.\n\n", fault.line) +
                 error_line(judged.source, fault.line, 1, fault.cause.substr(0, 200)) +
                 marked_lines(judged.source.text, {{fault.line, 0, 0}});
    }
    return shown;
}

bool can_be_looked_into(const Judged& judged) {
    return judged.has_failing_case() && !is_starter(*judged.suite, judged.source);
}

Clock::time_point start_of_the_wait(const Judged& judged) {
    judged.suite->solved_afresh(judged.report.failing());  // a first build of the reference is not timed
    return Clock::now();
}

coach::Diagnosis cause_of(const Judged& judged, const coach::Diagnosis* known) {
    coach::Diagnosis diagnosis =
        known != nullptr ? *known : coach::diagnose(*judged.suite, judged.source, judged.report);
    coach::add_wasted_work(*judged.suite, judged.source, judged.report, diagnosis);
    return diagnosis;
}

coach::Repair search_for_repair(const Judged& judged, const JudgeOptions& options,
                                const coach::Diagnosis& diagnosis, Clock::time_point verdict_at) {
    if (judged.source.text.empty()) return {};
    coach::Goal goal = judged.goal;
    const bool is_known_as_slow = diagnosis.explains_it() && judged.report.fault.is_over_a_limit();
    goal.deadline = verdict_at + (is_known_as_slow ? kWaitWithSlowCause : kWholeWait);
    goal.effort = diagnosis.explains_it() ? kEffortWithCause : 1;
    goal.has_dead_memo = diagnosis.has_dead_memo;
    StatusLine line(options.porcelain);
    const auto show = [&](size_t tried, size_t budget, bool is_checking) {
        if (line.is_due())
            line.show(is_checking ? "Checking a change on every case"
                                  : bar(tried, budget) + " of the small changes tried",
                      line.seconds() > kLongSearch);
    };
    return coach::find_repair(*judged.suite, judged.source, judged.report, goal, show);
}

std::string next_commands(const Judged& judged, const coach::Repair& repair, const JudgeOptions& options) {
    if (!repair.fixed_text.empty())
        return text("  Show the change:  {}{} --fix\n", command_for("why", judged, options),
                    options.repeated_sets());
    std::string shown;
    if (judged.source.language->settings.has("debug"))
        shown += text("  Step through it:  {}\n", command_on_failure("debug", judged, options));
    if (can_explain(judged.suite->problem) && options.problem.empty())
        shown += text("  See the walk:     {} explain {}\n", command_name(),
                      join(judged.report.failing().inputs, " "));
    return shown;
}

}  // namespace

coach::Repair locate_fault(const Judged& judged, const JudgeOptions& options) {
    if (!can_be_looked_into(judged)) return {};
    const Clock::time_point verdict_at = start_of_the_wait(judged);
    coach::Diagnosis diagnosis;
    try {
        const Deadline deadline(verdict_at + kFirstFindings);
        diagnosis = cause_of(judged, nullptr);
    } catch (const OutOfTime&) {
        diagnosis = {};  // the search needs none
    }
    coach::Repair repair = search_for_repair(judged, options, diagnosis, verdict_at);
    if (repair.fixed_text.empty() && diagnosis.evidence) repair.places = diagnosis.evidence.places;
    return repair;
}

std::string search_obstacle(const coach::Repair& repair) {
    if (repair.was_cut_short) return "The search ran out of time before it had tried every small change.";
    return repair.obstacle.empty() ? ""
                                   : text("This file could not be searched for a fix: {}.", repair.obstacle);
}

void explain_failure(const Judged& judged, const JudgeOptions& options, const coach::Diagnosis* shown_already,
                     const std::function<void(const Part&)>& show) {
    if (!can_be_looked_into(judged)) return show({pointer_to_hint(judged, options)});
    const Clock::time_point verdict_at = start_of_the_wait(judged);
    coach::Diagnosis diagnosis;
    try {
        const Deadline deadline(verdict_at + kFirstFindings);
        auto answers = std::async([&] { return what_the_answers_show(judged); });
        diagnosis = cause_of(judged, shown_already);
        const std::string mistake = shown_already == nullptr ? likely_mistake(diagnosis) : "";
        if (!mistake.empty()) show({mistake + "\n"});
        if (const coach::Evidence& evidence = diagnosis.evidence)
            show({pointing_at(judged, evidence.places, evidence.sentence,
                              diagnosis.mistake.empty() ? "too slow"
                                                        : text("likely mistake ({})", diagnosis.mistake)) +
                  "\n"});
        // Of a slow solution, the table would only say that it is slow.
        if (!diagnosis.evidence || !judged.report.fault.is_over_a_limit()) show({answers.get() + "\n", true});
    } catch (const OutOfTime&) {
        show({"  Its answers on further cases took too long to collect.\n\n", true});
    }
    const coach::Repair repair = search_for_repair(judged, options, diagnosis, verdict_at);
    const std::string place =
        repair.fixed_text.empty() ? short_of_a_fix(judged, diagnosis, repair) : the_fix(judged, repair);
    show({place + (place.empty() ? "" : "\n") + next_commands(judged, repair, options)});
}

std::string explanation_for_scripts(const Judged& judged, const coach::Repair& repair) {
    const Fault& fault = judged.report.fault;
    std::string lines = join(line_numbers_of(repair.places), ",");
    std::string evidence = !repair.fixed_text.empty() ? "fix" : "experiment";
    if (lines.empty()) {
        const bool has_crashed = fault.verdict == Verdict::RE && fault.line > 0;
        lines = has_crashed ? std::to_string(fault.line) : "-";
        evidence = has_crashed ? "crash" : "-";
    }
    return text("{}\t{}\t{}\t{}\n", code_of(fault.verdict), lines, evidence, judged.label);
}

}  // namespace knight
