#include "judge/problem.h"

#include <algorithm>
#include <cmath>

#include "judge/compare.h"
#include "judge/reading/settings.h"
#include "judge/text.h"

namespace judge {
namespace {

// Names go into generated code.
std::string identifier(const Settings& table, std::string_view key) {
    auto name = table.get<std::string>(key);
    const auto allowed = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
    table.require(!name.empty() && !std::isdigit(name[0]) && std::all_of(name.begin(), name.end(), allowed),
                  key, "must be a name of letters, digits and underscores");
    return name;
}

std::optional<size_t> parameter_named_by(const Settings& table, std::string_view key,
                                         const Problem& problem) {
    if (!table.has(key)) return std::nullopt;
    size_t index = 0;
    while (index < problem.arity() && problem.parameters[index].name != table.get<std::string>(key)) ++index;
    table.require(index < problem.arity(), key, "must name a parameter (for 'below', an earlier one)");
    return index;
}

Parameter load_parameter(const Settings& table, const Problem& so_far) {
    table.allow_only({"name", "aliases", "min", "max", "below", "answer_at_infinity"});
    Parameter parameter;
    parameter.name = identifier(table, "name");
    for (const Parameter& earlier : so_far.parameters) {
        table.require(fold_name(earlier.name) != fold_name(parameter.name), "name", "is used twice");
    }
    parameter.aliases = table.get("aliases", Strings{});
    parameter.min = table.get<int>("min");
    parameter.below = parameter_named_by(table, "below", so_far);
    parameter.max = parameter.below ? table.get("max", so_far.parameters[*parameter.below].max - 1)
                                    : table.get<int>("max");
    table.require(parameter.min <= parameter.max, "min", "is above the maximum");
    if (table.has("answer_at_infinity"))
        parameter.answer_at_infinity = table.get<double>("answer_at_infinity");
    return parameter;
}

void load_signature(const Settings& file, Problem& problem) {
    problem.method = identifier(file, "method");
    for (const Settings& table : file.get<std::vector<Settings>>("parameters")) {
        problem.parameters.push_back(load_parameter(table, problem));
    }
    file.require(problem.arity() > 0, "parameters", "is empty");
    const auto returns = file.get<std::string>("returns");
    file.require(returns == "double" || returns == "int", "returns", R"(must be "double" or "int")");
    problem.integer_answers = returns == "int";
    problem.tolerance = file.get("tolerance", problem.integer_answers ? 0.0 : kDefaultTolerance);
    file.require(std::isfinite(problem.tolerance) && problem.tolerance >= 0, "tolerance",
                 "must be 0 or more");
    file.require(!problem.integer_answers || problem.tolerance == 0, "tolerance", "must be 0 for integers");
}

void load_coaching(const Settings& file, Problem& problem) {
    problem.grows_with = parameter_named_by(file, "grows_with", problem);
    problem.hints = file.get("hints", Strings{});
    problem.examples = file.get("examples", problem.examples);
    for (const auto& example : problem.examples) {
        file.require(example.size() == problem.arity() && problem.range_complaint(example).empty(),
                     "examples", "must hold legal inputs");
    }
    for (const Settings& table : file.get("mistakes", std::vector<Settings>{})) {
        table.allow_only({"id", "advice", "only_at_min_of"});
        problem.mistakes.push_back({table.get<std::string>("id"), table.get<std::string>("advice"),
                                    parameter_named_by(table, "only_at_min_of", problem)});
    }
}

}  // namespace

std::string Problem::parameter_names() const {
    Strings names;
    for (const Parameter& parameter : parameters) names.push_back(parameter.name);
    return join(names, ", ");
}

int Problem::max_of(size_t parameter, Input input) const {
    const Parameter& p = parameters[parameter];
    return p.below ? std::min(p.max, input[*p.below] - 1) : p.max;
}

std::string Problem::range_complaint(Input input) const {
    for (size_t i = 0; i < arity(); ++i) {
        const Parameter& p = parameters[i];
        if (input[i] >= p.min && input[i] <= max_of(i, input)) continue;
        return text("{} = {} is out of range: it must be from {} to {}{}", p.name, input[i], p.min,
                    max_of(i, input),
                    p.below ? text(" when {} = {}", parameters[*p.below].name, input[*p.below]) : "");
    }
    return {};
}

Problem load_problem(const fs::path& folder) {
    const Settings file(folder / "problem.toml");
    file.allow_only({"title", "method", "parameters", "returns", "tolerance", "time_limit", "memory_limit",
                     "reference", "default", "practice_order", "corpus_is_complete", "grows_with", "examples",
                     "hints", "mistakes"});
    Problem problem;
    problem.folder = fs::canonical(folder);
    problem.id = problem.folder.filename();
    problem.title = file.get<std::string>("title");
    load_signature(file, problem);
    load_coaching(file, problem);
    problem.time_limit = file.get("time_limit", 1.0);
    file.require(problem.time_limit > 0, "time_limit", "must be above 0");
    problem.memory_limit = file.get("memory_limit", 256);
    file.require(problem.memory_limit > 0, "memory_limit", "must be above 0");
    problem.reference = (problem.folder / file.get<std::string>("reference")).lexically_normal();
    file.require(fs::is_regular_file(problem.reference), "reference", "names no file");
    problem.is_default = file.get("default", false);
    problem.practice_order = file.get("practice_order", 0);
    problem.corpus_is_complete = file.get("corpus_is_complete", false);
    return problem;
}

}  // namespace judge
