#include "tools/coach/repair/repair.h"

#include "tools/coach/copies.h"
#include "tools/coach/line_diff.h"
#include "tools/coach/repair/abridged.h"
#include "tools/coach/repair/check.h"
#include "tools/coach/repair/experiment.h"

namespace coach {
namespace repair {
namespace {

using namespace judge;

constexpr size_t kMostLinesChanged = 6;
constexpr size_t kMostChecks = 8;
constexpr std::chrono::seconds kWindingDown{2};  // for the candidates that are running, and an experiment
constexpr double kSingleEdits = 0.45;            // these two are shares of the budget
constexpr double kFollowRound = 0.1;
constexpr double kSuspectCost =
    1.5;  // an edit this cheap mends what looks wrong, and needs no gain to be followed

struct Unsearchable {
    std::string obstacle;
};

std::string entry_of(const Report& rejected) {
    return rejected.reading.solution.program.way.as_program ? "" : rejected.reading.offer.name;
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

class Search {
public:
    Search(const Exam& exam, const Source& source, const Report& rejected, const Goal& goal,
           const SearchProgress& progress, const Dialect& dialect, const Abridged& abridged)
        : exam_(exam),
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
            if (repair_.fixed_text.empty() && !as_they_are_.empty()) repair_ = experiment(drafts_.front());
        } catch (const Unsearchable& refusal) {
            return {"", {}, "", 0, refusal.obstacle};
        } catch (const OutOfTime&) {
            if (!as_they_are_.empty())
                repair_ = best_experiment(unchanged(), leads_, probes_.small.cases.size());
        }
        repair_.tried = leads_.size();
        repair_.was_cut_short = repair_.fixed_text.empty() && Clock::now() > stop_;
        return repair_;
    }

private:
    void try_edits() {
        const bool starts_slowly = solution_.starts_for_each_case();
        Cases trial = starts_slowly ? probes_.small.cases.slice(0, 1) : probes_.small.cases;
        const size_t small_cases = trial.size();
        trial.add(rejected_.failing().input(0));
        judges_answers_ = answers_under_control(trial);
        judges_answers_.resize(std::min(judges_answers_.size(), small_cases));

        Draft& original = drafts_.emplace_back(abridged_.text, dialect_, clues_, abridged_.line_numbers);
        const double first = dialect_.first_round / dialect_.budget;
        for (double share = first; goes_on(kSingleEdits - first) && !original.is_spent(); share *= 2)
            try_round(original, std::min(share, kSingleEdits - spent_ / dialect_.budget));
        while (goes_on(1) && follow_best_lead()) continue;
        while (goes_on(1) && !original.is_spent()) try_round(original, 2 * kFollowRound);
    }

    const Lead& unchanged() const { return as_they_are_.at(&drafts_.front()); }

    std::vector<Number> answers_under_control(const Cases& cases) const {
        Control control = control_for_copies(solution_, cases);
        if (!control.obstacle.empty()) throw Unsearchable{std::move(control.obstacle)};
        return std::move(control.answers);
    }

    // The screen is a shortcut. It tells nothing of a file that it runs otherwise than the judge does.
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
        return repair_.fixed_text.empty() && checks_ < kMostChecks && spent_ < share * dialect_.budget &&
               Clock::now() - started_ < share * (stop_ - started_);
    }

    void show_progress(bool is_checking) const {
        progress_(static_cast<size_t>(std::min(spent_, dialect_.budget)),
                  static_cast<size_t>(dialect_.budget), is_checking);
    }

