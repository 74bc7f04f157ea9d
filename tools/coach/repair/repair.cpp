#include "tools/coach/repair/repair.h"

#include "tools/coach/copies.h"
#include "tools/coach/repair/check.h"
#include "tools/coach/repair/experiment.h"

namespace coach {
namespace repair {
namespace {

using namespace judge;

constexpr size_t kMostLinesChanged = 6;
constexpr size_t kMostChecks = 8;
constexpr double kCpuSeconds = 26;     // of screening; only a slow file uses them up before the budget
constexpr double kSingleEdits = 0.45;  // these two are shares of the budget
constexpr double kFollowRound = 0.1;
constexpr double kSuspectCost =
    1.5;  // an edit this cheap mends what looks wrong, and needs no gain to be followed

struct Unsearchable {
    std::string obstacle;
};

Clues clues_of(const Problem& problem, const Report& rejected) {
    constexpr int64_t kLargestTable = 10'000'000;
    const bool is_program = rejected.reading.solution.program.way.as_program;
    Clues clues{is_program ? "" : rejected.reading.offer.name, {}, rejected.fault.line};
    for (const Parameter& parameter : problem.parameters) {
        clues.has_wide_input |= parameter.type() != 'i';
        if (!parameter.below && parameter.max < kLargestTable)
            clues.sizes.insert(clues.sizes.end(), {parameter.max, parameter.max + 1});
    }
    return clues;
}

class Search {
public:
    Search(const Exam& exam, const Source& source, const Report& rejected, const SearchProgress& progress)
        : exam_(exam), source_(source), rejected_(rejected), progress_(progress) {}

    Repair find() {
        const bool starts_slowly = rejected_.reading.solution.starts_for_each_case();
        Cases trial = starts_slowly ? probes_.small.cases.slice(0, 1) : probes_.small.cases;
        trial.add(rejected_.failing().input(0));
        require_copies_on(trial);
        Draft& original = drafts_.emplace_back(source_.text, dialect_, clues_);
        const double first = dialect_.first_round / dialect_.budget;
        for (double share = first; goes_on(kSingleEdits - first) && !original.is_spent(); share *= 2)
            try_round(original, std::min(share, kSingleEdits - spent_ / dialect_.budget));
        while (goes_on(1) && follow_best_lead()) continue;
        while (goes_on(1) && !original.is_spent()) try_round(original, 2 * kFollowRound);
        if (repair_.fixed_text.empty() && !as_they_are_.empty()) repair_ = experiment(original);
        repair_.tried = leads_.size();
        return repair_;
    }

private:
    const Lead& unchanged() const { return as_they_are_.at(&drafts_.front()); }

    void require_copies_on(const Cases& cases) const {
        std::string obstacle = obstacle_to_copies(rejected_.reading.solution, cases);
        if (!obstacle.empty()) throw Unsearchable{std::move(obstacle)};
    }

    bool goes_on(double share) const {
        return repair_.fixed_text.empty() && checks_ < kMostChecks && spent_ < share * dialect_.budget &&
               cpu_seconds_left_ > (1 - share) * kCpuSeconds;
    }

    void show_progress() const {
        progress_(static_cast<size_t>(std::min(spent_, dialect_.budget)),
                  static_cast<size_t>(dialect_.budget));
    }

    void try_round(Draft& draft, double share) {
        const auto groups = draft.take(share * dialect_.budget);
        Round round(rejected_.reading, draft, groups, probes_, cpu_seconds_left_);
        for (const auto& group : groups) {
            for (const Edit* edit : group) spent_ += draft.weight_of(*edit);
        }
        const std::vector<Lead> leads = round.leads();
        leads_.insert(leads_.end(), leads.begin() + 1, leads.end());
        const bool is_first = as_they_are_.empty();
        if (const auto log = round.refusal(); log && is_first)
            throw Unsearchable{text("its edited copies do not build: {:.300}", trim(*log))};
        as_they_are_.emplace(&draft, leads[0]);
        if (is_first && leads[0].right == probes_.small.cases.size()) probes_.add_failure(rejected_);
        show_progress();
        while (repair_.fixed_text.empty() && checks_ < kMostChecks) {
            const Edit* edit = round.take_survivor();
            if (edit == nullptr) return;
            check(draft, *edit);
        }
    }

    void check(const Draft& draft, const Edit& edit) {
        const Source candidate = source_.edited(applied(draft.code.text, edit.changes));
        if (changed_lines(source_.text, candidate.text) > kMostLinesChanged) return;
        ++checks_;
        const Report report = check_in_full(exam_, candidate, rejected_, [this] { show_progress(); });
        if (!report.fault) {
            repair_ = {candidate.text, draft.places_of(edit), ""};
            return;
        }
        if (report.history.size() > 0) require_copies_on(report.failing());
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
    const SearchProgress& progress_;
    const Dialect dialect_ = load_dialect(source_.language->folder);
    const Clues clues_ = clues_of(exam_.problem, rejected_);
    Probes probes_{exam_, rejected_};

    std::list<Draft> drafts_;  // the user's text comes first
    std::map<const Draft*, Lead> as_they_are_;
    std::vector<Lead> leads_;
    std::set<size_t> followed_;  // behaviours
    double spent_ = 0;
    double cpu_seconds_left_ = kCpuSeconds;
    size_t checks_ = 0;
    Repair repair_;
};

}  // namespace
}  // namespace repair

Repair find_repair(const judge::Exam& exam, const judge::Source& source, const judge::Report& rejected,
                   const SearchProgress& progress) {
    if (!rejected.fault || !judge::fs::exists(source.language->folder / "edits.toml")) return {};
    try {
        return repair::Search(exam, source, rejected, progress).find();
    } catch (const repair::Unsearchable& refusal) {
        return {"", {}, "", 0, refusal.obstacle};
    }
}

}  // namespace coach
