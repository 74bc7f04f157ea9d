#include "tools/coach/mistakes/copies.h"

#include <future>

#include "judge/system/confinement.h"

namespace coach {
namespace {

bool ends_alike(const Outcome& a, const Outcome& b) {
    return a.failed == b.failed && a.fault.verdict == b.fault.verdict && a.fault.line == b.fault.line;
}

bool answers_alike(const Outcome& a, const Outcome& b) {
    return ends_alike(a, b) && std::ranges::equal(a.answers, b.answers, is_same);
}

}  // namespace

Control control_for_copies(const Solution& solution, const Cases& cases) {
    if (const std::string missing = Confinement::missing(); !missing.empty())
        return {text("edited copies run only confined, and {} is not available on this machine", missing)};

    const RunOptions collect{.compare = false, .one_process = true};
    Solution confined = solution;
    confined.program.is_confined = true;
    auto beside = std::async([&] { return run(within(kProbeSeconds, confined), cases, collect); });
    const Outcome free = run(within(kProbeSeconds, solution), cases, collect);
    if (free.fault && free.fault.verdict != Verdict::RE)  // a limit is not worth a second wait
        return free.answered() == 0 ? Control{}
                                    : control_for_copies(solution, cases.slice(0, free.answered()));
    Outcome held = beside.get();
    if (held.fault.verdict == Verdict::TLE)
        held = run(confined, cases, collect);  // that limit was a short one
    if (answers_alike(free, held)) return {"", {free.answers.data(), free.answers.data() + free.answered()}};

    // What varies from run to run anyway is not the confinement's doing.
    const Outcome again = run(solution, cases, collect);
    if (!ends_alike(free, again) || (ends_alike(free, held) && !answers_alike(free, again))) return {};
    return {
        "edited copies run under confinement, and there the file itself behaves differently. They cannot "
        "change files outside their temporary folder, signal other programs or use the network"};
}

}  // namespace coach
