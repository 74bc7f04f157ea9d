// Reading and writing text files, within size limits.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

#include "judge/system/text.h"

namespace judge {

namespace fs = std::filesystem;

constexpr size_t kMiB = size_t{1} << 20;
constexpr size_t kMaxSourceBytes = kMiB;
constexpr size_t kMaxDataBytes = 256 * kMiB;

// Reads a text file in constant memory. A BOM is dropped; LF, CRLF and CR each end a line.
class LineReader {
public:
    explicit LineReader(const fs::path& path, size_t max_bytes = kMaxDataBytes);
    // The line is valid until the next call.
    std::optional<std::string_view> next();
    size_t line_number() const { return line_number_; }

private:
    bool refill();

    fs::path path_;
    size_t max_bytes_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    std::string buffer_;
    size_t start_ = 0;
    size_t bytes_read_ = 0;
    size_t line_number_ = 0;
    bool after_cr_ = false;
};

// The whole of a small text file, each line ended by LF.
std::string read_text(const fs::path& path, size_t max_bytes = kMaxSourceBytes);
// Empty when the file cannot be read.
std::string read_bytes(const fs::path& path);
// Never replaces a file that exists.
void write_new_file(const fs::path& path, std::string_view content);
// None when it is no folder.
std::vector<fs::path> sorted_entries(const fs::path& folder);

}  // namespace judge
