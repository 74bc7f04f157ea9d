#include "judge/reading/case_reader.h"

#include <algorithm>
#include <utility>

#include "judge/reading/answers.h"
#include "judge/reading/case_builder.h"
#include "judge/reading/case_fields.h"
#include "judge/text.h"

namespace judge {
namespace {

// What a column or name stands for: a parameter's index, or one of these.
constexpr int kExpected = -1;
constexpr int kUnknown = -2;
constexpr int kPerhapsExpected = -3;

bool is_number(std::string_view field) { return parse_number(field).has_value(); }

class CaseReader {
public:
    CaseReader(const Problem& problem, Cases& cases) : problem_(problem), builder_(problem, cases) {
        for (size_t i = 0; i < arity(); ++i) by_position_.push_back(static_cast<int>(i));
        by_position_.push_back(kExpected);
    }

    void read(std::string_view line) {
        const bool continues_explanation = std::exchange(in_explanation_, false);
        if (begins_with_number(line) || (seen_data_ && has_label_columns_)) return read_row(line);
        split_words(line, fields_);
        if (fields_.empty()) return;
        in_explanation_ = fold_name(fields_[0]) == "explanation";
        if (in_explanation_ || is_label() || read_header(line) || read_named(line)) return;
        if ((in_explanation_ = continues_explanation)) return;
        if (has_label_columns_) return read_row(line);
        // A row whose first value alone is mistyped is no title.
        const bool mistyped = fields_.size() >= std::max<size_t>(arity(), 3) &&
                              std::all_of(fields_.begin() + 1, fields_.end(), is_number);
        if (seen_data_ || !header_.empty() || mistyped) fail("cannot read {} as a case", excerpt(line));
    }

    void finish() const {
        require_no_open_case();
        if (!builder_.has_added()) fail("no case found; a case is {}", names());
    }

private:
    size_t arity() const { return problem_.arity(); }

    std::string names() const { return problem_.parameter_names(); }

    int role_of(std::string_view word) const {
        const std::string name = fold_name(word);
        const auto is_name = [&](const std::string& other) { return fold_name(other) == name; };
        for (int i = 0; const Parameter& p : problem_.parameters) {
            if (is_name(p.name) || std::any_of(p.aliases.begin(), p.aliases.end(), is_name)) return i;
            ++i;
        }
        for (const char* stem : {"expect", "output", "ans", "result", "prob"}) {
            if (name.starts_with(stem) && !name.starts_with("problem")) return kExpected;
        }
        return kUnknown;
    }

    // The lines that stand between the examples of a statement.
    bool is_label() const {
        const std::string first = fold_name(fields_[0]);
        return (first == "example" && fields_.size() <= 2) || (first == "input" && fields_.size() == 1);
    }

    bool read_header(std::string_view line) {
        const bool has_number = std::any_of(fields_.begin(), fields_.end(), is_number);
        if (line.find_first_of(has_number ? "=:" : "=") != line.npos) return false;
        Fields columns;
        split_columns(trim(line, "# "), columns);
        std::vector<int> roles;
        for (const std::string_view column : columns) {
            roles.push_back(role_of(column.substr(0, column.find_first_of(" (["))));  // as in "k (moves)"
        }
        const size_t named = std::count_if(roles.begin(), roles.end(), [](int role) { return role >= 0; });
        if (named < arity() && (named < 2 || 2 * named < roles.size())) return false;
        for (int i = 0; const Parameter& parameter : problem_.parameters) {
            if (std::count(roles.begin(), roles.end(), i++) != 1) {
                fail("the header must name '{}' once; the columns are {}", parameter.name, names());
            }
        }
        if (std::count(roles.begin(), roles.end(), kExpected) > 1) fail("two columns hold expected values");
        header_ = roles;
        // As without a header, a number in a last, extra column is the expected answer.
        const std::string last = fold_name(columns.back());
        const bool numbers_rows = last == "id" || last == "index" || last == "case" || last == "test";
        if (roles.back() == kUnknown && !numbers_rows &&
            std::count(roles.begin(), roles.end(), kExpected) == 0) {
            header_.back() = kPerhapsExpected;
        }
        has_label_columns_ = roles[0] == kUnknown;
        return true;
    }

    // "Input: a = 1, b = 2", "a =" with its value on the next line, "Output: 3" or "method(1, 2)".
    bool read_named(std::string_view line) {
        const std::string first = fold_name(fields_[0]);
        const size_t start = first == "input" || first == fold_name(problem_.method) ? 1 : 0;
        if (start == fields_.size()) return false;
        if (start == 1 && is_number(fields_[1])) {
            read_row(line.substr(fields_[1].data() - line.data()));
            return true;
        }
        const int role = role_of(fields_[start]);
        const bool has_value = fields_.size() == 1 || std::any_of(fields_.begin(), fields_.end(), is_number);
        const bool assigns = has_value && line.find_first_of("=:") != std::string_view::npos;
        if (role == kUnknown || (!seen_data_ && (role == kExpected || !assigns))) return false;
        for (size_t i = start; i < fields_.size(); ++i) {
            if (awaited_ != kUnknown) {
                store(std::exchange(awaited_, kUnknown), fields_[i]);
            } else if ((awaited_ = role_of(fields_[i])) == kUnknown) {
                fail("{} is not one of {}", excerpt(fields_[i]), names());
            }
        }
        return true;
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
        role == kExpected ? builder_.set_expected(field) : builder_.set(role, field);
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
    int awaited_ = kUnknown;          // the name whose value comes next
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
