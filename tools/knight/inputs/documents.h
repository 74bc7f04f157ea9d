// The code inside Markdown write-ups and Jupyter notebooks.
#pragma once

#include "judge/system/files.h"

namespace knight {

namespace fs = std::filesystem;

// Notebooks keep their outputs, pictures included.
constexpr size_t kMaxDocumentBytes = 64 * judge::kMiB;

struct Excerpt {
    std::string language;  // the fence's first word or the notebook's language, in lower case; may be empty
    std::string text;      // padded with empty lines, so that its line numbers are those of the file
    int first_line;
    bool is_indented = false;  // and so not fenced, nor padded
};

bool is_notebook(const fs::path& file);
bool is_document(const fs::path& file);

// One for each block of code, or one of all the code cells.
std::vector<Excerpt> excerpts_of(const fs::path& file);

}  // namespace knight
