#include "tools/knight/output/places.h"

#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr size_t kMaxLines = 3;
constexpr size_t kCodeWidth = 100;

std::string shown_code(std::string_view code) { return printable(replace_all(code, "\t", "    ")); }

size_t width_of(std::string_view code) {
    const std::string shown = shown_code(code);
    return std::count_if(shown.begin(), shown.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string error_line(const Source& source, int line, size_t column, std::string_view message) {
    return text("{}:{}:{}: error: {}\n", printable(source.path.string()), line, column, printable(message));
}

std::vector<int> line_numbers_of(const std::vector<coach::Span>& places) {
    std::vector<int> lines;
    for (const coach::Span& place : places) {
        if (!has(lines, place.line) && lines.size() < kMaxLines) lines.push_back(place.line);
    }
    return lines;
}

std::string marked_lines(const std::string& code, const std::vector<coach::Span>& places) {
    const Strings lines = split(code, '\n');
    std::vector<int> numbers = line_numbers_of(places);
    std::erase_if(numbers, [&](int number) { return number > std::ssize(lines); });
    std::sort(numbers.begin(), numbers.end());
    std::string shown;
    int last_shown = 0;
    for (const int number : numbers) {
        const std::string_view line = lines[number - 1];
        std::string marks;
        size_t from = 0;  // a long line is shown from a little before its first mark
        for (const coach::Span& place : places) {
            if (place.line != number || place.length == 0 || place.column > line.size()) continue;
            if (marks.empty() && place.column > kCodeWidth - 30)
                from = line.rfind(' ', place.column - 30) + 1;
            if (place.column < from) continue;
            const size_t start = width_of(line.substr(from, place.column - from));
            const size_t width = std::max<size_t>(1, width_of(line.substr(place.column, place.length)));
            marks.resize(std::max(marks.size(), start + width), ' ');
            marks.replace(start, width, width, '^');
        }
        const auto row = [](int label, std::string_view part) {
            return text("  {:>4} │ {}{}\n", label, shown_code(part.substr(0, kCodeWidth)),
                        part.size() > kCodeWidth ? "..." : "");
        };
        if (last_shown > 0 && number > last_shown + 2) shown += "\n";
        if (number > last_shown + 1 && !trim(lines[number - 2]).empty())
            shown += row(number - 1, lines[number - 2]);
        shown += row(number, line.substr(from));
        if (!marks.empty()) shown += text("       │ {}\n", styled(marks.substr(0, kCodeWidth), "1;31"));
        last_shown = number;
    }
    return shown;
}

}  // namespace knight
