// Running a built solution on cases, within limits.
#pragma once

#include "judge/build/build.h"
#include "judge/cases/cases.h"

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE };
std::string_view code_of(Verdict verdict);  // such as "WA"

struct Fault {
    Verdict verdict = Verdict::AC;
    std::string cause = {};   // in plain words
    std::string kind = {};    // of the rule that recognised it
    int line = 0;             // in the user's file, if known
    std::string log = {};     // the compiler's own words
    std::string output = {};  // what a program printed as its answer, or an integer too large for 64 bits

    explicit operator bool() const { return verdict != Verdict::AC; }
    bool is_over_a_limit() const {
        return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
    }
};

Fault read_compile_fault(const Language& language, const std::string& log);
// Cuts the crash report off `prints`, which leaves the solution's own. `ending` is how its process ended.
Fault read_run_fault(const Language& language, std::string& prints, const std::string& ending);

struct Limits {
    double cpu_seconds;
    double idle_seconds;  // asleep or blocked; waiting for a core counts toward neither
    size_t memory_bytes;

    Fault check_memory(size_t used) const;
};

// What one case has used of them. Nothing in it depends on how busy the machine is.
struct Meter {
    static constexpr int kTickMilliseconds = 5;
    Fault tick(const Child& child, size_t newly_printed, const Limits& limits);

    double cpu_at_start;
    double allowance;  // added to both limits of time
    double cpu = 0, cpu_at_last_look = 0, cpu_at_last_print = 0, children_cpu = 0, idle = 0;
    std::optional<double> children_at_start = {};
    size_t ticks = 0, printed = 0;
};

// One of the solutions in a built file, and how it is called.
struct Solution {
    const Problem* problem;
    Program program;
    Limits limits;
    size_t offer = 0;                 // its place in the driver's list
    Order order = {};                 // empty for the site's
    bool show_prints = false;         // all of them, and unbuffered, so that a crash or a hang loses none
    bool needs_plain_starts = false;  // a program on which the fast start gives other results

    // Whether one process imitates a program's start for many cases.
    bool has_fast_start() const;
    bool starts_for_each_case() const { return program.built_as.as_program && !has_fast_start(); }
    size_t parameter_at(size_t place) const { return order.empty() ? place : order[place]; }
    // One of the language's commands with the protocol's arguments; and the driver's descriptor 3.
    Command command(std::string_view key, const std::string& task, size_t count) const;
    std::string encode(const Cases& cases) const;
};

struct Answer {
    Number value;
    double seconds;
    std::optional<std::string> text = {};  // if it came as text
};

struct WorkerEnd {
    Fault fault;          // none when it gave every answer that was wanted
    bool loaded = false;  // if not, the fault is the file's and no case's
    size_t answered = 0;
    double cpu_seconds = 0;  // since it loaded
    std::string listing = {};
    std::string prints = {};
    bool read_input = false;  // these two are of a plain start
    std::string output = {};
    size_t peak_bytes = 0;  // as last seen, after an answer; 0 if it ended before that
};

struct Listener {
    std::function<void(size_t position, const Answer&)> on_answer = [](size_t, const Answer&) {};
    // Is told how long that case has run, and can call it and the rest off.
    std::function<bool(size_t position, double seconds)> wants = [](size_t, double) { return true; };
};

// It may end without a fault after any answer, as a program does. Without cases, the driver only lists.
WorkerEnd run_worker(const Solution& solution, const Cases& cases, const Listener& listener = {});
// A program, as a single case starts it, but with any input and in that folder.
WorkerEnd start_plainly(const Solution& program, const std::string& input, const fs::path& folder);

struct Status {
    const Cases& cases;
    size_t settled;  // every case before this one has been answered
    size_t running;
    double seconds;   // that it has run so far
    bool has_failed;  // and only smaller cases are left
    double spent;     // seconds on answered cases, but for those of other processes that are still running
};
using Progress =
    std::function<void(const Status&)>;  // called every few milliseconds, by one thread at a time

struct RunOptions {
    bool compare = true;  // false: only collect the answers
    bool one_process = false;
    size_t untimed = 0;  // cases at the start that only warm the solution up
    Progress progress = {};
};

struct Outcome {
    Fault fault = {};
    std::optional<size_t> failed = {};  // the first failing case; none when the fault is the whole file's
    std::vector<Number> answers;        // good up to `failed`
    std::map<size_t, std::string> texts = {};  // of those that are NaN because they came as other text
    double seconds = 0;                        // inside the solution, all cases added up
    std::string prints = {};                   // of the last process to end

    size_t answered() const { return fault ? failed.value_or(0) : answers.size(); }
};

Outcome run(const Solution& solution, const Cases& cases, const RunOptions& options = {});
// The cases that share a process with that one, up to and including it.
Cases history_of(const Cases& cases, size_t index);
Limits default_limits(const Problem& problem, const Language& language);
// With at most that time for a case.
Solution within(double seconds, Solution solution);

}  // namespace judge
