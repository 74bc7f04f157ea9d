#include "tools/knight/cache_bounds.h"

#include "judge/build/build.h"

namespace knight {

using namespace judge;

namespace {

constexpr std::chrono::seconds kTrimInterval(20);

size_t bytes_in(const fs::path& folder) {
    size_t total = 0;
    std::error_code gone;  // another run may be at work in there
    for (fs::recursive_directory_iterator file(folder, gone); file != end(file); file.increment(gone)) {
        const size_t size = file->file_size(gone);
        if (!gone) total += size;
    }
    return total;
}

}  // namespace

void trim_cache(const fs::path& cache, size_t max_entries, size_t max_bytes) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
    for (const fs::path& entry : sorted_entries(cache)) {
        const std::string name = entry.filename();
        const bool is_ours = name.size() == 16 && name.find_first_not_of("0123456789abcdef") == name.npos;
        std::error_code gone;
        if (is_ours) newest_first.emplace(fs::last_write_time(entry, gone), entry);
    }
    size_t entries = 0;
    size_t bytes = 0;
    for (const auto& [last_used, entry] : newest_first) {
        bytes += bytes_in(entry);
        if (++entries > max_entries || bytes > max_bytes)
            discard_if_unused(cache, std::stoull(entry.filename(), nullptr, 16));
    }
}

void trim_cache_now_and_then(const fs::path& cache) {
    const auto now = fs::file_time_type::clock::now();
    std::error_code no_cache;
    const auto last_time = fs::last_write_time(cache / "lock", no_cache);
    if (no_cache || std::chrono::abs(now - last_time) < kTrimInterval) return;
    fs::last_write_time(cache / "lock", now, no_cache);
    trim_cache(cache);
}

}  // namespace knight
