#include "tools/coach/search/abridged.h"

#include "tools/coach/edits/line_diff.h"
#include "tools/coach/syntax/reach.h"

namespace coach {
namespace {

constexpr size_t kLongText = 200;  // lines
constexpr size_t kLongComment = 20;

// For each line, whether it can go.
class Cuts {
public:
    Cuts(const std::string& text, const Dialect& dialect) : text_(text), dialect_(dialect) {}

    // The lines that hold those bytes, if they hold nothing else but space or a line comment.
    void cut_lines_of(size_t begin, size_t end) {
        const size_t start = line_start(text_, begin);
        const std::string_view after = trim(text_.substr(end, text_.find('\n', end) - end));
        if (trim(text_.substr(start, begin - start)).empty() &&
            (after.empty() || after.starts_with(dialect_.comment)))
            std::fill(is_cut_.begin() + line_at(begin), is_cut_.begin() + line_at(end) + 1, true);
    }

    // The space between two tokens holds directives too, and those stay.
    void cut_comments_in(size_t begin, size_t end) {
        if (line_at(end) - line_at(begin) < kLongComment) return;
        for (size_t line = line_at(begin) + (begin > 0); line < line_at(end); ++line) {
            const std::string_view words = trim(lines_[line]);
            const bool is_directive = words.starts_with('#') && dialect_.comment != "#";
            is_cut_[line] = is_cut_[line] || (!is_directive && words.find("/*") == words.npos &&
                                              words.find("*/") == words.npos);
        }
    }

    bool is_cut(size_t line) const { return is_cut_[line]; }

private:
    size_t line_at(size_t offset) const {
        const auto starts_by_then = [&](std::string_view line) {
            return line.data() <= text_.data() + offset;
        };
        return std::ranges::partition_point(lines_, starts_by_then) - lines_.begin() - 1;
    }

    const std::string_view text_;
    const Dialect& dialect_;
    const Lines lines_ = lines_of(text_);
    std::vector<bool> is_cut_ = std::vector<bool>(lines_.size());
};

}  // namespace

Abridged abridge(const std::string& text, const Dialect& dialect, const std::string& entry) {
    const Lines lines = lines_of(text);
    if (lines.size() < kLongText) return {text};
    const Tokens tokens(text, dialect);
    Cuts cuts(text, dialect);
    for (const Range range : out_of_reach(tokens, outline_of(tokens, text, dialect), dialect, entry))
        cuts.cut_lines_of(tokens[range.first].begin, tokens[range.last - 1].end());
    for (int i = 0; i <= tokens.size(); ++i)
        cuts.cut_comments_in(i > 0 ? tokens[i - 1].end() : 0, tokens[i].begin);

    Abridged abridged{text, ""};
    bool is_in_cut = false;  // which takes the empty lines after it along
    for (size_t i = 0; i < lines.size(); ++i) {
        is_in_cut = cuts.is_cut(i) || (is_in_cut && trim(lines[i]).empty());
        if (is_in_cut) continue;
        abridged.text += lines[i];
        abridged.line_numbers.push_back(static_cast<int>(i) + 1);
    }
    return abridged;
}

int Abridged::own_line(int line) const {
    if (line_numbers.empty()) return line;
    const auto found = std::ranges::find(line_numbers, line);
    return found == line_numbers.end() ? 0 : static_cast<int>(found - line_numbers.begin()) + 1;
}

std::string Abridged::restored(const std::string& changed) const {
    if (line_numbers.empty()) return changed;
    const Lines all = lines_of(whole);
    Strings lines(all.begin(), all.end());
    for (const Hunk& hunk : hunks_between(lines_of(text), lines_of(changed))) {
        for (size_t i = 0; i < hunk.removed; ++i) lines[line_numbers[hunk.at + i] - 1].clear();
        // New lines follow the one before them, since what was left out may come between two.
        const bool follows = hunk.removed == 0 && hunk.at > 0;
        std::string& line = lines[line_numbers[hunk.at - follows] - 1];
        line.insert(follows ? line.size() : 0, join(hunk.added, ""));
    }
    return join(lines, "");
}

}  // namespace coach
