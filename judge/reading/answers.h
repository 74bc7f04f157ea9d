// Numbers as people write them, and files of answers, one a line.
#pragma once

#include <optional>
#include <string_view>

#include "judge/reading/files.h"

namespace judge {

// Takes nan and inf, a leading plus, and a decimal comma that cannot be a thousands separator.
std::optional<double> parse_number(std::string_view field);

// Tells a damaged row of data from a title.
bool begins_with_number(std::string_view line);

// Short enough to quote in a message.
std::string excerpt(std::string_view line);

class AnswerReader {
public:
    explicit AnswerReader(const fs::path& path) : path_(path), lines_(path) {}

    std::optional<double> next();
    size_t line_number() const { return lines_.line_number(); }
    size_t title_lines() const { return title_lines_; }

private:
    fs::path path_;
    LineReader lines_;
    size_t title_lines_ = 0;
    bool seen_data_ = false;
};

}  // namespace judge
