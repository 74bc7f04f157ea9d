// A child process with everything that it starts. None of them outlives the object.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "judge/process/resources.h"

namespace judge {

struct Command {
    std::vector<std::string> arguments;
    std::vector<std::string> environment;  // NAME=value, on top of ours
};

class Child : NeedsCleanup {
public:
    // Runs in `folder`, which is its TMPDIR too, reading /dev/null. `extra` become descriptors 3, 4, ...
    Child(const Command& command, const fs::path& folder, const std::vector<int>& extra = {});
    ~Child();

    // Waits until it ends or `timeout` passes, appends what it printed on either stream, and says if it
    // ended.
    bool wait(std::chrono::milliseconds timeout, std::string& output);

    double cpu_seconds() const;
    size_t peak_memory() const;

    // Whether any thread is running or waiting for a core or the disk.
    bool is_busy() const;

    // Once it has ended.
    bool succeeded() const { return status_ == 0; }
    std::string ending() const;

private:
    void kill_and_reap();

    std::optional<Descriptor> output_;
    std::optional<Descriptor> exit_notice_;
    int pid_ = 0;
    std::optional<int> status_;
    size_t peak_at_exit_ = 0;
};

struct Finished {
    bool succeeded;
    std::string output;
};

// For compilers. Gives up on one that takes minutes.
Finished run_to_end(const Command& command, const fs::path& folder);

}  // namespace judge