    void try_round(Draft& draft, double share) {
        const auto groups = draft.take(share * dialect_.budget);
        Round round(rejected_.reading, draft, groups, probes_, stop_);
        for (const auto& group : groups) {
            for (const Edit* edit : group) spent_ += draft.weight_of(*edit);
        }
        const std::vector<Lead> leads = round.leads();
        leads_.insert(leads_.end(), leads.begin() + 1, leads.end());
        const bool is_first = as_they_are_.empty();
        if (is_first) require_faithful(round);
        as_they_are_.emplace(&draft, leads[0]);
        if (is_first && leads[0].right == probes_.small.cases.size()) probes_.add_failure(rejected_);
        show_progress(false);
        while (repair_.fixed_text.empty() && checks_ < kMostChecks) {
            const Edit* edit = round.take_survivor();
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
            check_in_full(exam_, candidate, rejected_, goal_, [this] { show_progress(true); });
        if (!report.fault) {
            repair_ = {candidate.text, draft.places_of(edit), ""};
            return;
        }
        if (report.history.size() > 0) answers_under_control(report.failing());
        probes_.add_failure(report);
        for (Lead& lead : leads_) {
            if (lead.edit != &edit || report.passed <= rejected_.passed) continue;
            lead.merit += 1;
            lead.passed = report.passed;
            lead.behaviour += report.passed;
        }
    }

    // A second slip shows as an edit that gets further than the text that it was made from.
    double promise_of(const Lead& lead) const {
        const double step = lead.merit - as_they_are_.at(lead.draft).merit;
        const bool is_open = step > 0.01 || (lead.edit->cost <= kSuspectCost && step > -0.3);
        if (!is_open || followed_.contains(lead.behaviour)) return -INFINITY;
        return 4 * std::log2(1 + std::max(lead.merit - unchanged().merit, 0.0)) - lead.draft->cost -
               lead.edit->cost;
    }

    bool follow_best_lead() {
        const auto best = std::max_element(leads_.begin(), leads_.end(), [&](const Lead& a, const Lead& b) {
            return promise_of(a) < promise_of(b);
        });
        if (best == leads_.end() || std::isinf(promise_of(*best))) return false;
        const Lead lead = *best;
        followed_.insert(lead.behaviour);
        Draft& draft = drafts_.emplace_back(*lead.draft, *lead.edit,
                                            Clues{clues_.entry, clues_.sizes, 0, clues_.has_wide_input});
        as_they_are_.emplace(&draft, lead);
        try_round(draft, kFollowRound);
        if (followed_.size() == 1 && goes_on(1)) try_round(draft, kFollowRound);
        return true;
    }

    Repair experiment(const Draft& original) const {
        const size_t small_cases = probes_.small.cases.size();
        const Repair best = best_experiment(unchanged(), leads_, small_cases);
        const bool is_only_slow = unchanged().right == small_cases && probes_.slow.cases.size() > 0;
        return best.places.empty() && is_only_slow
                   ? recursion_experiment(rejected_.reading, original, probes_.slow)
                   : best;
    }

    const Exam& exam_;
    const Source& source_;
    const Report& rejected_;
    const Goal& goal_;
    const SearchProgress& progress_;
    const Dialect& dialect_;
    const Abridged& abridged_;
    const Solution& solution_ = rejected_.reading.solution;
    const bool may_read_unset_memory_ = source_.language->settings.get("fills_memory", false);
    const Clues clues_ = clues_of(exam_.problem, rejected_, abridged_);
    const Clock::time_point started_ = Clock::now();
    const Clock::time_point stop_ = goal_.deadline - kWindingDown;
    std::vector<Number> judges_answers_;  // to the first of the small cases
    Probes probes_{exam_, rejected_};

    std::list<Draft> drafts_;  // the user's text comes first
    std::map<const Draft*, Lead> as_they_are_;
    std::vector<Lead> leads_;
    std::set<size_t> followed_;  // behaviours
    double spent_ = 0;
    size_t checks_ = 0;
    Repair repair_;
};

}  // namespace
}  // namespace repair

Repair find_repair(const Exam& exam, const Source& source, const Report& rejected, const Goal& goal,
                   const SearchProgress& progress) {
    using namespace repair;
    if (!rejected.fault || !fs::exists(source.language->folder / "edits.toml")) return {};
    const Dialect dialect = load_dialect(source.language->folder);
    const Abridged whole{source.text};
    const Abridged reached = abridge(source.text, dialect, entry_of(rejected));
    Repair found = Search(exam, source, rejected, goal, progress, dialect, reached).find();
    // Text only proposes what can go, and a run has then shown that too much did.
    if (found.obstacle.empty() || reached.text == whole.text) return found;
    return Search(exam, source, rejected, goal, progress, dialect, whole).find();
}

}  // namespace coach
