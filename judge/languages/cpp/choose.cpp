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

// A base that is abstract, or a part of Solution, gets no verdict: the classes that are built on it do.
Functions passed_on(const Functions& all, std::map<std::string, Class>& classes) {
    const std::set<std::string>& parts = classes["Solution"].built_on;
    Functions passed;
    for (const Function& function : all) {
        const bool is_part = parts.contains(function.scope) && function.scope != "Solution";
        if (!is_part) passed.push_back(function);
        if (!is_part && !classes[function.scope].is_abstract) continue;
        for (const auto& [name, type] : classes) {
            const bool is_heir = name == "Solution" || (!parts.contains(name) && !type.is_alias);
            if (is_heir && type.built_on.contains(function.scope)) passed.emplace_back(function).scope = name;
        }
    }
    return passed;
}

bool can_be_called(const Function& function, const Class& owner) {
    const bool can_be_made = !owner.is_abstract && !owner.needs_arguments.value_or(false);
    return !owner.is_template && (function.is_static || can_be_made);
}

bool is_version(const std::string& name, const std::string& method) {
    return name.starts_with(method) && name.find("helper") == name.npos && name.find("util") == name.npos;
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
    // What the site calls is judged even when it cannot be called.
    const auto is_sites = [&](const Function& f) {
        return f.scope == "Solution" && !found.classes[f.scope].is_abstract;
    };
    keep_if_any(all, [&](const Function& f) { return f.is_public || (named && is_sites(f)); });
    all = passed_on(all, found.classes);
    keep_if_any(all,
                [&](const Function& f) { return is_sites(f) || can_be_called(f, found.classes[f.scope]); });
    if (named || keep_if_any(all, [&](const Function& f) { return is_version(fold_name(f.name), folded); })) {
        keep_if_any(all, [](const Function& f) { return f.is_method; });
        return all;
    }
    const auto is_first = [&](const Function& f) { return f.name == all[0].name && f.scope == all[0].scope; };
    return std::all_of(all.begin(), all.end(), is_first) ? all : Functions{};
}

}  // namespace judge::native
