// The build cache: one folder an entry, named by a hash of all that went into it.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "judge/process/resources.h"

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

    const fs::path& folder() const { return folder_; }

    // Calls `build` in the emptied folder, unless a build has finished there and the files that it read are
    // unchanged. `build` lists those in a Makefile rule in the file "depends", and returns whether it worked.
    bool ensure(const std::function<bool()>& build);

private:
    void evict_others() const;

    CacheBounds bounds_;
    fs::path folder_;
    Lock lock_;
};

}  // namespace judge
