#include "tools/knight/output/patch.h"

#include <numeric>

#include "tools/coach/edits/line_diff.h"
#include "tools/knight/inputs/documents.h"
#include "tools/knight/inputs/notebook.h"
#include "tools/knight/output/unified_diff.h"

namespace knight {

using namespace judge;
using coach::lines_of;

namespace {

// What becomes of one of the user's lines. New lines have no line ends.
struct LineFate {
    Strings above;
    bool is_removed = false;
    Strings below;
};

using LineFates = std::map<size_t, LineFate>;

// `places` are the lines of `before` that are the user's. What is added among the padding goes next to them.
LineFates changes_at(const std::vector<size_t>& places, const std::string& before, const std::string& after,
                     const std::string& margin = "") {
    const std::string ended = after.empty() || after.ends_with('\n') ? after : after + '\n';
    LineFates changes;
    for (const coach::Hunk& edit : coach::hunks_between(lines_of(before), lines_of(ended))) {
        const auto first = std::ranges::lower_bound(places, edit.at);
        const auto end = std::ranges::lower_bound(places, edit.at + edit.removed);
        for (auto place = first; place != end; ++place) changes[*place].is_removed = true;
        const bool follows =
            first == places.end() || (first == end && first != places.begin() && first[-1] + 1 == edit.at);
        Strings& added = follows ? changes[first[-1]].below : changes[*first].above;
        for (const std::string_view line : edit.added)
            added.push_back(text("{}{}", margin, line.substr(0, line.size() - 1)));
    }
    return changes;
}

std::string_view ending_of(std::string_view line) { return line.substr(line.find_last_not_of("\r\n") + 1); }

// New lines get the line end of their neighbour. A missing last line end stays missing.
Strings changed(Strings lines, const std::vector<size_t>& places, const LineFates& changes) {
    const bool is_unended = ending_of(lines.back()).empty();
    if (is_unended) lines.back() += lines.size() > 1 ? ending_of(lines[0]) : "\n";
    Strings result;
    for (size_t i = 0; i < lines.size(); ++i) {
        const auto found = changes.find(places[i]);
        const LineFate& change = found == changes.end() ? LineFate{} : found->second;
        const auto add = [&](const Strings& added) {
            for (const std::string& line : added) result.push_back(text("{}{}", line, ending_of(lines[i])));
        };
        add(change.above);
        if (!change.is_removed) result.push_back(lines[i]);
        add(change.below);
    }
    if (is_unended && !result.empty() && ending_of(result.back()) != result.back())
        result.back().resize(result.back().size() - ending_of(result.back()).size());
    return result;
}

// The lines that read_text sees, each with its own line end.
Strings raw_lines(std::string_view bytes) {
    Strings lines;
    for (; !bytes.empty(); bytes.remove_prefix(lines.back().size())) {
        const size_t end = std::min(bytes.find_first_of("\r\n"), bytes.size());
        lines.emplace_back(bytes.substr(0, end + (bytes.substr(end, 2) == "\r\n" ? 2 : 1)));
    }
    return lines;
}

// What keeps a line inside the quotes and list items that hold this opening fence.
std::string margin_of(std::string_view fence) {
    std::string margin;
    for (size_t i = 0; i < fence.find_first_of("`~"); ++i) {
        margin += fence[i] == '>' || fence[i] == '\t' ? fence[i] : ' ';
        if (fence[i] == '>' && fence[i + 1] != ' ' && fence[i + 1] != '\t') margin += ' ';
    }
    return margin;
}

[[noreturn]] void fail_as_stale(const fs::path& file) {
    fail("{} has changed since it was read", file.string());
}

size_t first_place(const fs::path& file, const std::string& before) {
    if (!is_document(file) && read_text(file) == before) return 0;
    for (const Excerpt& excerpt : is_document(file) ? excerpts_of(file) : std::vector<Excerpt>{}) {
        if (excerpt.text == before) return excerpt.first_line - 1;
    }
    fail_as_stale(file);
}

std::string changed_text(const fs::path& file, const std::string& bytes, const Rewrites& rewrites) {
    const std::string bom = bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(0, 3) : "";
    const Strings lines = raw_lines(std::string_view(bytes).substr(bom.size()));
    LineFates changes;
    for (const auto& [before, after] : rewrites) {
        const size_t first = first_place(file, before);
        std::vector<size_t> places(lines_of(before).size() - first);
        if (places.empty()) fail("{} holds no code to change", file.string());
        std::iota(places.begin(), places.end(), first);
        if (lines.size() <= places.back()) fail_as_stale(file);
        changes.merge(changes_at(places, before, after, first > 0 ? margin_of(lines[first - 1]) : ""));
    }
    std::vector<size_t> all(lines.size());
    std::iota(all.begin(), all.end(), 0);
    return bom + join(changed(lines, all, changes), "");
}

std::string changed_notebook(const fs::path& file, const std::string& before, const std::string& after) {
    const Notebook notebook = read_notebook(file);
    if (notebook.code != before || notebook.cells.empty()) fail_as_stale(file);
    std::vector<size_t> places;
    for (const Cell& cell : notebook.cells)
        places.insert(places.end(), cell.places.begin(), cell.places.end());
    const LineFates changes = changes_at(places, before, after);

    std::string bytes;
    size_t copied = 0;
    for (const Cell& cell : notebook.cells) {
        const Strings lines = changed(cell.lines, cell.places, changes);
        if (lines == cell.lines) continue;
        bytes += notebook.bytes.substr(copied, cell.begin - copied) + json_of(notebook, cell, lines);
        copied = cell.end;
    }
    return bytes + notebook.bytes.substr(copied);
}

}  // namespace

std::string in_users_file(const fs::path& file, const Rewrites& rewrites) {
    const std::string bytes = read_bytes(file);
    const auto& [before, after] = *rewrites.begin();  // a notebook has one text
    return unified_diff(
        file.string(), bytes,
        is_notebook(file) ? changed_notebook(file, before, after) : changed_text(file, bytes, rewrites));
}

}  // namespace knight
