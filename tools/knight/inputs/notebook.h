// The code cells of a Jupyter notebook, and where they stand in its JSON.
#pragma once

#include "judge/system/files.h"

namespace knight {

struct Cell {
    judge::Strings lines;        // as typed, each with its line end if it has one
    std::vector<size_t> places;  // of each line among those of Notebook::code, from 0

    size_t begin = 0;  // of its first JSON string in the file
    size_t end = 0;    // of its last
    bool is_list = false;
    std::map<std::string, std::string> spellings;  // each string as the file has it
};

struct Notebook {
    std::string bytes;
    std::string language;
    std::string code;         // padded to the lines of the file, with IPython's commands made harmless
    std::vector<Cell> cells;  // those that hold any code
};

Notebook read_notebook(const std::filesystem::path& file);

// What stands between the cell's `begin` and `end` when it has these lines, in the file's own layout.
std::string json_of(const Notebook& notebook, const Cell& cell, const judge::Strings& lines);

}  // namespace knight
