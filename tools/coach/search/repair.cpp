#include "tools/coach/search/repair.h"

#include <future>

#include "tools/coach/edits/line_diff.h"
#include "tools/coach/mistakes/copies.h"
#include "tools/coach/search/abridged.h"
#include "tools/coach/search/check.h"
#include "tools/coach/search/experiment.h"

namespace coach {
namespace {

constexpr size_t kMostLinesChanged = 6;
constexpr size_t kMostChecks = 8;
constexpr std::chrono::seconds kWindingDown{2};  // for the candidates that are running
constexpr double kSingleEdits = 0.45;            // these two are shares of the budget
constexpr double kFollowRound = 0.1;
// An edit this cheap mends what looks wrong, and needs no gain to be followed.
constexpr double kSuspectCost = 1.5;

struct Unsearchable {
    std::string obstacle;
};

std::string entry_of(const Report& rejected) {
    return rejected.chosen.solution.program.built_as.as_program ? "" : rejected.chosen.offer.name;
}

Clues clues_of(const Problem& problem, const Report& rejected, const Abridged& abridged) {
    constexpr int64_t kLargestTable = 10'000'000;
    Clues clues{entry_of(rejected), {}, abridged.own_line(rejected.fault.line)};
    for (const Parameter& parameter : problem.parameters) {
        clues.has_wide_input |= parameter.type() != 'i';
        if (!parameter.below && parameter.max < kLargestTable)
            clues.sizes.insert(clues.sizes.end(), {parameter.max, parameter.max + 1});
    }
    return clues;
}

Rules rules_for(const TestSuite& suite, const Language& language, const Goal& goal) {
    Rules rules = load_rules(suite.kit, language, Guide(suite.problem).modulus);
    if (goal.has_dead_memo) std::erase_if(rules, [](const Rule& rule) { return rule.id == "cache-missing"; });
    return rules;
}

class Search {
public:
    Search(const TestSuite& suite, const Source& source, const Report& rejected, const Goal& goal,
           const SearchProgress& progress, const Dialect& dialect, const Abridged& abridged)
        : suite_(suite),
          source_(source),
          rejected_(rejected),
          goal_(goal),
          progress_(progress),
          dialect_(dialect),
          abridged_(abridged) {}

    Repair find() {
        try {
            const Deadline deadline(goal_.deadline);
            try_edits();
        } catch (const Unsearchable& refusal) {
            return {"", {}, "", 0, refusal.obstacle};
        } catch (const OutOfTime&) {
            repair_ = {};
        }
        if (repair_.fixed_text.empty() && !as_they_are_.empty())
            repair_ = best_experiment(suite_.problem, unchanged(), scores_, probes_.small.cases.size());
        repair_.tried = scores_.size();
        repair_.was_cut_short = repair_.fixed_text.empty() && Clock::now() > stop_;
        return repair_;
    }

private:
    void try_edits() {
        const bool starts_slowly = solution_.starts_for_each_case();
        Cases trial = starts_slowly ? probes_.small.cases.slice(0, 1) : probes_.small.cases;
        const size_t small_cases = trial.size();
        trial.add(rejected_.failing().input(0));
        auto control = std::async([&] { return answers_under_control(trial); });
        Draft& original =
            drafts_.emplace_back(abridged_.text, dialect_, rules_, clues_, abridged_.line_numbers);
        judges_answers_ = control.get();
        judges_answers_.resize(std::min(judges_answers_.size(), small_cases));

        const double first = dialect_.first_round / budget_;
        for (double share = first; goes_on(kSingleEdits - first) && !original.is_spent(); share *= 2)
            try_round(original, std::min(share, kSingleEdits - spent_ / budget_));
        while (goes_on(1) && follow_best_edit()) continue;
        while (goes_on(1) && !original.is_spent()) try_round(original, 2 * kFollowRound);
    }

    const ScoredEdit& unchanged() const { return as_they_are_.at(&drafts_.front()); }

    std::vector<Number> answers_under_control(const Cases& cases) const {
        Control control = control_for_copies(solution_, cases);
        if (!control.obstacle.empty()) throw Unsearchable{std::move(control.obstacle)};
        return std::move(control.answers);
    }

    // A batch is a shortcut. It tells nothing of a file that it runs otherwise than the judge does.
    void require_faithful(const Round& round) const {
        if (const auto log = round.refusal())
            throw Unsearchable{text("its edited copies do not build: {:.300}", trim(*log))};
        const std::optional<size_t> at =
            probes_.small.first_difference(round.unchanged(), judges_answers_, may_read_unset_memory_);
        if (!at) return;
        const Cases cases = probes_.small.cases.slice(0, judges_answers_.size());
        if (!std::ranges::equal(answers_under_control(cases), judges_answers_, is_same))
            return;  // it varies anyway
        throw Unsearchable{
            text("run as its edited copies would be, it answers {} otherwise than it does for the judge",
                 join(cases.input(*at), ","))};
    }

    // Whether less than that share of the budget, and of the time, is spent.
    bool goes_on(double share) const {
        return repair_.fixed_text.empty() && checks_ < kMostChecks && spent_ < share * budget_ &&
               Clock::now() - started_ < share * (stop_ - started_);
    }

    void show_progress(bool is_checking) const {
        progress_(static_cast<size_t>(std::min(spent_, budget_)), static_cast<size_t>(budget_), is_checking);
    }

