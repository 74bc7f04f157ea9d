#include "tools/knight/output/unified_diff.h"

#include "judge/system/text.h"
#include "tools/coach/edits/line_diff.h"

namespace knight {

using judge::text;

namespace {

constexpr size_t kContext = 3;

// In C's quotes where patch would otherwise misread it.
std::string header_name(std::string_view name) {
    std::string escaped;
    for (const unsigned char c : name)
        escaped += c < ' ' || c == 0x7F || c == '"' || c == '\\' ? text("\\{:03o}", c) : std::string(1, c);
    return escaped == name && !judge::has(name, ' ') ? escaped : '"' + escaped + '"';
}

std::string marked(char mark, std::string_view line) {
    return text("{}{}{}", mark, line, line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
}

// An empty range is named by the line before it.
std::string range(size_t first, size_t count) { return text("{},{}", first + (count > 0), count); }

}  // namespace

std::string unified_diff(std::string_view name, std::string_view old_bytes, std::string_view new_bytes) {
    const coach::Lines lines = coach::lines_of(old_bytes);
    const std::vector<coach::Hunk> edits = coach::hunks_between(lines, coach::lines_of(new_bytes));
    std::string diff = edits.empty() ? "" : text("--- {0}\n+++ {0}\n", header_name(name));
    size_t added = 0;
    size_t removed = 0;
    for (auto edit = edits.begin(); edit != edits.end();) {
        const size_t first = edit->at - std::min(edit->at, kContext);
        const size_t new_first = first + added - removed;
        std::string body;
        size_t next = first;
        for (; edit != edits.end() && edit->at <= next + 2 * kContext; ++edit) {
            while (next < edit->at) body += marked(' ', lines[next++]);
            while (next < edit->at + edit->removed) body += marked('-', lines[next++]);
            for (const std::string_view line : edit->added) body += marked('+', line);
            added += edit->added.size();
            removed += edit->removed;
        }
        const size_t end = std::min(next + kContext, lines.size());
        while (next < end) body += marked(' ', lines[next++]);
        diff += text("@@ -{} +{} @@\n{}", range(first, end - first),
                     range(new_first, end + added - removed - new_first), body);
    }
    return diff;
}

}  // namespace knight
