// The build cache: one folder an entry, named by a hash of all that went into it.
#pragma once

#include <functional>

#include "judge/system/process.h"

namespace judge {

uint64_t hash_of(std::string_view bytes);
uint64_t hash_of_folder(const fs::path& folder);

struct CacheBounds {
    size_t entries = 200;
    size_t bytes = 1024 * kMiB;
};

// Holds the entry's lock: while it exists, no other run builds or evicts that entry.
class CacheEntry {
public:
    CacheEntry(const fs::path& cache, uint64_t key, CacheBounds bounds = {});

    // Fills an empty folder, lists the files that it read as a Makefile rule in "depends" there, and says
    // whether it worked.
    using Build = std::function<bool(const fs::path& folder)>;

    // The folder of a finished build whose files are unchanged, or else of a new one. Nothing if that fails.
    std::optional<fs::path> ensure(const Build& build) const;

private:
    void evict_others() const;

    CacheBounds bounds_;
    fs::path home_;  // of its builds
    Descriptor lock_;
};

}  // namespace judge
