// The build cache has one folder an entry, named by a hash of all that went into it.
#pragma once

#include "judge/system/process.h"

namespace judge {

uint64_t hash_of(std::string_view bytes);
// Of a file, or of the names in a folder and what they hold down to that depth.
uint64_t hash_of_path(const fs::path& path, int depth);

// Holds the entry's lock: while it exists, no other run builds or evicts that entry.
class CacheEntry {
public:
    CacheEntry(const fs::path& cache, uint64_t key);
    // The folder of a finished build whose files are unchanged, or else of a new one; nothing if that fails.
    // `build` fills an empty folder, and lists the files that it read as a Makefile rule in "depends" there.
    std::optional<fs::path> ensure(const std::function<bool(const fs::path&)>& build) const;

private:
    fs::path home_;  // of its builds
    Descriptor lock_;
};

// Removes the least recently used builds beyond those bounds, except any that another run is using.
void trim_cache(const fs::path& cache, size_t max_entries = 200, size_t max_bytes = 1024 * kMiB);
// With the usual bounds, and at most every few seconds, since it looks at every file of the cache.
void trim_cache_now_and_then(const fs::path& cache);

}  // namespace judge
