#include "judge/reading/case_names.h"

#include <algorithm>

#include "judge/reading/case_fields.h"
#include "judge/text.h"

namespace judge {
namespace {

using Roles = std::vector<int>;

bool has(const Roles& roles, int role) { return std::find(roles.begin(), roles.end(), role) != roles.end(); }

// By each column's first word, as in "k (moves)"; a role that is still free may come later, as in "Start
// row".
Roles roles_of(const Problem& problem, const Fields& columns) {
    Roles roles;
    for (const std::string_view column : columns)
        roles.push_back(role_of(problem, column.substr(0, column.find_first_of(" (["))));
    Fields words;
    for (size_t i = 0; i < columns.size() && columns.size() >= problem.arity(); ++i) {
        split_words(columns[i], words);
        for (const std::string_view word : words) {
            if (roles[i] == kUnknown && !has(roles, role_of(problem, word)))
                roles[i] = role_of(problem, word);
        }
    }
    std::replace(roles.begin(), roles.end(), kOutput, has(roles, kExpected) ? kUnknown : kExpected);
    return roles;
}

// A title may mention a parameter or two. But were it a header, reading by position could swap the values.
bool is_header(const Problem& problem, const Roles& roles, std::string_view line) {
    size_t named = 0;
    bool out_of_place = false;
    for (int i = 0; const int role : roles) {
        named += role >= 0;
        out_of_place |= role != i++ && role >= 0;
    }
    const bool is_table =
        line.find_first_of(",;|\t") != line.npos && roles.size() >= std::max<size_t>(problem.arity(), 3);
    return named >= problem.arity() || (named >= 2 && 2 * named >= roles.size()) ||
           (is_table && out_of_place);
}

}  // namespace

int role_of(const Problem& problem, std::string_view name) {
    const std::string folded = fold_name(name);
    const auto is_name = [&](const std::string& other) { return fold_name(other) == folded; };
    for (int i = 0; const Parameter& p : problem.parameters) {
        if (is_name(p.name) || std::any_of(p.aliases.begin(), p.aliases.end(), is_name)) return i;
        ++i;
    }
    for (const char* stem : {"expect", "want", "correct"}) {
        if (folded.starts_with(stem)) return kExpected;
    }
    for (const char* stem : {"output", "ans", "result", "prob"}) {
        if (folded.starts_with(stem) && !folded.starts_with("problem")) return kOutput;
    }
    return kUnknown;
}

std::optional<Roles> read_header(const Problem& problem, std::string_view line) {
    Fields columns;
    split_columns(trim(line, "# "), columns);
    Roles roles = roles_of(problem, columns);
    if (!is_header(problem, roles, line)) return std::nullopt;
    for (int i = 0; const Parameter& parameter : problem.parameters) {
        if (std::count(roles.begin(), roles.end(), i++) != 1)
            fail("the header must name '{}' once; the columns are {}", parameter.name,
                 problem.parameter_names());
    }
    if (std::count(roles.begin(), roles.end(), kExpected) > 1) fail("two columns hold expected values");
    // As without a header, a number in a last, extra column is the expected answer.
    const std::string last = fold_name(columns.back());
    const bool numbers_rows = last == "id" || last == "index" || last == "case" || last == "test";
    if (roles.back() == kUnknown && !numbers_rows && !has(roles, kExpected)) roles.back() = kPerhapsExpected;
    return roles;
}

}  // namespace judge
