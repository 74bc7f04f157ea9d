// Processes, and what else is borrowed from the operating system and given back by a destructor.
#pragma once

#include <array>
#include <atomic>
#include <chrono>

#include "judge/system/files.h"

namespace judge {

// Calls off the work in progress, from a signal handler or any thread. Every wait then throws Interrupted.
inline std::atomic<bool> is_interrupted = false;
struct Interrupted {};

using Clock = std::chrono::steady_clock;
struct OutOfTime {};

// While it is the latest one made, every wait past its moment throws OutOfTime, in any thread.
class Deadline {
public:
    explicit Deadline(Clock::time_point moment) : outer_(current_.exchange(moment)) {}
    Deadline(const Deadline&) = delete;
    ~Deadline() { current_ = outer_; }
    static bool has_passed() { return Clock::now() > current_.load(); }

private:
    inline static std::atomic<Clock::time_point> current_ = Clock::time_point::max();
    Clock::time_point outer_;
};

// For waits, and for work that takes as long.
inline void stop_if_called_off() {
    if (is_interrupted) throw Interrupted{};
    if (Deadline::has_passed()) throw OutOfTime{};
}

// While any exists, a signal must only interrupt, so that children and temporary files go.
struct NeedsCleanup {
    inline static std::atomic<int> count = 0;
    NeedsCleanup() { ++count; }
    NeedsCleanup(const NeedsCleanup&) = delete;
    ~NeedsCleanup() { --count; }
};

class Descriptor {
public:
    // Takes what a system call returned, and fails with `what` if that was an error.
    Descriptor(int number, std::string_view what);
    Descriptor(const Descriptor&) = delete;
    ~Descriptor();
    int number() const { return number_; }
    void write(std::string_view bytes) const;
    // Appends what is there to read, without waiting, up to 8 MiB. Says how much it was.
    size_t read_more(std::string& into) const;
    // Appends up to that many bytes as soon as there are any. False when none came in that time.
    bool read_within(int milliseconds, size_t most, std::string& into) const;

private:
    int number_;
};

// For reading and writing; made if it is missing.
Descriptor open_file(const fs::path& file);
fs::path make_unique_folder(const fs::path& prefix);

class TempFolder : NeedsCleanup {
public:
    ~TempFolder();
    const fs::path& path() const { return path_; }

private:
    fs::path path_ = make_unique_folder(fs::temp_directory_path() / "judge-");
};

// Empty when PATH has no such program.
fs::path find_program(const std::string& name);
std::string environment_value(const std::string& name);
// The shell's limits that are low enough to cause trouble, by ulimit's letters and in its units.
std::map<char, uint64_t> low_ulimits();
// A file without a name. Unlike a pipe, it neither fills up nor wakes its reader on every write.
Descriptor memory_file(std::string_view content = {});
// Whether anything has read that file in memory since it was made, by any descriptor or through mmap.
bool was_read(const Descriptor& file);
// The same file, with a position of its own.
Descriptor reader_of(const Descriptor& file);

struct Pipe {
    Descriptor reader, writer;
};
Pipe make_pipe();
// Its end for reading never waits, and it holds what is written between two looks.
Pipe make_roomy_pipe();

// Locks one byte of the file until the descriptor closes, so that any number of locks need one file.
bool try_to_lock(const Descriptor& file, uint64_t key);
// Those that this process may run on.
unsigned usable_cores();
// In a new child, before exec: it dies with us, and is laid out alike in every run where that is allowed.
void tie_to_parent();
// Grandchildren whose parent has ended become our children, so that we can wait for them.
void adopt_orphans();
// Waits until that child ends, or the time passes.
void wait_for_exit(int pid, int milliseconds);
// 0 for a process that is exiting.
size_t peak_memory_of(int pid);

struct GroupUsage {
    double children_seconds = 0;  // CPU time of all but the leader itself
    size_t children_bytes = 0;
    bool is_busy = false;  // a thread is running, or waiting for a core or the disk
};

// Looks at every process of the machine, so it takes about a millisecond.
GroupUsage usage_of_group(int leader);

struct Command {
    Strings arguments;
    Strings environment;       // NAME=value, on top of ours
    bool is_confined = false;  // to the folder that it runs in
};

class Child : NeedsCleanup {
public:
    static constexpr int kPrints = -1;  // among a child's descriptors, the pipe that wait() reads

    // The process groups of those that are running, where a signal handler can read them.
    inline static std::array<std::atomic<int>, 1024> groups;

    // Runs in `folder`, which is its TMPDIR too. `descriptors` become its 0, 1, 2, ...
    Child(const Command& command, const fs::path& folder, std::vector<int> descriptors);
    ~Child();
    // Waits until it ends or the time passes, appends what it printed, and says if it ended.
    bool wait(int milliseconds, std::string& prints);
    double cpu_seconds() const;
    size_t peak_memory() const { return status_ ? peak_at_exit_ : peak_memory_of(pid_); }
    GroupUsage group_usage() const { return usage_of_group(pid_); }
    // Once it has ended.
    bool succeeded() const { return status_ == 0; }
    std::string ending() const;

private:
    void kill_and_reap();

    const Pipe prints_ = make_roomy_pipe();
    int pid_ = 0;
    std::optional<int> status_;
    size_t peak_at_exit_ = 0;
    double cpu_at_exit_ = 0;
};

// For a folder that holds programs, while other threads may be starting children.
void copy_programs(const fs::path& from, const fs::path& to);

struct Finished {
    bool succeeded;
    std::string output;
};

// For compilers. Gives up on one that takes minutes.
Finished run_to_end(const Command& command, const fs::path& folder);

}  // namespace judge
