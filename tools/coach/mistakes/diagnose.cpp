#include "tools/coach/mistakes/diagnose.h"

#include <future>

#include "tools/coach/mistakes/copies.h"
#include "tools/coach/mistakes/mistake_table.h"
#include "tools/coach/mistakes/modulus.h"
#include "tools/coach/mistakes/scatter.h"
#include "tools/coach/mistakes/streams.h"
#include "tools/coach/mistakes/traced.h"
#include "tools/coach/mistakes/wrong_idea.h"

namespace coach {
namespace {

constexpr char kLoadedMark = '\x1e';  // drivers print it between the file's top-level code and the first case
constexpr size_t kMaxLadder = 1000;
constexpr double kPrintSeconds = 0.05;
constexpr double kSteepestStep = 30;  // how many times longer than the one before it a step may take
constexpr double kLowerRungs =
    0.6;  // of those that were reached; a polynomial of low degree is busy there too
constexpr double kLowerShare = 0.1;  // of the time limit, in which an exponential solution passes them
constexpr int kLowerTries = 4;

class Diagnoser {
public:
    Diagnoser(const TestSuite& suite, const Source& source, const Report& rejected)
        : suite_(suite), source_(source), rejected_(rejected) {}

    Diagnosis finish() const {
        const bool ran_away = rejected_.fault.is_over_a_limit();
        // The wait was long enough the first time, so these run side by side.
        auto exponential = std::async([&] { return ran_away && is_exponential(); });
        auto known = std::async([&] { return known_mistake(); });
        auto idea = std::async(
            [&] { return verdict_ == Verdict::OLE ? Strings{} : describe_wrong_idea(suite_, solution_); });
        const Outcome alone =
            run_showing_prints(ran_away ? within(kPrintSeconds, solution_) : solution_, failing_);

        const TableMatch match = alone.fault ? known.get() : TableMatch{name_of_luck(), ""};
        Diagnosis diagnosis{match.id, "", alone.prints, {}, match.obstacle};
        std::string& name = diagnosis.mistake;
        if (alone.fault && name.empty()) {
            diagnosis.description = idea.get();
            name = !diagnosis.description.empty()            ? "wrong-idea"
                   : is_unreduced(rejected_, guide_.modulus) ? "no-modulus"
                   : exponential.get()                       ? "no-memo"
                   : !ran_away && reads_unset_memory(alone)  ? "unset-memory"
                                                             : scatter();
            if (name.empty() && verdict_ == Verdict::WA)
                name = name_by_tracing(suite_, source_, rejected_, diagnosis.evidence);
        }
        diagnosis.advice = guide_.advice_on(name);
        if (!match.detail.empty()) diagnosis.advice += text(" It answers as if {}.", match.detail);
        if (name == "state-kept" && !ran_away) diagnosis.spoilt_by = find_spoiler();
        return diagnosis;
    }

private:
    TableMatch known_mistake() const {
        const std::string id =
            solution_.program.built_as.as_program ? name_stream_mistake(suite_, source_, solution_) : "";
        if (!id.empty()) return {id, ""};
        if (verdict_ == Verdict::OLE) return {};
        TableMatch match = match_mistake_table(solution_);
        for (const Mistake& mistake : guide_.mistakes) {
            if (mistake.id != match.id) continue;
            if (mistake.only_at_min_of && !is_confined(*mistake.only_at_min_of)) return {};
            if (mistake.must_change_with.empty()) continue;
            const std::string obstacle = control_for_copies(solution_, failing_).obstacle;
            if (!obstacle.empty() || !changes_with(mistake.must_change_with)) return {"", "", obstacle};
        }
        return match;
    }

    bool changes_with(const Placeholders& replacements) const {
        Source changed = source_.edited(source_.text);
        for (const auto& [from, to] : replacements) changed.text = replace_all(changed.text, from, to);
        if (changed.text == source_.text) return false;
        Solution solution = solution_;
        solution.program = build(suite_.kit, suite_.problem, changed, solution_.program.built_as);
        const Outcome outcome = run(within(kProbeSeconds, solution), failing_, {.compare = false});
        return !outcome.fault && outcome.answers[0] != rejected_.got;
    }

    // A mistake that is tied to one value of a parameter must leave the rest of the corpus right.
    bool is_confined(size_t parameter) const {
        const int64_t min = suite_.problem.parameters[parameter].min;
        Cases others(failing_.arity);
        for (size_t i = 0; i < suite_.corpus.size(); ++i) {
            if (suite_.corpus.input(i)[parameter] != min)
                others.add(suite_.corpus.input(i), suite_.corpus.expected[i]);
        }
        return failing_.input(0)[parameter] == min && others.size() > 0 &&
               !run(within(kProbeSeconds, solution_), others).fault;
    }

