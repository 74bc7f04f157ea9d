#include "judge/system/files.h"

#include <cstring>
#include <fstream>
#include <sstream>

namespace judge {

constexpr size_t kChunkBytes = size_t{64} << 10;

static void check_size(const fs::path& path, size_t bytes, size_t max_bytes) {
    if (bytes > max_bytes) fail("{}: larger than the limit of {} MiB", path.string(), max_bytes / kMiB);
}

LineReader::LineReader(const fs::path& path, size_t max_bytes)
    : path_(path), max_bytes_(max_bytes), file_(std::fopen(path.c_str(), "rbe"), &std::fclose) {
    if (!file_) fail("{}: {}", path.string(), std::strerror(errno));
    if (fs::is_regular_file(path)) check_size(path, fs::file_size(path), max_bytes);
    refill();
    if (buffer_.starts_with("\xEF\xBB\xBF")) start_ = 3;
}

bool LineReader::refill() {
    buffer_.erase(0, start_);
    start_ = 0;
    const size_t kept = buffer_.size();
    if (kept > kMiB) fail("{}:{}: the line is longer than 1 MiB", path_.string(), line_number_ + 1);
    buffer_.resize(kept + kChunkBytes);
    const size_t added = std::fread(&buffer_[kept], 1, kChunkBytes, file_.get());
    if (std::ferror(file_.get())) fail("{}: {}", path_.string(), std::strerror(errno));
    buffer_.resize(kept + added);
    check_size(path_, bytes_read_ += added, max_bytes_);
    if (buffer_.find('\0', kept) != std::string::npos)
        fail("{}: holds zero bytes, as UTF-16 and binary files do; save it as UTF-8 text", path_.string());

    // Turns CRLF and CR into LF in place. A CRLF may straddle two chunks.
    if (after_cr_ || buffer_.find('\r', kept) != std::string::npos) {
        size_t end = kept;
        for (const char c : std::string_view(buffer_).substr(kept)) {
            if (c != '\n' || !after_cr_) buffer_[end++] = c == '\r' ? '\n' : c;
            after_cr_ = c == '\r';
        }
        buffer_.resize(end);
    }
    return added > 0;
}

std::optional<std::string_view> LineReader::next() {
    size_t end = buffer_.find('\n', start_);
    while (end == std::string::npos && refill()) end = buffer_.find('\n');
    if (start_ == buffer_.size()) return std::nullopt;
    const std::string_view line = std::string_view(buffer_).substr(start_, end - start_);
    start_ = std::min(buffer_.size(), start_ + line.size() + 1);
    ++line_number_;
    return line;
}

std::string read_text(const fs::path& path, size_t max_bytes) {
    LineReader reader(path, max_bytes);
    std::string whole;
    while (const auto line = reader.next()) whole.append(*line) += '\n';
    return whole;
}

std::string read_bytes(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void write_new_file(const fs::path& path, std::string_view content) {
    std::FILE* file = std::fopen(path.c_str(), "wbxe");
    const bool written = file && std::fwrite(content.data(), 1, content.size(), file) == content.size();
    if (!file || std::fclose(file) != 0 || !written) fail("{}: {}", path.string(), std::strerror(errno));
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    if (std::error_code absent; !fs::is_directory(folder, absent)) return {};
    std::vector<fs::path> entries(fs::directory_iterator(folder), fs::directory_iterator{});
    std::sort(entries.begin(), entries.end());
    return entries;
}

}  // namespace judge
