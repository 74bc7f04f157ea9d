#include "judge/reading/case_reader.h"

#include <algorithm>
#include <utility>

#include "judge/reading/answers.h"
#include "judge/reading/case_builder.h"
#include "judge/reading/case_fields.h"
#include "judge/reading/case_names.h"
#include "judge/text.h"

namespace judge {
namespace {

bool is_number(std::string_view field) { return parse_number(field).has_value(); }

// A row of a Markdown table. An empty first cell keeps its place.
std::string_view inside_borders(std::string_view line) {
    line = trim(line.substr(1));
    return line.substr(0, line.size() - line.ends_with('|'));
}

class CaseReader {
public:
    CaseReader(const Problem& problem, Cases& cases) : problem_(problem), builder_(problem, cases) {
        for (size_t i = 0; i < arity(); ++i) by_position_.push_back(static_cast<int>(i));
        by_position_.push_back(kExpected);
    }

    void read(std::string_view line) {
        const bool continues_explanation = std::exchange(in_explanation_, false);
        if (line.starts_with('|')) line = inside_borders(line);
        if (begins_with_number(line)) return read_row(line);
        if (trim(line, "|-: ").empty()) return;
        if (seen_data_ && has_label_columns_) return read_row(line);
        split_words(line, fields_);
        if (fields_.empty()) return;
        in_explanation_ = fold_name(fields_[0]) == "explanation";
        if (in_explanation_ || is_label() || take_header(line) || read_named(line, 0)) return;
        if ((in_explanation_ = continues_explanation)) return;
        if (has_label_columns_) return read_row(line);
        const bool is_comment = fields_[0].starts_with('#') || fields_[0].starts_with("//");
        if (!is_comment && read_after_label(line)) return;
        if (seen_data_ || !header_.empty() || (!is_comment && looks_like_data()))
            fail("cannot read {} as a case", excerpt(line));
    }

    void finish() const {
        require_no_open_case();
        if (!builder_.has_added()) fail("no case found; a case is {}", names());
    }

private:
    size_t arity() const { return problem_.arity(); }

    std::string names() const { return problem_.parameter_names(); }

    // The lines that the site puts between examples.
    bool is_label() const {
        const std::string words = fold_name(join(fields_, " "));
        return (fold_name(fields_[0]) == "example" && fields_.size() <= 2) || words == "input" ||
               words == "use testcase";
    }

    // A row whose first value alone is mistyped, or that has a word before it, is no title.
    bool looks_like_data() const {
        const size_t enough = std::max<size_t>(arity(), 3) - 1;
        const auto is_any_number = [](std::string_view field, int) { return is_number(field); };
        const auto run = std::search_n(fields_.begin(), fields_.end(), enough, 0, is_any_number);
        const size_t numbers = std::find_if_not(run, fields_.end(), is_number) - run;
        return numbers > enough || (numbers == enough && fields_.size() == enough + 1);
    }

    bool take_header(std::string_view line) {
        const bool has_number = std::any_of(fields_.begin(), fields_.end(), is_number);
        if (line.find_first_of(has_number ? "=:" : "=") != line.npos) return false;
        const auto roles = read_header(problem_, line);
        if (!roles) return false;
        header_ = *roles;
        has_label_columns_ = header_[0] == kUnknown;
        return true;
    }

    // "Input: a = 1, b = 2", "a =" with its value on the next line, "Output: 3" or "method(1, 2)".
    bool read_named(std::string_view line, size_t start) {
        const std::string first = fold_name(fields_[start]);
        if (first == "input" || first == fold_name(problem_.method)) {
            if (++start == fields_.size()) return false;
            if (is_number(fields_[start])) {
                read_row(line.substr(fields_[start].data() - line.data()));
                return true;
            }
        }
        const int role = role_of(problem_, fields_[start]);
        const bool has_value = fields_.size() == 1 || std::any_of(fields_.begin(), fields_.end(), is_number);
        const bool assigns = has_value && line.find_first_of("=:") != std::string_view::npos;
        if (role == kUnknown || (!seen_data_ && (role < 0 || !assigns))) return false;
        for (size_t i = start; i < fields_.size(); ++i) {
            if (awaited_ != kUnknown) {
                store(std::exchange(awaited_, kUnknown), fields_[i]);
            } else if ((awaited_ = role_of(problem_, fields_[i])) == kUnknown) {
                fail("{} is not one of {}", excerpt(fields_[i]), names());
            }
        }
        return true;
    }

