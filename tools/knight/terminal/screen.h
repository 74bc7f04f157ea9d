// A report that stays within the terminal's window, so that its first line never scrolls away.
#pragma once

#include <string>
#include <vector>

#include "tools/knight/terminal/terminal.h"

namespace knight {

struct Part {
    std::string text;
    bool is_detail = false;
};

// What is too much goes in this order: the details, the empty lines, the end. Long lines break between words,
// but those of code are cut.
std::string fitted(const std::vector<Part>& parts, WindowSize window);

// Clears the window, and leaves its last rows free for the progress and a closing line.
void redraw(const std::vector<Part>& parts);

}  // namespace knight
