// A driver that loads one variant of a file after another, and answers each case when it is asked.
#pragma once

#include "judge/run/protocol.h"

namespace judge {

// It belongs to the thread that made it, with which its process dies.
class VariantRunner {
public:
    // Its program comes from build_variants().
    explicit VariantRunner(const Solution& solution);
    ~VariantRunner();

    // The next answer comes from a fresh load of that variant.
    void select(size_t variant);

    // NaN after a crash. Nothing when it does not load, or passes a limit such as that many seconds of CPU
    // time.
    std::optional<Answer> answer(Input input, double seconds);

private:
    struct Driver;

    const Solution& solution_;
    std::unique_ptr<Driver> driver_;  // started again when a variant has taken it down
    size_t variant_ = 0;
    bool must_unload_ = false;
};

}  // namespace judge
