// Every candidate carries the whole text, so a long one is searched without what it does not need.
#pragma once

#include "tools/coach/syntax/dialect.h"

namespace coach {

// A text without some of its lines.
struct Abridged {
    std::string whole;
    std::string text = whole;
    std::vector<int> line_numbers = {};  // in the whole text, of each line; none when all are there

    // Where a line of the whole text is here; 0 if it was left out.
    int own_line(int line) const;
    // The whole text, with the changes that make `changed` of this one.
    std::string restored(const std::string& changed) const;
};

// Without what is out of reach, and without long comments. A short text stays whole, since a fix may need a
// function that is never called.
Abridged abridge(const std::string& text, const Dialect& dialect, const std::string& entry);

}  // namespace coach
