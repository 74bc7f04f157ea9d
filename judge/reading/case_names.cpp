#include "judge/reading/case_names.h"

#include <algorithm>
#include <set>

#include "judge/reading/case_fields.h"
#include "judge/text.h"

namespace judge {
namespace {

using Roles = std::vector<int>;

bool has(const Roles& roles, int role) { return std::find(roles.begin(), roles.end(), role) != roles.end(); }

size_t count_parameters(const Roles& roles) {
    return std::count_if(roles.begin(), roles.end(), [](int role) { return role >= 0; });
}

bool has_word(std::string_view column, const std::set<std::string>& wanted) {
    const std::string spaced = replace_all(column, "_", " ");
    Fields words;
    split_words(spaced, words);
    return std::any_of(words.begin(), words.end(),
                       [&](auto word) { return wanted.contains(fold_name(word)); });
}

// By each column's first word, as in "k (moves)"; or by a later one, as in "Start row", if that finds them
// all.
Roles roles_of(const Problem& problem, const Fields& columns) {
    Roles plain;
    for (const std::string_view column : columns)
        plain.push_back(role_of(problem, column.substr(0, column.find_first_of(" (["))));
    Roles fuller = plain;
    Fields words;
    for (size_t i = 0; i < columns.size(); ++i) {
        split_words(columns[i], words);
        for (const std::string_view word : words) {
            const int role = role_of(problem, word);
            if (fuller[i] == kUnknown && role != kOutput && !has(fuller, role)) fuller[i] = role;
        }
    }
    return count_parameters(fuller) >= problem.arity() ? fuller : plain;
}

// A title may mention a parameter or two. But were a list of single words a header, reading by position could
// swap the values.
bool is_header(const Problem& problem, const Roles& roles, const Fields& columns, std::string_view line) {
    bool out_of_place = false;
    bool single_words =
        line.find_first_of(",;|\t") != line.npos && columns.size() >= std::max<size_t>(problem.arity(), 3);
    for (int i = 0; i < std::ssize(roles); ++i) {
        out_of_place |= roles[i] >= 0 && roles[i] != i;
        single_words &= columns[i].find(' ') == std::string_view::npos;
    }
    const size_t named = count_parameters(roles);
    return named >= problem.arity() || (named >= 2 && 2 * named >= roles.size()) ||
           (single_words && out_of_place);
}

// From the plainest name to the least plain.
void find_answers(Roles& roles, const Fields& columns) {
    std::replace(roles.begin(), roles.end(), kOutput, has(roles, kExpected) ? kUnknown : kExpected);
    if (std::count(roles.begin(), roles.end(), kExpected) > 1) fail("two columns hold expected values");
    for (size_t i = 0; i < roles.size() && !has(roles, kExpected); ++i) {
        if (roles[i] == kUnknown && has_word(columns[i], {"want", "correct", "reference"}))
            roles[i] = kPerhapsExpected;
        if (roles[i] == kPerhapsExpected) return;
    }
    // As without a header, a number in a last, extra column is the expected answer.
    const bool is_about_the_case =
        has_word(columns.back(), {"id", "index", "case", "test", "time", "runtime", "ms", "tolerance"});
    if (roles.back() == kUnknown && !is_about_the_case && !has(roles, kExpected))
        roles.back() = kPerhapsExpected;
}

}  // namespace

int role_of(const Problem& problem, std::string_view name) {
    const std::string folded = fold_name(name);
    const auto is_name = [&](const std::string& other) { return fold_name(other) == folded; };
    for (int i = 0; const Parameter& p : problem.parameters) {
        if (is_name(p.name) || std::any_of(p.aliases.begin(), p.aliases.end(), is_name)) return i;
        ++i;
    }
    if (folded.starts_with("expect")) return kExpected;
    for (const char* stem : {"output", "ans", "result", "prob"}) {
        if (folded.starts_with(stem) && !folded.starts_with("problem")) return kOutput;
    }
    return kUnknown;
}

std::optional<Roles> read_header(const Problem& problem, std::string_view line) {
    line = trim(line, "#/ ");
    if (const size_t end = line.find_first_of(" ,;|\t");
        end != line.npos && line.substr(0, end).ends_with(':'))
        line.remove_prefix(end);  // as in "Columns: a b"
    Fields columns;
    split_columns(line, columns);
    Roles roles = roles_of(problem, columns);
    if (!is_header(problem, roles, columns, line)) return std::nullopt;
    for (int i = 0; const Parameter& parameter : problem.parameters) {
        if (std::count(roles.begin(), roles.end(), i++) != 1)
            fail("the header must name '{}' once; the columns are {}", parameter.name,
                 problem.parameter_names());
    }
    find_answers(roles, columns);
    return roles;
}

}  // namespace judge
