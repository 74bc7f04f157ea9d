#include "tools/knight/inputs/which_problem.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/words.h"

#include <set>

namespace knight {
namespace {

// Outside comments and literals, and folded.
std::set<std::string> names_in(const Source& source) {
    std::set<std::string> names;
    for (const std::string& word : words_in(source.text, *source.language)) {
        const bool is_literal = word.find_first_of("\"'`") != word.npos;
        if (!is_literal) names.insert(fold_name(word.substr(word.find_last_of(".>") + 1)));
    }
    return names;
}

}  // namespace

Problem problem_of(const Kit& kit, const Source& source) {
    const std::set<std::string> words = names_in(source);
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
