// Some candidates from one draft, built and screened on every core.
#pragma once

#include <list>

#include "tools/coach/search/batch.h"
#include "tools/coach/search/draft.h"

namespace coach {

// A candidate, with how it did on the small cases.
struct ScoredEdit {
    const Draft* draft = nullptr;
    const Edit* edit = nullptr;  // null for the draft as it is
    double merit = 0;
    size_t right = 0;
    size_t behaviour = 0;  // a hash of its answers
    size_t passed = 0;     // of the corpus, if it was run on that and got further than the user's text
    Values fails_next = {};
    bool is_too_slow_there = false;
};

class Round {
public:
    // At `stop` it makes do with the candidates that have been run.
    Round(const ChosenSolution& chosen, const Draft& draft,
          const std::vector<std::vector<const Edit*>>& groups, const Probes& probes, Clock::time_point stop);

    // What the compiler said, if it refused every group.
    std::optional<std::string> refusal() const;

    // How the draft as it is did on the small cases.
    Reply unchanged() const;
    ScoredEdit unchanged_score() const { return score(nullptr, unchanged()); }

    // Of the candidates that have been screened since the last call.
    std::vector<ScoredEdit> take_scores();

    // The cheapest that is left of those which pass all the probes as they are now; null when there is none.
    const Edit* take_survivor();

private:
    struct Group {
        std::vector<const Edit*> edits;  // those that are still to be screened
        std::optional<Batch> batch = {};
        Reply unchanged = {};
        std::vector<ScoredEdit> scores = {};
        std::deque<const Edit*> survivors = {};  // cheapest first
        size_t cleared = 0;                      // how many hard cases the first of them is known to pass
    };

    void for_each(std::list<Group>& groups, void (Round::*job)(Group&));
    void build_and_screen(Group& group);
    void screen(Group& group);
    void sift(Group& group);
    ScoredEdit score(const Edit* edit, const Reply& reply) const;

    const ChosenSolution& chosen_;
    const Draft& draft_;
    const Probes& probes_;
    Clock::time_point stop_;
    std::list<Group> groups_;

    // The first survivor is usually the fix, so what costs more than it is screened only if it is not.
    bool is_hopeful_ = probes_.hard_cases() == 0;
    std::atomic<double> hoped_cost_ = INFINITY;
};

}  // namespace coach
