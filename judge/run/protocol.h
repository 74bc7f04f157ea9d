// What a driver sends. docs/development/languages.md has the protocol.
#pragma once

#include "judge/run/run.h"

namespace judge {

constexpr double kLoadSeconds = 3;  // for the runtime and the file's top-level code

struct Record {
    enum Kind : int64_t { kDouble, kInteger, kText, kCrashed, kGaveUp } kind;
    int64_t value;  // of a text, where it ends in descriptor 5
    double seconds;
    int64_t child_bytes;  // the peak memory of a process that was forked for this case
};

Answer number_answer(const Record& record);
Answer text_answer(const Problem& problem, const std::string& whole, double seconds);

}  // namespace judge