    void try_round(Draft& draft, double share) {
        const auto groups = draft.take(share * budget_);
        Round round(rejected_.chosen, draft, groups, probes_, stop_);
        for (const auto& group : groups) {
            for (const Edit* edit : group) spent_ += draft.weight_of(*edit);
        }
        const ScoredEdit as_it_is = round.unchanged_score();
        const bool is_first = as_they_are_.empty();
        if (is_first) require_faithful(round);
        as_they_are_.emplace(&draft, as_it_is);
        if (is_first && as_it_is.right == probes_.small.cases.size()) probes_.add_failure(rejected_);
        show_progress(false);
        const auto earlier = std::ssize(scores_);
        while (repair_.fixed_text.empty() && checks_ < kMostChecks) {
            const Edit* edit = round.take_survivor();
            std::ranges::copy(round.take_scores(), std::back_inserter(scores_));
            // By rank, since which of them came before the first check depends on the threads.
            std::ranges::sort(scores_.begin() + earlier, scores_.end(), {}, &ScoredEdit::edit);
            if (edit == nullptr) return;
            check(draft, *edit);
            if (Clock::now() > stop_) return;
        }
    }

    void check(const Draft& draft, const Edit& edit) {
        const Source candidate = source_.edited(abridged_.restored(applied(draft.code.text, edit.changes)));
        if (changed_lines(source_.text, candidate.text) > kMostLinesChanged) return;
        ++checks_;
        const Report report =
            check_in_full(suite_, candidate, rejected_, goal_, [this] { show_progress(true); });
        if (!report.fault) {
            repair_ = {candidate.text, draft.places_of(edit), ""};
            repair_.only_adds = draft.parent == nullptr && edit.only_adds();
            return;
        }
        if (report.history.size() > 0) answers_under_control(report.failing());
        probes_.add_failure(report);
        for (ScoredEdit& scored : scores_) {
            if (scored.edit != &edit || report.passed <= rejected_.passed) continue;
            scored.merit += 1;
            scored.passed = report.passed;
            scored.fails_next = report.failing().inputs;
            scored.is_too_slow_there = report.fault.is_over_a_limit();
            scored.behaviour += report.passed;
        }
    }

    // A second slip shows as an edit that gets further than the text that it was made from.
    double promise_of(const ScoredEdit& scored) const {
        const double step = scored.merit - as_they_are_.at(scored.draft).merit;
        const bool is_open = step > 0.01 || (scored.edit->cost <= kSuspectCost && step > -0.3);
        if (!is_open || followed_.contains(scored.behaviour)) return -INFINITY;
        return 4 * std::log2(1 + std::max(scored.merit - unchanged().merit, 0.0)) - scored.draft->cost -
               scored.edit->cost;
    }

    bool follow_best_edit() {
        const auto best = std::max_element(
            scores_.begin(), scores_.end(),
            [&](const ScoredEdit& a, const ScoredEdit& b) { return promise_of(a) < promise_of(b); });
        if (best == scores_.end() || std::isinf(promise_of(*best))) return false;
        const ScoredEdit scored = *best;
        followed_.insert(scored.behaviour);
        Draft& draft = drafts_.emplace_back(*scored.draft, *scored.edit,
                                            Clues{clues_.entry, clues_.sizes, 0, clues_.has_wide_input});
        as_they_are_.emplace(&draft, scored);
        try_round(draft, kFollowRound);
        if (followed_.size() == 1 && goes_on(1)) try_round(draft, kFollowRound);
        return true;
    }

    const TestSuite& suite_;
    const Source& source_;
    const Report& rejected_;
    const Goal& goal_;
    const SearchProgress& progress_;
    const Dialect& dialect_;
    const Abridged& abridged_;
    const Solution& solution_ = rejected_.chosen.solution;
    const bool may_read_unset_memory_ = source_.language->settings.get("fills_memory", false);
    const double budget_ = dialect_.budget * goal_.effort;
    const Rules rules_ = rules_for(suite_, *source_.language, goal_);
    const Clues clues_ = clues_of(suite_.problem, rejected_, abridged_);
    const Clock::time_point started_ = Clock::now();
    const Clock::time_point stop_ = goal_.deadline - kWindingDown;
    std::vector<Number> judges_answers_;  // to the first of the small cases
    Probes probes_{suite_, rejected_};

    std::list<Draft> drafts_;  // the user's text comes first
    std::map<const Draft*, ScoredEdit> as_they_are_;
    std::vector<ScoredEdit> scores_;
    std::set<size_t> followed_;  // behaviours
    double spent_ = 0;
    size_t checks_ = 0;
    Repair repair_;
};

}  // namespace

Repair find_repair(const TestSuite& suite, const Source& source, const Report& rejected, const Goal& goal,
                   const SearchProgress& progress) {
    const std::optional<Dialect> dialect = load_dialect(suite.kit, *source.language);
    if (!rejected.fault || !dialect) return {};
    const Abridged whole{source.text};
    const Abridged reached = abridge(source.text, *dialect, entry_of(rejected));
    Repair found = Search(suite, source, rejected, goal, progress, *dialect, reached).find();
    // Text only proposes what can go, and a run has then shown that too much did.
    if (found.obstacle.empty() || reached.text == whole.text) return found;
    return Search(suite, source, rejected, goal, progress, *dialect, whole).find();
}

}  // namespace coach
