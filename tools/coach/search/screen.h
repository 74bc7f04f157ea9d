// Runs many candidates on a few cheap cases, under the judge's limits. docs/why.md has the protocol.
#pragma once

#include "tools/coach/edits/edit.h"
#include "tools/coach/search/probes.h"

namespace coach {

void sort_by_place(std::vector<const Edit*>& edits);

// Candidates that are built together.
class Batch {
public:
    // `quiet` are changes for every candidate, to drop the file's own tests.
    Batch(const ChosenSolution& chosen, const Code& code, std::vector<const Edit*> edits,
          const std::vector<Change>& quiet);
    Batch(const Batch&) = delete;

    bool is_built() const { return !numbers_.empty(); }

    const std::string& log() const { return log_; }  // of the compiler

    // A reply for each of the edits, in turn, until one satisfies `is_enough`. Null is the code as it is.
    std::vector<Reply> run(const std::vector<const Edit*>& wanted, const Probe& probe,
                           const std::function<bool(const Reply&)>& is_enough = {}) const;

private:
    Language screener_;  // the language, with the commands of its edits.toml
    Solution solution_;
    std::map<const Edit*, int64_t> numbers_;  // of those that compiled
    std::string log_;
};

}  // namespace coach
