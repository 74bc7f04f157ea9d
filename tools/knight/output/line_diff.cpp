#include "tools/knight/output/line_diff.h"

#include "judge/system/text.h"

namespace knight {

using judge::text;

namespace {

constexpr size_t kContext = 3;

// A path of Myers' algorithm: how many old and new lines it has passed, and the shorter path that it extends.
struct Path {
    size_t old_count;
    size_t new_count;
    size_t parent;
};

// Row d has the furthest path of d edits for each number of removals among them. The last reaches the end.
std::vector<std::vector<Path>> search(const Lines& a, const Lines& b) {
    std::vector<std::vector<Path>> rows;
    for (size_t edits = 0;; ++edits) {
        rows.emplace_back();
        for (size_t removals = 0; removals <= edits; ++removals) {
            Path path{0, 0, 0};
            if (edits > 0) {
                const std::vector<Path>& above = rows[edits - 1];
                const bool adds = removals == 0 || (removals < edits && above[removals].old_count >
                                                                            above[removals - 1].old_count);
                const size_t parent = adds ? removals : removals - 1;
                path = {above[parent].old_count + !adds, above[parent].new_count + adds, parent};
            }
            auto& [i, j, parent] = path;
            while (i < a.size() && j < b.size() && a[i] == b[j]) ++i, ++j;
            rows.back().push_back(path);
            if (i == a.size() && j == b.size()) return rows;
        }
    }
}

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

Lines lines_of(std::string_view whole) {
    Lines lines;
    for (; !whole.empty(); whole.remove_prefix(lines.back().size()))
        lines.push_back(whole.substr(0, std::min(whole.find('\n'), whole.size()) + 1));
    return lines;
}

std::vector<Edit> edits_between(const Lines& old_lines, const Lines& new_lines) {
    const auto rows = search(old_lines, new_lines);
    std::vector<Edit> edits;  // from the last to the first
    for (size_t row = rows.size() - 1, column = rows.back().size() - 1; row > 0; --row) {
        const size_t parent = rows[row][column].parent;
        const Path& from = rows[row - 1][parent];
        const bool removes = parent != column;
        if (edits.empty() || edits.back().at != from.old_count + removes) edits.push_back({0, 0, {}});
        Edit& edit = edits.back();
        edit.at = from.old_count;
        edit.removed += removes;
        if (!removes) edit.added.insert(edit.added.begin(), new_lines[from.new_count]);
        column = parent;
    }
    return {edits.rbegin(), edits.rend()};
}

std::string unified_diff(std::string_view name, std::string_view old_bytes, std::string_view new_bytes) {
    const Lines lines = lines_of(old_bytes);
    const std::vector<Edit> edits = edits_between(lines, lines_of(new_bytes));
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
