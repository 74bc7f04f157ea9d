// Runs many candidates on a few cheap cases, under the judge's limits. docs/why.md has the protocol.
#pragma once

#include "judge/choose/choose.h"
#include "tools/coach/repair/edit.h"

namespace coach::repair {

struct Probe {
    judge::Cases cases;
    double seconds = 0;  // of CPU time, for one of the first cases; most endless loops show in those
    size_t misses = 1;   // after which a candidate is not run further
};

// A candidate's answers, as far as it was run: NaN for a crash, and none when it did not compile.
struct Reply {
    std::vector<double> answers;
    double seconds = 0;
    size_t fingerprint = 0;  // of the answers
};

size_t count_right(const Reply& reply, const Probe& probe, double tolerance);

// Candidates that are built together.
class Batch {
public:
    // `quiet` are changes for every candidate, to drop the file's own tests.
    Batch(const judge::Reading& reading, const Code& code, std::vector<const Edit*> edits,
          const std::vector<Change>& quiet);
    Batch(const Batch&) = delete;

    // A reply for each of the edits, in turn, until one satisfies `is_enough`. Null is the code as it is.
    std::vector<Reply> run(const std::vector<const Edit*>& wanted, const Probe& probe,
                           const std::function<bool(const Reply&)>& is_enough = {}) const;

private:
    judge::Language screener_;  // the language, with the commands of its edits.toml
    judge::Solution solution_;
    std::map<const Edit*, int64_t> numbers_;  // of those that compiled
};

}  // namespace coach::repair
