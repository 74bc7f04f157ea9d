// Judging again on every save.
#pragma once

#include "tools/knight/commands/judging.h"

namespace knight {

// The paths at which the files that this one includes or imports are, or would be if they existed.
std::vector<fs::path> files_used_by(const fs::path& file);

// Calls `judge` at once, and after each save with the files that it touches. A save cancels the call in
// progress.
using WatchedRun =
    std::function<void(const JudgeOptions& changed, const std::function<void()>& require_current)>;
[[noreturn]] void watch(const Kit& kit, const JudgeOptions& options, const WatchedRun& judge);

}  // namespace knight
