// From the paths that were given to the sources that are judged.
#pragma once

#include "tools/knight/inputs/command_line.h"

namespace knight {

// An executable of no known language has the language without extensions, and no text.
Source read_source(const Kit& kit, const fs::path& file);

// The files of known languages directly in a folder.
std::vector<fs::path> sources_in(const Kit& kit, const fs::path& folder);

// The path itself or, for a folder, its files that are not hidden.
std::vector<fs::path> all_files_at(const fs::path& path, bool recursive);

bool is_source_or_document(const Kit& kit, const fs::path& file);

// The path itself or, for a folder, its sources and documents.
std::vector<fs::path> files_at(const Kit& kit, const fs::path& path, bool recursive);

// One source for a plain file. For a document, its blocks of code, each as the languages that it may be in.
struct Snippet {
    std::vector<Source> sources;
    int line = 0;           // 0 for a plain file
    std::string text = {};  // these two are of one without sources
    std::string obstacle = {};
};

std::vector<Snippet> snippets_of(const Kit& kit, const fs::path& file);

// A file of a folder that is neither a source nor a document, as a snippet without sources.
Snippet unknown_snippet(const fs::path& file);

}  // namespace knight
