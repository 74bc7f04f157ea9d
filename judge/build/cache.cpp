#include "judge/build/cache.h"

#include <unistd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace judge {

constexpr std::chrono::seconds kTrimInterval(20);

// Each entry locks one byte of it.
static Descriptor lock_file(const fs::path& cache) {
    fs::create_directories(cache);
    return open_file(cache / "lock");
}

// The prerequisites in "target: a b\ c", with the escapes that gcc and clang write.
static std::vector<fs::path> dependencies_of(const fs::path& entry) {
    std::string rule = replace_all(read_bytes(entry / "depends"), "\\\n", " ");
    rule = replace_all(replace_all(rule, "$$", "$"), "\\#", "#");
    rule = replace_all(rule, "\\ ", std::string(1, '\0'));
    std::vector<fs::path> files;
    for (std::string name : split(trim(std::string_view(rule).substr(rule.find(':') + 1)), ' ')) {
        std::replace(name.begin(), name.end(), '\0', ' ');
        if (name.starts_with('/')) files.emplace_back(name);  // the others are the entry's own
    }
    return files;
}

static std::string fingerprint(const std::vector<fs::path>& files) {
    std::string hashes = "built";
    for (const fs::path& file : files) hashes += text(" {:x}", hash_of_path(file, 0));
    return hashes + '\n';
}

// Seals go first, so that a kill in mid-removal leaves nothing that looks whole.
static void discard(const fs::path& home) {
    std::error_code left_for_later;  // a stray compiler may be adding files
    for (const fs::path& folder : sorted_entries(home)) fs::remove(folder / "seal", left_for_later);
    fs::remove_all(home, left_for_later);
}

uint64_t hash_of(std::string_view bytes) {
    return bytes.data() == nullptr ? 0 : XXH64(bytes.data(), bytes.size(), 0);
}

uint64_t hash_of_path(const fs::path& path, int depth) {
    std::string content = read_bytes(path);
    for (const fs::path& entry : sorted_entries(path))
        content += text("{} {}", entry.filename().string(), depth > 0 ? hash_of_path(entry, depth - 1) : 0);
    return hash_of(content);
}

CacheEntry::CacheEntry(const fs::path& cache, uint64_t key)
    : home_(cache / text("{:016x}", key)), lock_(lock_file(cache)) {
    for (; !try_to_lock(lock_, key); usleep(5000)) stop_if_called_off();
}

std::optional<fs::path> CacheEntry::ensure(const std::function<bool(const fs::path&)>& build) const {
    // The seal is written last, so a build that was killed in mid-write has none, or half of one.
    for (const fs::path& folder : sorted_entries(home_)) {
        if (read_bytes(folder / "seal") != fingerprint(dependencies_of(folder))) continue;
        fs::last_write_time(home_, fs::file_time_type::clock::now());
        return folder;
    }
    discard(home_);
    fs::create_directory(home_);
    // No name is used twice, because the compiler of a run that was killed may still be writing under it.
    const fs::path folder = make_unique_folder(home_ / "build-");
    const auto started = fs::last_write_time(folder);
    if (!build(folder)) {
        discard(home_);
        return std::nullopt;
    }

    // A header saved during the build may not be the one that was compiled: use the result only this once.
    const std::vector<fs::path> files = dependencies_of(folder);
    const std::string seal = fingerprint(files);
    const auto is_settled = [&](const fs::path& file) {
        return fs::exists(file) && fs::last_write_time(file) < started;
    };
    if (std::all_of(files.begin(), files.end(), is_settled)) write_new_file(folder / "seal", seal);
    return folder;
}

static void discard_if_unused(const fs::path& cache, uint64_t key) {
    const Descriptor lock = lock_file(cache);
    if (try_to_lock(lock, key)) discard(cache / text("{:016x}", key));
}

static size_t bytes_in(const fs::path& folder) {
    size_t total = 0;
    std::error_code gone;  // another run may be at work in there
    for (fs::recursive_directory_iterator file(folder, gone); file != end(file); file.increment(gone)) {
        const size_t size = file->file_size(gone);
        if (!gone) total += size;
    }
    return total;
}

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

}  // namespace judge
