#include "judge/run/run.h"

namespace judge {
namespace {

constexpr size_t kOutputLimit = 32 * kMiB;
constexpr size_t kMuchOutput = size_t{64} << 10;
constexpr double kTimeFactorWhilePrinting = 3;
constexpr size_t kTicksALook = 4;  // at the whole process group, which costs more than the rest
constexpr double kSecondsALook = kTicksALook * Meter::kTickMilliseconds / 1000.0;

}  // namespace

Fault Limits::check_memory(size_t used) const {
    return used > memory_bytes ? Fault{Verdict::MLE, text("it used more than {} MiB", memory_bytes / kMiB)}
                               : Fault{};
}

Fault Meter::tick(const Child& child, size_t printed, const Limits& limits) {
    cpu_ = child.cpu_seconds() - cpu_at_start_ + children_cpu_;
    if (++ticks_ % kTicksALook == 0) {
        const GroupUsage group = child.group_usage();
        if (Fault fault = limits.check_memory(group.children_bytes)) return fault;
        if (!children_at_start_) children_at_start_ = group.children_seconds;
        children_cpu_ = group.children_seconds - *children_at_start_;
        if (cpu_ - cpu_at_last_look_ < kSecondsALook / 2 && !group.is_busy) idle_ += kSecondsALook;
        cpu_at_last_look_ = cpu_;
    }
    printed_ += printed;
    if (printed > 0) cpu_at_last_print_ = cpu_;

    // Printing is slow, and must not turn a right solution into a slow one.
    const bool still_printing = printed_ > kMuchOutput && cpu_at_last_print_ > cpu_ / 2;
    const bool out_of_time =
        cpu_ > allowance_ + limits.cpu_seconds * (still_printing ? kTimeFactorWhilePrinting : 1);
    if (printed_ > kOutputLimit || (out_of_time && still_printing))
        return {Verdict::OLE, "it printed without end"};
    if (out_of_time) return {Verdict::TLE, text("no answer after {:g} s of CPU time", limits.cpu_seconds)};
    if (idle_ > allowance_ + limits.idle_seconds)
        return {Verdict::TLE, text("asleep or waiting for more than {:g} s", limits.idle_seconds)};
    return {};
}

}  // namespace judge
