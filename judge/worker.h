// One process that answers many cases, and the limits on each. docs/extending.md has the protocol.
#pragma once

#include <functional>
#include <string>

#include "judge/build.h"

namespace judge {

struct Limits {
    double cpu_seconds;
    double idle_seconds;  // asleep or blocked; waiting for a core counts toward neither
    size_t memory_bytes;
};

// One of the solutions in a built file.
struct Solution {
    const Problem* problem;
    Program program;
    Limits limits;
    size_t index = 0;
    bool show_prints = false;  // unbuffered, so that a crash or a hang loses none
};

struct Answer {
    double value;
    double seconds;
};

struct WorkerEnd {
    Fault fault;          // AC when it gave every answer that was wanted
    bool loaded = false;  // if not, the fault is the file's and no case's
    size_t answered = 0;
    Strings names;  // of all the solutions in the file
    std::string prints;
};

// Runs `count` of the inputs in the file, from `first` on. Before each, `wanted` can call the rest off.
WorkerEnd run_worker(const Solution& solution, const MemoryFile& inputs, size_t first, size_t count,
                     const std::function<bool(size_t)>& wanted,
                     const std::function<void(size_t, Answer)>& on_answer);

}  // namespace judge
