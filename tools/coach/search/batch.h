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

    // Screens each of the edits that compiled, in turn, for as long as `goes_on` says so. Null is the draft
    // as it is. Says how many of them are dealt with.
    size_t run(const std::vector<const Edit*>& edits, const Probe& probe,
               const std::function<bool(const Edit*, const Reply&)>& goes_on) const;

private:
    Solution solution_;
    std::map<const Edit*, size_t> numbers_;  // of those that compiled
};

}  // namespace coach
