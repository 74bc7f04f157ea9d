// How large the build cache may grow.
#pragma once

#include "judge/system/files.h"

namespace knight {

// Removes the least recently used builds beyond those bounds, except any that another run is using.
void trim_cache(const judge::fs::path& cache, size_t max_entries = 200,
                size_t max_bytes = 1024 * judge::kMiB);

// With the usual bounds, and at most every few seconds, since it looks at every file of the cache.
void trim_cache_now_and_then(const judge::fs::path& cache);

}  // namespace knight
