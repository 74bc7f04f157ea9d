#include "tools/knight/terminal/screen.h"

namespace knight {

using namespace judge;

namespace {

constexpr size_t kFreeRows = 2;

void add_rows(std::string line, size_t columns, Strings& rows) {
    const bool is_code = line.find("│") != line.npos;
    const std::string indent(std::min(line.find_first_not_of(' '), columns / 4) + 2, ' ');
    for (size_t end = 0; (end = bytes_within(line, columns)) < line.size();) {
        const size_t space = line.rfind(' ', end);
        if (is_code) return rows.push_back(line.substr(0, end) + styled("", "0"));
        if (space != line.npos && space > indent.size()) end = space;
        rows.push_back(line.substr(0, end));
        line = indent + std::string(trim(std::string_view(line).substr(end)));
    }
    rows.push_back(line);
}

}  // namespace

std::string fitted(const std::vector<Part>& parts, WindowSize window) {
    Strings rows;
    for (const bool has_details : {true, false}) {
        rows.clear();
        for (const Part& part : parts) {
            for (const std::string& line : split(part.is_detail && !has_details ? "" : part.text, '\n'))
                add_rows(line, window.columns, rows);
        }
        if (rows.size() <= window.rows) break;
    }
    if (rows.size() > window.rows) std::erase(rows, "");
    if (rows.size() > window.rows) {
        rows.resize(window.rows);
        rows.back() = "  ...";
    }
    return join(rows, "\n") + "\n";
}

void redraw(const std::vector<Part>& parts) {
    const WindowSize window = window_size();
    print("\x1b[H\x1b[2J" + fitted(parts, {window.rows - kFreeRows, window.columns}));
}

}  // namespace knight