    // "Case 1: a = 1, b = 2": a whole case after other words.
    bool read_after_label(std::string_view line) {
        std::vector<size_t> assigned;
        for (size_t i = 0; i + 1 < fields_.size(); ++i) {
            if (role_of(problem_, fields_[i]) >= 0 && is_number(fields_[i + 1])) assigned.push_back(i);
        }
        if (assigned.size() < arity()) return false;
        for (size_t i = 0; i < assigned[0]; ++i) {
            if (const int role = role_of(problem_, fields_[i]); role == kExpected || role == kOutput)
                fail("{} must follow the input", excerpt(fields_[i]));
        }
        return read_named(line, assigned[0]);
    }

    void read_row(std::string_view line) {
        split_columns(line, fields_);
        while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
        if (fields_.empty()) return;
        if (!header_.empty() && fields_.size() > 1) return store_row(header_);

        fields_.erase(fields_.begin(),
                      std::find_if(fields_.begin(), fields_.end(), [](auto f) { return !f.empty(); }));
        if (std::find(fields_.begin(), fields_.end(), "") != fields_.end()) fail("a value is empty");
        if (fields_.size() < arity() || (fields_.size() == 1 && !is_number(fields_[0]))) {
            split_words(line, fields_);
        }
        if (fields_.size() != 1) return store_row(by_position_);
        const int role = std::exchange(awaited_, kUnknown);
        store(role != kUnknown ? role : static_cast<int>(builder_.first_missing()), fields_[0]);
    }

    void store_row(const std::vector<int>& roles) {
        require_no_open_case();
        if (fields_.size() < arity() || fields_.size() > roles.size()) {
            fail("found {} values; a case is {}, and perhaps the expected answer", fields_.size(), names());
        }
        fields_.resize(roles.size());
        std::string_view expected;
        for (size_t i = 0; i < roles.size(); ++i) {
            if (roles[i] >= 0) store(roles[i], fields_[i]);
            if (roles[i] == kExpected || (roles[i] == kPerhapsExpected && is_number(fields_[i])))
                expected = fields_[i];
        }
        if (!expected.empty()) store(kExpected, expected);
    }

    void store(int role, std::string_view field) {
        seen_data_ = true;
        // The site shows a wrong answer's Output, and then what was Expected.
        const bool corrects = std::exchange(last_stored_, role) == kOutput && role == kExpected;
        role >= 0 ? builder_.set(role, field) : builder_.set_expected(field, corrects);
    }

    void require_no_open_case() const {
        if (awaited_ != kUnknown) fail("a name has no value after it");
        builder_.require_no_open_case();
    }

    const Problem& problem_;
    CaseBuilder builder_;
    Fields fields_;
    std::vector<int> header_;
    std::vector<int> by_position_;
    int awaited_ = kUnknown;  // the name whose value comes next
    int last_stored_ = kUnknown;
    bool has_label_columns_ = false;  // the first column is none of ours, so rows may begin with text
    bool seen_data_ = false;
    bool in_explanation_ = false;  // a statement's paragraph of prose, which ends at an empty line or a case
};

}  // namespace

void read_case_file(const Problem& problem, const fs::path& path, Cases& cases) {
    CaseReader reader(problem, cases);
    LineReader lines(path);
    for (bool more = true; more;) {
        const auto line = lines.next();
        more = line.has_value();
        try {
            more ? reader.read(*line) : reader.finish();
        } catch (const Error& error) {
            fail("{}:{}: {}", path.string(), std::max<size_t>(lines.line_number(), 1), error.what());
        }
    }
}

void read_case_text(const Problem& problem, std::string_view typed, Cases& cases) {
    CaseReader reader(problem, cases);
    try {
        for (const std::string& line : split(typed, '\n')) reader.read(trim(line));
        reader.finish();
    } catch (const Error& error) {
        fail("case {}: {}", excerpt(typed), error.what());
    }
}

}  // namespace judge
