// The cases on which candidates are screened, and how near a reply comes to passing them.
#pragma once

#include "judge/judge.h"

namespace coach {

using namespace judge;

// A candidate's answers, as far as it was run: NaN for a crash.
struct Reply {
    std::vector<Number> answers = {};
    bool was_run = false;  // it compiled, and its turn came

    size_t fingerprint() const;
};

struct Probe {
    Cases cases;
    double tolerance = 0;
    double seconds = 0;    // of CPU time, for one of the first cases; most endless loops show in those
    size_t misses = 1;     // after which a candidate is not run further
    Values simplest = {};  // an input that shows how long the file takes for any case at all

    double seconds_for(size_t index) const;
    // Whether there is a case left, and the candidate has not missed too often. A crash counts twice.
    bool wants_more_of(const Reply& reply) const;

    size_t count_right(const Reply& reply) const;
    Values first_miss(const Reply& reply) const;  // empty if none of its answers is wrong
    bool is_passed_by(const Reply& reply) const { return count_right(reply) == cases.size(); }

    // The first case that the reply answers otherwise than the judge saw. Where `garbage_varies`, as unset
    // memory does from build to build, two wrong answers count as alike.
    std::optional<size_t> first_difference(const Reply& reply, const std::vector<Number>& judges,
                                           bool garbage_varies) const;

    // One for each right answer, and part of one for an answer that is near, or off by the same factor as the
    // one before it.
    double merit(const Reply& reply) const;
};

struct Probes {
    Probes(const TestSuite& suite, const Report& rejected);

    // Adds the case that the report failed on, after those that may have left something behind for it.
    void add_failure(const Report& report);

    size_t hard_cases() const { return failed.cases.size() + slow.cases.size(); }

    const Cases& corpus;
    Probe small;   // cheap cases with distinct answers, cheapest first
    Probe failed;  // what the small ones have missed: wrong answers and crashes,
    Probe slow;    // and cases that ran out of time or memory
};

}  // namespace coach
