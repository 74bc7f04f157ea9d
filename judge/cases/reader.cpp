// Gives each line to its grammar, and reads name = value.
#include "judge/cases/table.h"

namespace judge {

static bool is_number(std::string_view word) { return parse_number(word).has_value(); }

class Reader {
public:
    Reader(const Problem& problem, Cases& cases) : problem_(problem), builder_(problem, cases) {
        for (int role = 0; role < arity_; ++role)
            by_position_.roles.insert(by_position_.roles.end() - 1, role);
    }

    // `is_rest` says that a leading "Input" or method name has been taken off.
    void read(std::string_view line, bool is_rest = false) {
        if (!is_rest && line.starts_with('|')) line = line.substr(1, line.size() - 1 - line.ends_with('|'));
        const size_t digit = line.find_first_of("0123456789");
        const size_t remark = std::min(line.find(" # "), line.find(" // "));
        if (digit < remark) line = line.substr(0, remark);
        const bool has_label = !header_.roles.empty() && header_.roles[0] < 0 && !line.starts_with("# ");
        if (digit != line.npos && (has_label || digit == line.find_first_not_of(" \t,;\"'([+-.")))
            return read_numbers(line);

        const Cells words = words_of(line);
        if (trim(join(words, ""), "-").empty()) return;
        const std::string first = fold_name(words[0]);
        if (!is_rest && (first == "input" || first == fold_name(problem_.method))) {
            builder_.end_case();
            return read(trim(line.substr(line.find(words[0]) + words[0].size()), " *`:=\""), true);
        }
        if ((first == "example" && words.size() <= 2) || line == "Use Testcase") return builder_.end_case();
        if (first == "explanation") {
            in_prose_ = true;
            return;
        }

        // Among the cases, a comment is a header only if all its words are names.
        const bool is_comment = first.starts_with('#') || first.starts_with("//");
        const bool assigns = has(line, '=') || ((is_rest || has(line, ':')) && digit != line.npos);
        const auto unknown = std::ranges::count(words, kUnknown, [&](auto word) { return role(word); });
        if (is_comment && builder_.has_begun() && unknown > 1) return;
        const std::optional<Header> header = assigns ? std::nullopt : read_header(problem_, line, is_comment);
        if (header) header_ = *header;
        if (header || is_comment) return;
        if ((assigns || builder_.has_begun()) && read_named(words)) return;
        if (words.size() == 1 && role(first) >= 0 && role(first) < std::exchange(last_listed_, role(first)))
            fail("names on lines of their own must be in the order {}", names_);
        if (!in_prose_ || looks_like_a_case(line, words)) fail("cannot read {} as a case", excerpt(line));
    }

    void finish() {
        builder_.end_case();
        if (!builder_.has_begun()) fail("no case found; a case is {}", names_);
    }

private:
    int role(std::string_view word) const { return role_of(problem_, word); }

    void read_numbers(std::string_view line) {
        in_prose_ = false;
        const Header& header = header_.roles.empty() ? by_position_ : header_;
        split_cells(header_.roles.empty() ? trim(line, " \t,;") : line, cells_);
        while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
        if (cells_.size() == 1 || (std::ssize(cells_) < arity_ && !has(cells_, ""))) cells_ = words_of(line);
        const bool is_in_order =
            std::equal(by_position_.roles.begin(), by_position_.roles.end() - 1, header.roles.begin());
        if (cells_.size() == 1 && is_in_order) return builder_.add(cells_[0]);
        if (std::ssize(cells_) < arity_ || cells_.size() > header.roles.size())
            fail("found {} values; a case is {}, and perhaps its answer", cells_.size(), names_);
        require_clear_columns(header, cells_);
        read_row(header.roles, cells_, builder_);
    }

    // Names and values by turns. A whole case may come after a label, as in "Case 1: a = 1, b = 2".
    bool read_named(const Cells& words) {
        const auto is_pair = [&](auto name, auto value) {
            return role(name) != kUnknown && is_number(value);
        };
        const bool is_whole = std::ranges::count_if(words, [&](auto w) { return role(w) >= 0; }) >= arity_;
        auto word = words.size() == 1 ? words.begin() : std::ranges::adjacent_find(words, is_pair);
        if (word == words.end() || (word != words.begin() && !is_whole)) return false;
        if (role(*word) < 0 && is_whole) fail("{} must follow the input", excerpt(*word));
        if (role(*word) == kUnknown || (role(*word) < 0 && !builder_.has_begun())) return false;
        for (in_prose_ = false; word != words.end(); ++word) {
            if (role(*word) == kUnknown) fail("{} is not one of {}", excerpt(*word), names_);
            builder_.announce(role(*word));
            if (word + 1 != words.end()) builder_.add(*++word);
        }
        return true;
    }

    bool looks_like_a_case(std::string_view line, const Cells& words) const {
        const int length = std::max(arity_, 2);
        const auto is_one = [](std::string_view word, bool) { return is_number(word); };
        return 2 * std::ranges::count_if(words, is_number) > std::ssize(words) ||
               std::search_n(words.begin(), words.end(), length, true, is_one) != words.end() ||
               std::ranges::count(line, '=') >= length || ends_in_part_of_a_case(line, words);
    }

    // After a label it holds nothing but names and values: any after "Case 1", or else most of a case.
    bool ends_in_part_of_a_case(std::string_view line, Cells words) const {
        int given = 0;
        for (; words.size() > 1 && is_number(words.back()) && role(words.end()[-2]) >= 0; ++given)
            words.resize(words.size() - 2);
        const bool is_numbered = words.size() == 2 && is_number(words[1]) &&
                                 has(Strings{"case", "test", "example"}, fold_name(words[0]));
        return line.find_first_of(":=") != line.npos &&
               (is_numbered ? given > 0 : 2 * given > std::max(arity_, 2));
    }

    const Problem& problem_;
    const int arity_ = problem_.arity();
    const std::string names_ = join(problem_.parameter_names(), ", ");
    CaseBuilder builder_;
    Header header_;
    Header by_position_{{kExpected}};
    Cells cells_;
    int last_listed_ = 0;
    bool in_prose_ = true;  // in a title or an explanation
};

void read_case_file(const Problem& problem, const fs::path& path, Cases& cases) {
    Reader reader(problem, cases);
    LineReader lines(path);
    for (std::optional<std::string_view> line = ""; line;) {
        line = lines.next();
        try {
            line ? reader.read(*line) : reader.finish();
        } catch (const Error& error) {
            fail("{}:{}: {}", path.string(), std::max<size_t>(lines.line_number(), 1), error.what());
        }
    }
}

void read_case_text(const Problem& problem, std::string_view typed, Cases& cases) try {
    Reader reader(problem, cases);
    for (const std::string& line : split(replace_all(typed, "\\n", "\n"), '\n')) reader.read(trim(line));
    reader.finish();
} catch (const Error& error) {
    fail("case {}: {}", excerpt(typed), error.what());
}

}  // namespace judge
