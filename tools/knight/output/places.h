// Places in the user's file: marked for people, and as a compiler writes them, for editors.
#pragma once

#include "tools/knight/output/judged.h"

namespace knight {

// "FILE:LINE:COLUMN: error: message", and a newline. Columns count from 1.
std::string error_line(const Source& source, int line, size_t column, std::string_view message);

// The first few, each once.
std::vector<int> line_numbers_of(const std::vector<coach::Span>& places);

// The lines with the line before each, and their spans marked.
std::string marked_lines(const std::string& code, const std::vector<coach::Span>& places);

}  // namespace knight
