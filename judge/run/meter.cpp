#include "judge/run/run.h"

namespace judge {

constexpr size_t kOutputLimit = 32 * kMiB;
constexpr size_t kMuchOutput = size_t{64} << 10;
constexpr double kTimeWhilePrinting = 3;
constexpr size_t kTicksALook = 4;  // at the whole process group, which costs more than the rest
constexpr double kSecondsALook = kTicksALook * Meter::kTickMilliseconds / 1000.0;

Fault Limits::check_memory(size_t used) const {
    if (used <= memory_bytes) return {};
    return {Verdict::MLE, text("it used more than {} MiB", memory_bytes / kMiB)};
}

Fault Meter::tick(const Child& child, size_t newly_printed, const Limits& limits) {
    cpu = child.cpu_seconds() - cpu_at_start + children_cpu;
    if (++ticks % kTicksALook == 0) {
        const GroupUsage group = child.group_usage();
        if (Fault fault = limits.check_memory(group.children_bytes)) return fault;
        if (!children_at_start) children_at_start = group.children_seconds;
        children_cpu = group.children_seconds - *children_at_start;
        if (cpu - cpu_at_last_look < kSecondsALook / 2 && !group.is_busy) idle += kSecondsALook;
        cpu_at_last_look = cpu;
    }
    printed += newly_printed;
    if (newly_printed > 0) cpu_at_last_print = cpu;

    // Printing is slow, and must not turn a right solution into a slow one.
    const bool printing = printed > kMuchOutput && cpu_at_last_print > cpu / 2;
    const bool out_of_time = cpu > allowance + limits.cpu_seconds * (printing ? kTimeWhilePrinting : 1);
    if (printed > kOutputLimit || (out_of_time && printing)) return {Verdict::OLE, "it printed without end"};
    if (out_of_time) return {Verdict::TLE, text("no answer after {:g} s of CPU time", limits.cpu_seconds)};
    if (idle > allowance + limits.idle_seconds)
        return {Verdict::TLE, text("asleep or waiting for more than {:g} s", limits.idle_seconds), "idle"};
    return {};
}

}  // namespace judge
