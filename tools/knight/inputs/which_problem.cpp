#include "tools/knight/inputs/which_problem.h"
#include "tools/knight/inputs/exams.h"

#include <set>

namespace knight {
namespace {

bool is_word_character(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || c == '$' || (c & 0x80) != 0;
}

size_t length_through(std::string_view rest, size_t from, std::string_view closer) {
    const size_t at = rest.find(closer, from);
    return at == std::string_view::npos ? rest.size() : at + closer.size();
}

// The length of the comment or literal that `rest` starts with, or 0.
size_t skipped_length(std::string_view rest, std::string_view comment) {
    if (rest.starts_with(comment)) return std::min(rest.find('\n'), rest.size());
    if (comment == "//" && rest.starts_with("/*")) return length_through(rest, 2, "*/");
    if (rest.starts_with(R"(""")") || rest.starts_with("'''"))
        return length_through(rest, 3, rest.substr(0, 3));
    if (rest.starts_with('`')) return length_through(rest, 1, "`");
    if (rest.starts_with("R\"(")) return length_through(rest, 3, ")\"");
    if (rest[0] != '"' && rest[0] != '\'') return 0;
    size_t end = 1;
    while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n') end += rest[end] == '\\' ? 2 : 1;
    return std::min(end + 1, rest.size());
}

bool is_word(std::string_view token) { return !token.empty() && is_word_character(token[0]); }

// The words and punctuation marks of a program, outside its comments and literals.
std::vector<std::string_view> tokenize(std::string_view code, std::string_view comment) {
    std::vector<std::string_view> tokens;
    for (size_t length = 0; !code.empty(); code.remove_prefix(length)) {
        if ((length = skipped_length(code, comment)) > 0) continue;
        length = 1;
        const bool is_number = std::isdigit(static_cast<unsigned char>(code[0]));  // 1'000 is one token
        while (is_word(code) && length < code.size() &&
               (is_word_character(code[length]) || (is_number && code[length] == '\''))) {
            ++length;
        }
        if (!std::isspace(static_cast<unsigned char>(code[0]))) tokens.push_back(code.substr(0, length));
    }
    return tokens;
}

}  // namespace

Problem problem_of(const Kit& kit, const Source& source) {
    std::set<std::string> words;
    for (const auto token : tokenize(source.text, source.language->settings.get<std::string>("comment")))
        words.insert(fold_name(token));
    std::vector<const Problem*> named;
    std::vector<const Problem*> with_version;  // such as method2
    for (const Problem& problem : kit.problems) {
        const auto is_there = [&](const Form& form) { return words.contains(fold_name(form.method)); };
        if (std::any_of(problem.forms.begin(), problem.forms.end(), is_there)) named.push_back(&problem);
        const auto version = words.lower_bound(fold_name(problem.method));
        if (version != words.end() && version->starts_with(fold_name(problem.method)))
            with_version.push_back(&problem);
    }
    if (named.empty()) named = with_version;
    if (named.size() > 1) {
        fail("{}: has both {} and {}; choose with --problem {} or --problem {}", source.path.string(),
             named[0]->method, named[1]->method, named[0]->id, named[1]->id);
    }
    return named.empty() ? problem_named(kit, "") : *named[0];
}

}  // namespace knight
