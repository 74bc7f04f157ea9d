// A copy of the user's file that counts its steps and weighs its memory. Unlike a clock, it reads the same in
// every run.
#pragma once

#include "judge/judge.h"
#include "tools/coach/syntax/code.h"

namespace coach {

struct Usage {
    double steps = 0;       // rounds of loops and calls, to within 0.2%; 0 if they cannot all be counted
    double bytes = 0;       // at the most; 0 in a language whose collector hides them
    double mean_bytes = 0;  // of that most so far, over the steps; it evens out the leaps of a hash table
};

class MeteredCopy {
public:
    MeteredCopy(const TestSuite& suite, const Source& source, const ChosenSolution& chosen);

    // Nothing unless the copy gives the right answer.
    std::optional<Usage> run(const Cases& one) const;

private:
    std::optional<Solution> solution_;
    bool sees_every_step_ = true;
};

}  // namespace coach
