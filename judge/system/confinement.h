// What holds a process that runs code which the user did not write. docs/development/architecture.md has the
// reasons.
#pragma once

#include <linux/filter.h>

#include "judge/system/process.h"

namespace judge {

// The process and its children can write only in one folder, signal only themselves, and use no network.
class Confinement {
public:
    // What the kernel lacks for it, if anything.
    static std::string missing();

    explicit Confinement(const fs::path& folder);
    // In a new child, before exec: system calls only. Only the first `descriptors` outlive the exec.
    bool enter(int descriptors);

private:
    Descriptor ruleset_;
    std::vector<sock_filter> filter_;
};

}  // namespace judge
