#include "tools/coach/search/round.h"

#include <future>

namespace coach {
namespace {

constexpr size_t kParts = 4;  // of a group that does not compile

}  // namespace

Round::Round(const ChosenSolution& chosen, const Draft& draft,
             const std::vector<std::vector<const Edit*>>& groups, const Probes& probes,
             Clock::time_point stop)
    : chosen_(chosen), draft_(draft), probes_(probes), stop_(stop) {
    for (const std::vector<const Edit*>& edits : groups) groups_.emplace_back().edits = edits;
    for_each(groups_, &Round::build_and_screen);

    // An error that the compiler lays on no variant comes from one place, so the other places are saved.
    std::list<Group> parts;
    for (Group& group : groups_) {
        if (!group.batch || !group.batch->refusal() || group.edits.size() < kParts) continue;
        sort_by_place(group.edits);
        for (size_t i = 0; i < group.edits.size(); ++i) {
            if (i * kParts % group.edits.size() < kParts) parts.emplace_back();
            parts.back().edits.push_back(group.edits[i]);
        }
    }
    for_each(parts, &Round::build_and_screen);
    groups_.splice(groups_.end(), parts);
}

void Round::for_each(std::list<Group>& groups, void (Round::*job)(Group&)) {
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t i = next++; i < groups.size() && Clock::now() < stop_; i = next++)
            (this->*job)(*std::next(groups.begin(), static_cast<long>(i)));
    };
    std::vector<std::future<void>> threads(std::min<size_t>(groups.size(), usable_cores()));
    for (std::future<void>& thread : threads) thread = std::async(std::launch::async, work);
    for (std::future<void>& thread : threads) thread.get();
}

ScoredEdit Round::score(const Edit* edit, const Reply& reply) const {
    return {&draft_,
            edit,
            probes_.small.merit(reply),
            probes_.small.count_right(reply),
            reply.fingerprint(),
            0,
            probes_.small.first_miss(reply)};
}

void Round::build_and_screen(Group& group) {
    if (group.batch.emplace(chosen_, draft_, group.edits).refusal()) return;
    std::ranges::stable_sort(group.edits, {}, &Edit::cost);
    if (group.edits.size() > 1) group.edits.insert(group.edits.begin(), nullptr);
    screen(group);
}

void Round::screen(Group& group) {
    if (!group.batch) return;
    const size_t done =
        group.batch->run(group.edits, probes_.small, [&](const Edit* edit, const Reply& reply) {
            if (edit == nullptr) {
                group.unchanged = reply;
                return true;
            }
            group.scores.push_back(score(edit, reply));
            if (probes_.small.is_passed_by(reply)) {
                group.survivors.push_back(edit);
                if (is_hopeful_ && edit->cost < hoped_cost_) hoped_cost_ = edit->cost;
            }
            return Clock::now() < stop_ && edit->cost <= hoped_cost_;
        });
    group.edits.erase(group.edits.begin(), group.edits.begin() + static_cast<long>(done));
}

std::optional<std::string> Round::refusal() const {
    std::optional<std::string> log;
    for (const Group& group : groups_) {
        if (!group.batch) continue;
        log = group.batch->refusal();
        if (!log) break;
    }
    return log;
}

Reply Round::unchanged() const {
    const auto has_it = [](const Group& group) { return group.unchanged.was_run; };
    const auto group = std::ranges::find_if(groups_, has_it);
    return group == groups_.end() ? Reply{} : group->unchanged;
}

std::vector<ScoredEdit> Round::take_scores() {
    std::vector<ScoredEdit> all;
    for (Group& group : groups_) {
        all.insert(all.end(), group.scores.begin(), group.scores.end());
        group.scores.clear();
    }
    return all;
}

// Drops survivors until the first is one that passes the hard cases too.
void Round::sift(Group& group) {
    for (size_t left = 0; group.cleared != probes_.hard_cases() && left != group.survivors.size();) {
        for (const Probe* probe : {&probes_.failed, &probes_.slow}) {
            if (probe->cases.size() == 0) continue;
            left = group.survivors.size();
            group.batch->run({group.survivors.begin(), group.survivors.end()}, *probe,
                             [&](const Edit*, const Reply& reply) {
                                 if (probe->is_passed_by(reply)) return false;
                                 group.survivors.pop_front();
                                 if (Clock::now() > stop_) group.survivors.clear();
                                 return !group.survivors.empty();
                             });
        }
        if (probes_.failed.cases.size() == 0 || probes_.slow.cases.size() == 0) break;
    }
    group.cleared = probes_.hard_cases();
}

const Edit* Round::take_survivor() {
    if (!std::exchange(is_hopeful_, false) || probes_.hard_cases() > 0) {
        hoped_cost_ = INFINITY;
        for_each(groups_, &Round::screen);
    }
    for_each(groups_, &Round::sift);
    const auto cost = [](const Group& group) {
        return group.survivors.empty() ? INFINITY : group.survivors[0]->cost;
    };
    const auto best = std::min_element(groups_.begin(), groups_.end(),
                                       [&](const Group& a, const Group& b) { return cost(a) < cost(b); });
    if (best == groups_.end() || best->survivors.empty()) return nullptr;
    const Edit* edit = best->survivors[0];
    best->survivors.pop_front();
    best->cleared = 0;
    return edit;
}

}  // namespace coach
