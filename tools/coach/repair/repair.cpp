#include "tools/coach/repair/repair.h"

#include <sys/resource.h>

#include <future>
#include <list>

#include "tools/coach/repair/draft.h"
#include "tools/coach/repair/experiment.h"
#include "tools/coach/repair/probes.h"

namespace coach::repair {
namespace {

using namespace judge;

constexpr size_t kMostLinesChanged = 6;
constexpr size_t kMostChecks = 8;
constexpr size_t kFreshCases = 12;
constexpr double kMostCpuSeconds = 26;  // of screening; only a slow file gets there before the budget ends
constexpr double kSingleEdits = 0.45;   // these are shares of the budget
constexpr double kFollowRound = 1.0 / 10;
constexpr double kMeritPerCost = 0.35;

// Runs the jobs on every core.
void run_all(size_t count, const std::function<void(size_t)>& job) {
    std::atomic<size_t> next = 0;
    std::vector<std::future<void>> threads(std::min<size_t>(count, usable_cores()));
    for (std::future<void>& thread : threads) {
        thread = std::async(std::launch::async, [&] {
            for (size_t i = next++; i < count; i = next++) job(i);
        });
    }
    for (std::future<void>& thread : threads) thread.get();
}

double cpu_seconds_of_children() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

Clues clues_of(const Problem& problem, const Report& rejected) {
    Clues clues{rejected.reading.solution.program.way.as_program ? "" : rejected.reading.offer.name,
                {},
                rejected.fault.line};
    for (const Parameter& parameter : problem.parameters) {
        if (!parameter.below && parameter.max < 10'000'000)
            clues.sizes.insert(clues.sizes.end(), {parameter.max, parameter.max + 1});
    }
    return clues;
}

class Search {
public:
    Search(const Exam& exam, const Source& source, const Report& rejected, const SearchProgress& progress)
        : exam_(exam), source_(source), rejected_(rejected), progress_(progress) {}

    Repair find() {
        Draft& original = drafts_.emplace_back(source_.text, dialect_, clues_);
        for (double share = dialect_.first_round / dialect_.budget;
             goes_on(kSingleEdits) && !original.is_spent(); share *= 2)
            try_round(original, std::min(share, kSingleEdits / 2));
        while (goes_on(1) && follow_best_lead()) continue;
        while (goes_on(1) && !original.is_spent()) try_round(original, 2 * kFollowRound);
        if (repair_.fixed_text.empty())
            describe_experiment(original, unchanged_, leads_, small_.cases.size(), repair_);
        return repair_;
    }

private:
    struct Group {
        std::vector<const Edit*> edits;
        std::optional<Batch> batch = {};
        std::vector<const Edit*> survivors = {};  // of the small cases, cheapest first
        std::vector<Lead> leads = {};
        size_t cleared = 0;  // the number of hard cases that the first survivor is known to pass
    };

    bool goes_on(double share) const {
        return repair_.fixed_text.empty() && checks_ < kMostChecks && spent_ < share * dialect_.budget &&
               cpu_seconds_ < share * kMostCpuSeconds;
    }

    bool passes(const Reply& reply, const Probe& probe) const {
        return count_right(reply, probe, exam_.problem.tolerance) == probe.cases.size();
    }

    // Says when a run has used its part of the time that is left.
    auto timer(size_t groups) const {
        const double part = std::max(kMostCpuSeconds - cpu_seconds_, 1.0) / static_cast<double>(groups);
        return [left = part](const Reply& reply) mutable { return (left -= reply.seconds) < 0; };
    }

    void screen(const Draft& draft, Group& group, size_t groups) const {
        group.batch.emplace(rejected_.reading, draft.code, group.edits, draft.quiet);
        if (drafts_.size() == 1 && repair_.tried == 0 && group.edits.size() > 1)
            group.edits.push_back(nullptr);
        const std::vector<Reply> replies = group.batch->run(group.edits, small_, timer(groups));
        for (size_t i = 0; i < replies.size(); ++i) {
            const double tolerance = exam_.problem.tolerance;
            group.leads.push_back({&draft, group.edits[i], merit(replies[i], small_, tolerance),
                                   count_right(replies[i], small_, tolerance), replies[i].fingerprint});
            if (group.edits[i] != nullptr && passes(replies[i], small_))
                group.survivors.push_back(group.edits[i]);
        }
        std::stable_sort(group.survivors.begin(), group.survivors.end(),
                         [](const Edit* a, const Edit* b) { return a->cost < b->cost; });
    }

    // Drops survivors until the first is one that passes the hard cases too.
    void sift(Group& group, size_t groups) const {
        if (group.cleared == hard_.cases.size() || group.survivors.empty()) return;
        auto is_late = timer(groups);
        const std::vector<Reply> replies = group.batch->run(group.survivors, hard_, [&](const Reply& reply) {
            return is_late(reply) || passes(reply, hard_);
        });
        const auto first =
            std::find_if(replies.begin(), replies.end(), [&](const Reply& r) { return passes(r, hard_); });
        group.survivors.erase(group.survivors.begin(), group.survivors.begin() + (first - replies.begin()));
        group.cleared = hard_.cases.size();
    }

    void for_each_group(std::deque<Group>& groups, const std::function<void(Group&)>& job) {
        const double before = cpu_seconds_of_children();
        run_all(groups.size(), [&](size_t i) { job(groups[i]); });
        cpu_seconds_ += cpu_seconds_of_children() - before;
    }

