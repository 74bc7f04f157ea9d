#include "judge/languages/cpp/choose.h"

#include <algorithm>
#include <functional>

#include "judge/text.h"

namespace judge::native {
namespace {

bool keep_if_any(Functions& all, const std::function<bool(const Function&)>& wanted) {
    const bool any = std::any_of(all.begin(), all.end(), wanted);
    if (any) std::erase_if(all, std::not_fn(wanted));
    return any;
}

// The classes that Solution is built on are parts of it, and no solutions of their own.
void merge_into_solution(Functions& all, const Class& solution) {
    for (Function& function : all) {
        if (function.is_method && solution.built_on.contains(function.scope)) function.scope = "Solution";
    }
}

bool can_be_called(const Function& function, const Class& owner) {
    const bool can_be_made = !owner.is_abstract && !owner.needs_arguments.value_or(false);
    return (!owner.is_template || function.scope == "Solution") && (function.is_static || can_be_made);
}

}  // namespace

Functions choose(Scan found, const Problem& problem) {
    Functions all = found.functions;
    const std::string folded = fold_name(problem.method);
    const bool named = keep_if_any(all, [&](const Function& f) { return f.name == problem.method; }) ||
                       keep_if_any(all, [&](const Function& f) { return fold_name(f.name) == folded; });
    std::erase_if(all, [&](const Function& f) {
        return problem.arity() < f.required || problem.arity() > f.parameters;
    });
    keep_if_any(all, [](const Function& f) { return f.is_public; });
    merge_into_solution(all, found.classes["Solution"]);
    keep_if_any(all, [&](const Function& f) { return can_be_called(f, found.classes[f.scope]); });
    if (named || keep_if_any(all, [&](const Function& f) { return fold_name(f.name).starts_with(folded); })) {
        keep_if_any(all, [](const Function& f) { return f.is_method; });
        return all;
    }
    const auto is_first = [&](const Function& f) { return f.name == all[0].name && f.scope == all[0].scope; };
    return std::all_of(all.begin(), all.end(), is_first) ? all : Functions{};
}

}  // namespace judge::native