    // For a case that passes when it runs alone.
    std::string name_of_luck() const {
        if (scatter() == "sampling") return "sampling";
        const size_t earlier = rejected_.history.size() - 1;
        return earlier > 0 && fails_after(0, earlier) ? "state-kept" : "";
    }

    std::string scatter() const {
        const Cases twins = twin_cases(suite_.problem, suite_.corpus);
        if (verdict_ != Verdict::WA || twins.size() == 0) return {};
        const Outcome outcome = run(solution_, twins, {.compare = false});
        if (outcome.fault) return {};
        const Number error = std::abs(rejected_.got - failing_.expected[0]);
        const std::string name = name_scatter(twins, outcome.answers, suite_.problem.tolerance, error);
        return name == "sampling" && !draws_random_numbers(twins, outcome.answers) ? "" : name;
    }

    // With a fixed seed it answers alike in every run, and only its text can tell.
    bool draws_random_numbers(const Cases& cases, const std::vector<Number>& answers) const {
        const std::string code = fold_name(source_.text);
        return run(solution_, cases, {.compare = false}).answers != answers ||
               code.find("rand") != code.npos || code.find("mt19937") != code.npos;
    }

    bool reads_unset_memory(const Outcome& alone) const {
        const BuildOptions& built_as = solution_.program.built_as;
        if (!source_.language->settings.get("fills_memory", false)) return false;
        Solution zeroed = solution_;
        zeroed.program = build(suite_.kit, suite_.problem, source_, {"checked", built_as.as_program, true});
        const auto differs = [&](const Solution& solution) {
            const Outcome other = run(solution, failing_);
            return other.fault.verdict != alone.fault.verdict || !is_same(other.answers[0], alone.answers[0]);
        };
        return built_as.mode == "checked" && !zeroed.program.refusal && differs(zeroed) &&
               !differs(solution_);
    }

    // Raises one parameter step by step under a short limit. An endless loop takes no time before the step
    // that it fails on, and polynomial time is spread over many steps.
    bool is_exponential() const {
        if (!guide_.grows_with) return false;
        const Cases ladder =
            suite_.solved(ladder_to(suite_.problem, failing_.values(0), *guide_.grows_with, kMaxLadder));
        const Solution brief = within(kProbeSeconds / 2, solution_);
        const Outcome climb = run(brief, ladder, {.one_process = true});
        const size_t reached = climb.answered();
        const auto lower = static_cast<size_t>(std::ceil(kLowerRungs * static_cast<double>(reached)));
        if (!climb.fault.is_over_a_limit() || lower == 0 || lower == reached) return false;

        // A busy machine adds to a reading and never takes from it. So one quick run shows that rungs are
        // quick, and it takes two slow ones to show that the last is slow.
        const double slow = brief.limits.cpu_seconds / kSteepestStep;
        const auto last_rung_is_slow = [&] {
            const Outcome again =
                run(brief, ladder.slice(0, reached), {.one_process = true, .untimed = reached - 1});
            return again.fault.is_over_a_limit() || again.seconds > slow;
        };
        for (int tries = 0; tries < kLowerTries; ++tries) {
            const double start = run(brief, ladder.slice(0, lower), {.one_process = true}).seconds;
            if (start < kLowerShare * brief.limits.cpu_seconds)
                return climb.seconds - start > slow && last_rung_is_slow();
        }
        return false;
    }

    // Whether it fails in the same way after those of the cases that came before it.
    bool fails_after(size_t first, size_t end) const {
        Cases sequence = rejected_.history.slice(first, end);
        sequence.add(failing_.input(0), failing_.expected[0]);
        const Outcome again = run(solution_, sequence, {.one_process = true});
        return again.failed == end - first && again.fault.verdict == verdict_;
    }

    // Halves the earlier cases for as long as one half is enough.
    std::optional<Values> find_spoiler() const {
        size_t first = 0;
        size_t end = rejected_.history.size() - 1;
        while (end - first > 1) {
            const size_t middle = (first + end) / 2;
            if (fails_after(middle, end)) {
                first = middle;
            } else {
                end = middle;
            }
        }
        return fails_after(first, end) ? std::optional(rejected_.history.values(first)) : std::nullopt;
    }

    const TestSuite& suite_;
    const Source& source_;
    const Report& rejected_;
    const Guide guide_{suite_.problem};
    const Solution& solution_ = rejected_.chosen.solution;
    const Cases failing_ = rejected_.failing();
    const Verdict verdict_ = rejected_.fault.verdict;
};

}  // namespace

Outcome run_showing_prints(Solution solution, const Cases& one) {
    solution.show_prints = true;
    Outcome outcome = run(solution, one);
    if (!solution.program.built_as.as_program) outcome.prints.erase(0, outcome.prints.find(kLoadedMark) + 1);
    return outcome;
}

Diagnosis diagnose(const TestSuite& suite, const Source& source, const Report& rejected) {
    return Diagnoser(suite, source, rejected).finish();
}

}  // namespace coach
