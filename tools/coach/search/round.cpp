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
    for_each(groups_, &Round::screen);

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
    for_each(parts, &Round::screen);
    groups_.splice(groups_.end(), parts);
}

void Round::for_each(std::list<Group>& groups, void (Round::*job)(Group&) const) {
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t i = next++; i < groups.size() && Clock::now() < stop_; i = next++)
            (this->*job)(*std::next(groups.begin(), static_cast<long>(i)));
    };
    std::vector<std::future<void>> threads(std::min<size_t>(groups.size(), usable_cores()));
    for (std::future<void>& thread : threads) thread = std::async(std::launch::async, work);
    for (std::future<void>& thread : threads) thread.get();
}

std::vector<Reply> Round::run(const Group& group, const std::vector<const Edit*>& edits, const Probe& probe,
                              bool until_one_passes) const {
    return group.batch->run(edits, probe, [&](const Reply& reply) {
        return Clock::now() > stop_ || (until_one_passes && probe.is_passed_by(reply));
    });
}

void Round::screen(Group& group) const {
    group.batch.emplace(chosen_, draft_, group.edits);
    std::vector<const Edit*> edits = group.edits;
    if (edits.size() > 1) edits.insert(edits.begin(), nullptr);
    const Probe& small = probes_.small;
    const std::vector<Reply> replies = run(group, edits, small, false);
    for (size_t i = 0; i < replies.size(); ++i) {
        if (!replies[i].was_run) continue;
        if (edits[i] == nullptr) group.unchanged = replies[i];
        group.scores.push_back({&draft_, edits[i], small.merit(replies[i]), small.count_right(replies[i]),
                                replies[i].fingerprint()});
        if (edits[i] != nullptr && small.is_passed_by(replies[i])) group.survivors.push_back(edits[i]);
    }
    std::stable_sort(group.survivors.begin(), group.survivors.end(),
                     [](const Edit* a, const Edit* b) { return a->cost < b->cost; });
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

std::vector<ScoredEdit> Round::scores() const {
    std::vector<ScoredEdit> all{{&draft_}};
    for (const Group& group : groups_) {
        for (const ScoredEdit& scored : group.scores)
            (scored.edit == nullptr ? all[0] : all.emplace_back()) = scored;
    }
    return all;
}

// Drops survivors until the first is one that passes the hard cases too.
void Round::sift(Group& group) const {
    const size_t hard_cases = probes_.slow.cases.size() + probes_.failed.cases.size();
    for (size_t left = 0; group.cleared != hard_cases && left != group.survivors.size();) {
        for (const Probe* probe : {&probes_.failed, &probes_.slow}) {
            if (probe->cases.size() == 0) continue;
            left = group.survivors.size();
            const auto replies = run(group, {group.survivors.begin(), group.survivors.end()}, *probe, true);
            for (size_t i = 0; i < replies.size() && !probe->is_passed_by(replies[i]); ++i)
                group.survivors.pop_front();
        }
        if (probes_.failed.cases.size() == 0 || probes_.slow.cases.size() == 0) break;
    }
    group.cleared = hard_cases;
}

const Edit* Round::take_survivor() {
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