    void try_round(Draft& draft, double share) {
        std::deque<Group> groups;
        for (std::vector<const Edit*>& edits : draft.take(share * dialect_.budget))
            groups.emplace_back().edits = std::move(edits);
        for_each_group(groups, [&](Group& group) { screen(draft, group, groups.size()); });
        const bool is_first = repair_.tried == 0;
        for (const Group& group : groups) {
            for (const Lead& lead : group.leads) {
                (lead.edit == nullptr ? unchanged_ : leads_.emplace_back()) = lead;
                repair_.tried += lead.edit == nullptr ? 0 : 1;
                spent_ += lead.edit == nullptr ? 0 : draft.weight_of(*lead.edit);
            }
        }
        if (is_first && unchanged_.right == small_.cases.size()) add_failure(hard_, rejected_);
        progress_(static_cast<size_t>(std::min(spent_, dialect_.budget)),
                  static_cast<size_t>(dialect_.budget));
        while (repair_.fixed_text.empty() && checks_ < kMostChecks && check_cheapest(draft, groups)) continue;
    }

    bool check_cheapest(const Draft& draft, std::deque<Group>& groups) {
        for_each_group(groups, [&](Group& group) { sift(group, groups.size()); });
        const auto cost = [](const Group& g) {
            return g.survivors.empty() ? INFINITY : g.survivors[0]->cost;
        };
        const auto best = std::min_element(groups.begin(), groups.end(),
                                           [&](const Group& a, const Group& b) { return cost(a) < cost(b); });
        if (best == groups.end() || best->survivors.empty()) return false;
        const Edit& edit = *best->survivors[0];
        best->survivors.erase(best->survivors.begin());
        best->cleared = 0;
        check(draft, edit);
        return true;
    }

    // The whole corpus with the checks on, then inputs that no candidate was chosen by.
    void check(const Draft& draft, const Edit& edit) {
        const Source candidate{source_.path, source_.language, applied(draft.code.text, edit.changes)};
        if (changed_lines(source_.text, candidate.text) > kMostLinesChanged) return;
        ++checks_;
        const Report report = judge_again(candidate);
        if (!report.fault) {
            repair_.fixed_text = candidate.text;
            repair_.places = draft.places_of(edit);
            return;
        }
        add_failure(hard_, report);
        for (Lead& lead : leads_) {
            if (lead.edit == &edit && report.passed > rejected_.passed) {
                lead.merit += 1;
                lead.passed = report.passed;
                lead.behaviour += report.passed;
            }
        }
    }

    Report judge_again(const Source& candidate) const {
        const Reading& reading = rejected_.reading;
        const bool is_program = reading.solution.program.way.as_program;
        const Request request{.time_limit = reading.solution.limits.cpu_seconds};
        Report report = judge_file(
            exam_, candidate,
            {.entry = is_program ? "main" : reading.offer.full_name(), .time_limit = request.time_limit})[0];
        if (report.fault) return report;
        const Cases fresh =
            exam_.solved(random_inputs(exam_.problem, kFreshCases, std::hash<std::string>{}(candidate.text)));
        const Outcome outcome = run(report.reading.solution, fresh);
        report.fault = outcome.fault;
        if (outcome.failed) report.history = history_of(fresh, *outcome.failed);
        return report;
    }

    // A second slip shows as an edit that gets further than the text that it was made from.
    bool follow_best_lead() {
        const auto promise = [&](const Lead& lead) {
            const double before = lead.draft->parent == nullptr ? unchanged_.merit : merits_.at(lead.draft);
            const bool is_open =
                !followed_.contains(lead.behaviour) &&
                (lead.merit > before + 0.01 || (lead.edit->cost <= 1.5 && lead.merit > before - 0.3));
            const double gain = 3 * std::log2(1 + std::max(lead.merit - unchanged_.merit, 0.0));
            return is_open ? gain - 2 * kMeritPerCost * (lead.draft->cost + lead.edit->cost) : -INFINITY;
        };
        const auto best = std::max_element(leads_.begin(), leads_.end(), [&](const Lead& a, const Lead& b) {
            return promise(a) < promise(b);
        });
        if (best == leads_.end() || std::isinf(promise(*best))) return false;
        const Lead lead = *best;
        followed_.insert(lead.behaviour);
        Draft& draft = drafts_.emplace_back(*lead.draft, *lead.edit, Clues{clues_.entry, clues_.sizes});
        merits_[&draft] = lead.merit;
        try_round(draft, kFollowRound);
        if (drafts_.size() == 2 && goes_on(1)) try_round(draft, kFollowRound);
        return true;
    }

    const Exam& exam_;
    const Source& source_;
    const Report& rejected_;
    const SearchProgress& progress_;
    const Dialect dialect_ = load_dialect(source_.language->folder);
    const Clues clues_ = clues_of(exam_.problem, rejected_);
    const Probe small_ = small_probe(exam_, rejected_);
    Probe hard_{Cases(exam_.problem.arity())};

    std::list<Draft> drafts_;
    std::map<const Draft*, double> merits_;
    Lead unchanged_;
    std::vector<Lead> leads_;
    std::set<size_t> followed_;
    double spent_ = 0;
    double cpu_seconds_ = 0;
    size_t checks_ = 0;
    Repair repair_{};
};

}  // namespace

}  // namespace coach::repair

coach::Repair coach::find_repair(const judge::Exam& exam, const judge::Source& source,
                                 const judge::Report& rejected, const SearchProgress& progress) {
    const bool can_search = rejected.fault && rejected.fault.verdict != judge::Verdict::CE &&
                            judge::fs::exists(source.language->folder / "edits.toml");
    return can_search ? repair::Search(exam, source, rejected, progress).find() : Repair{};
}
