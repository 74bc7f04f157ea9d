// Files of answers, one a line.
#pragma once

#include "judge/cases/cases.h"

namespace knight {

using namespace judge;

// Tells a damaged row of data from a title.
bool begins_with_number(std::string_view line);

class AnswerReader {
public:
    explicit AnswerReader(const fs::path& path) : path_(path), lines_(path) {}

    std::optional<Number> next();
    size_t line_number() const { return lines_.line_number(); }
    size_t title_lines() const { return title_lines_; }

private:
    fs::path path_;
    LineReader lines_;
    size_t title_lines_ = 0;
    bool seen_data_ = false;
};

}  // namespace knight
