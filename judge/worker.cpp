#include "judge/worker.h"

#include <cstring>

#include "judge/text.h"

namespace judge {
namespace {

constexpr std::chrono::milliseconds kTick(5);
constexpr int kMaxExitingTicks = 200;
constexpr double kLoadSeconds = 3;  // on top of the limits, for the runtime and the file's top-level code
constexpr size_t kOutputLimit = 32 * kMiB;
constexpr size_t kKeptOutput = size_t{128} << 10;  // at each end; a crash report must fit
constexpr size_t kMuchOutput = size_t{64} << 10;
constexpr double kTimeFactorWhilePrinting = 3;

// What the current case has used. Nothing here depends on how busy the machine is.
class Meter {
public:
    void start_case(const Child& child) { *this = Meter(child.cpu_seconds()); }

    Fault tick(const Child& child, size_t printed, const Limits& limits, double allowance) {
        const double now = child.cpu_seconds();
        constexpr double kTickSeconds = std::chrono::duration<double>(kTick).count();
        if (now - cpu_now_ < kTickSeconds / 2 && !child.is_busy()) idle_ += kTickSeconds;
        cpu_now_ = now;
        printed_ += printed;
        const double cpu = now - cpu_at_start_;
        if (printed > 0) cpu_at_last_print_ = cpu;

        // Printing is slow, and must not turn a right solution into a slow one.
        const bool still_printing = printed_ > kMuchOutput && cpu_at_last_print_ > cpu / 2;
        const bool out_of_time =
            cpu > allowance + limits.cpu_seconds * (still_printing ? kTimeFactorWhilePrinting : 1);
        if (printed_ > kOutputLimit || (out_of_time && still_printing)) {
            return {Verdict::OLE, "it printed without end"};
        }
        if (out_of_time)
            return {Verdict::TLE, text("no answer after {:g} s of CPU time", limits.cpu_seconds)};
        if (idle_ > allowance + limits.idle_seconds) {
            return {Verdict::TLE, text("asleep or waiting for more than {:g} s", limits.idle_seconds)};
        }
        return {};
    }

    explicit Meter(double cpu = 0) : cpu_at_start_(cpu), cpu_now_(cpu) {}

private:
    double cpu_at_start_;
    double cpu_now_;
    double cpu_at_last_print_ = 0;
    double idle_ = 0;
    size_t printed_ = 0;
};

Command worker_command(const Solution& solution, size_t first, size_t count) {
    Command command = solution.program.command;
    command.arguments.push_back(solution.problem->method);
    for (const size_t number : {solution.problem->arity(), solution.index, first, count}) {
        command.arguments.push_back(std::to_string(number));
    }
    command.arguments.emplace_back(solution.show_prints ? "1" : "0");
    return command;
}

// A driver's first line names the solutions that it found.
bool read_greeting(std::string& received, WorkerEnd& end) {
    const size_t newline = received.find('\n');
    if (end.loaded || newline == std::string::npos) return false;
    end.names = split(std::string_view(received).substr(0, newline), '\t');
    received.erase(0, newline + 1);
    return end.loaded = true;
}

Fault no_solution(const Problem& problem) {
    return {Verdict::CE, text("no solution found: the one to judge needs the name {} and {} parameters, and "
                              "cannot be inside a function",
                              problem.method, problem.arity())};
}

}  // namespace

WorkerEnd run_worker(const Solution& solution, const MemoryFile& inputs, size_t first, size_t count,
                     const std::function<bool(size_t)>& wanted,
                     const std::function<void(size_t, Answer)>& on_answer) {
    const TempFolder scratch;  // whatever files the solution writes land here
    MemoryFile answers;
    Child child(worker_command(solution, first, count), scratch.path(), {inputs.number(), answers.number()});
    WorkerEnd end;
    Meter meter;
    std::string received;
    int exiting_ticks = 0;
    while (end.fault.verdict == Verdict::AC) {
        const size_t printed_before = end.prints.size();
        const bool ended = child.wait(kTick, end.prints);
        const size_t printed = end.prints.size() - printed_before;
        if (end.prints.size() > 2 * kKeptOutput)
            end.prints.erase(kKeptOutput, end.prints.size() - 2 * kKeptOutput);

        answers.read_more(received);
        // An exiting process shows no memory use. Its peak comes a moment later, with its status.
        const size_t memory = child.peak_memory();
        if (memory == 0 && !ended && ++exiting_ticks < kMaxExitingTicks) continue;

        const bool progressed = read_greeting(received, end) || received.size() >= sizeof(Answer);
        if (end.loaded && end.names.empty()) return {no_solution(*solution.problem), false, 0, {}, {}};
        // Before the new answers are taken, since any of their cases may be the one that used too much.
        if (memory > solution.limits.memory_bytes) {
            end.fault = {Verdict::MLE, text("it used more than {} MiB", solution.limits.memory_bytes / kMiB)};
            break;
        }
        const size_t arrived = end.loaded ? received.size() / sizeof(Answer) : 0;
        if (end.answered + arrived > count) {
            end.answered = count - 1;
            end.fault = {Verdict::RE, "it gave more answers than there are cases"};
            break;
        }
        for (size_t i = 0; i < arrived && wanted(first + end.answered); ++i) {
            Answer answer{};
            std::memcpy(&answer, &received[i * sizeof answer], sizeof answer);
            on_answer(first + end.answered++, answer);
        }
        received.erase(0, arrived * sizeof(Answer));

        if (end.answered == count || !wanted(first + end.answered)) break;
        if (ended) {
            end.fault = read_run_fault(*solution.program.language, end.prints, child.ending());
        } else if (progressed) {
            meter.start_case(child);
        } else {
            end.fault = meter.tick(child, printed, solution.limits, end.loaded ? 0 : kLoadSeconds);
        }
    }
    return end;
}

}  // namespace judge
