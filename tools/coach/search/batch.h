// Candidates that are built together, and screened by the language's own driver.
#pragma once

#include "judge/run/variant_runner.h"
#include "tools/coach/search/draft.h"
#include "tools/coach/search/probes.h"

namespace coach {

void sort_by_place(std::vector<const Edit*>& edits);

class Batch {
public:
    Batch(const ChosenSolution& chosen, const Draft& draft, std::vector<const Edit*> edits);

    // What the compiler said, if it refused them all.
    const std::optional<std::string>& refusal() const { return solution_.program.refusal; }

    // A reply for each of the edits, in turn, until one satisfies `is_enough`. Null is the draft as it is.
    std::vector<Reply> run(const std::vector<const Edit*>& wanted, const Probe& probe,
                           const std::function<bool(const Reply&)>& is_enough = {}) const;

private:
    Solution solution_;
    std::map<const Edit*, size_t> numbers_;  // of those that compiled
};

}  // namespace coach
