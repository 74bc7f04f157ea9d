#include "judge/catalog/problem.h"

#include <cmath>

namespace judge {

// Names go into generated code.
static std::string identifier(const Settings& table, std::string_view key) {
    auto name = table.get<std::string>(key);
    const auto allowed = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
    table.require(!name.empty() && !std::isdigit(name[0]) && std::all_of(name.begin(), name.end(), allowed),
                  key, "must be a name of letters, digits and underscores");
    return name;
}

static Parameter load_parameter(const Settings& table, const Problem& so_far) {
    table.allow_only("name aliases min max below at_most answer_at_infinity");
    Parameter parameter{identifier(table, "name"), table.get("aliases", Strings{})};
    parameter.min = table.get<int64_t>("min");
    for (const Parameter& earlier : so_far.parameters)
        table.require(fold_name(earlier.name) != fold_name(parameter.name), "name", "is used twice");
    parameter.below = so_far.parameter_named_by(table, "below");
    parameter.at_most = so_far.parameter_named_by(table, "at_most");
    table.require(!parameter.below || !parameter.at_most, "at_most", "excludes 'below'");
    parameter.max = parameter.below     ? table.get("max", so_far.parameters[*parameter.below].max - 1)
                    : parameter.at_most ? table.get("max", so_far.parameters[*parameter.at_most].max)
                                        : table.get<int64_t>("max");
    table.require(parameter.min <= parameter.max, "min", "is above the maximum");
    return parameter;
}

static Form load_form(const Settings& table, const Strings& names) {
    const Strings order = table.get("order", names);
    table.require(std::ranges::is_permutation(order, names), "order", "must name each parameter once");
    Form form{identifier(table, "method"), {}};
    for (const std::string& name : order)
        form.order.push_back(std::ranges::find(names, name) - names.begin());
    return form;
}

static void load_signature(const Settings& file, Problem& problem) {
    problem.method = identifier(file, "method");
    for (const Settings& table : file.get<std::vector<Settings>>("parameters"))
        problem.parameters.push_back(load_parameter(table, problem));
    file.require(problem.arity() > 0, "parameters", "is empty");
    const auto returns = file.get<std::string>("returns");
    file.require(returns == "double" || returns == "int", "returns", R"(must be "double" or "int")");
    problem.integer_answers = returns == "int";
    problem.tolerance = file.get("tolerance", problem.integer_answers ? 0.0 : kDefaultTolerance);
    file.require(problem.tolerance >= 0 && problem.tolerance < INFINITY, "tolerance", "must be 0 or more");
    file.require(!problem.integer_answers || problem.tolerance == 0, "tolerance", "must be 0 for integers");
    problem.forms = {load_form(file, problem.parameter_names())};
    for (const Settings& table : file.get("forms", std::vector<Settings>{})) {
        table.allow_only("method order");
        problem.forms.push_back(load_form(table, problem.parameter_names()));
    }
}

Strings Problem::parameter_names() const {
    Strings names;
    for (const Parameter& parameter : parameters) names.push_back(parameter.name);
    return names;
}

std::optional<size_t> Problem::parameter_named_by(const Settings& table, std::string_view key) const {
    if (!table.has(key)) return std::nullopt;
    size_t index = 0;
    while (index < arity() && parameters[index].name != table.get<std::string>(key)) ++index;
    table.require(index < arity(), key, "must name a parameter (for 'below' and 'at_most', an earlier one)");
    return index;
}

char Parameter::type() const {
    const auto is_within = [&](int64_t limit) { return -limit <= min && max < limit; };
    return is_within(int64_t{1} << 31) ? 'i' : is_within(int64_t{1} << 53) ? 'l' : 'b';
}

std::string Problem::types(const Order& order) const {
    std::string letters;
    for (size_t i = 0; i < arity(); ++i) letters += parameters[order.empty() ? i : order[i]].type();
    return letters;
}

int64_t Problem::max_of(size_t parameter, Input input) const {
    const Parameter& p = parameters[parameter];
    return std::min(p.max, p.below ? input[*p.below] - 1 : p.at_most ? input[*p.at_most] : p.max);
}

std::optional<std::array<size_t, 2>> Problem::board() const {
    std::vector<size_t> axes;
    for (size_t i = 0; i < arity(); ++i) {
        if (parameters[i].below) axes.push_back(i);
    }
    if (axes.size() != 2 || parameters[axes[0]].below != parameters[axes[1]].below) return std::nullopt;
    return std::array{axes[0], axes[1]};
}

std::string Problem::in_words(Input input) const {
    Strings values;
    for (size_t i = 0; i < arity(); ++i) values.push_back(text("{}={}", parameters[i].name, input[i]));
    return join(values, ", ");
}

std::string Problem::range_complaint(Input input) const {
    for (size_t i = 0; i < arity(); ++i) {
        const auto& [name, aliases, min, max, below, at_most] = parameters[i];
        if (input[i] >= min && input[i] <= max_of(i, input)) continue;
        const std::optional<size_t> bound = below ? below : at_most;
        return text("{} = {} is out of range: it must be from {} to {}{}", name, input[i], min,
                    max_of(i, input),
                    bound ? text(" when {} = {}", parameters[*bound].name, input[*bound]) : "");
    }
    return {};
}

Problem load_problem(const fs::path& folder) {
    const Settings file(folder / "problem.toml");
    file.allow_only(
        "title method parameters returns tolerance time_limit memory_limit reference default practice_order "
        "corpus_is_complete grows_with examples hints mistakes forms modulus fitting_hints questions");
    Problem problem;
    problem.folder = fs::canonical(folder);
    problem.id = problem.folder.filename();
    problem.title = file.get<std::string>("title");
    load_signature(file, problem);
    problem.examples = file.get("examples", problem.examples);
    const auto is_legal = [&](Input in) {
        return in.size() == problem.arity() && problem.range_complaint(in).empty();
    };
    file.require(std::ranges::all_of(problem.examples, is_legal), "examples", "must hold legal inputs");
    problem.settings = file;
    problem.time_limit = file.get("time_limit", 1.0);
    file.require(problem.time_limit > 0, "time_limit", "must be above 0");
    problem.memory_limit = file.get<int64_t>("memory_limit", 256);
    file.require(problem.memory_limit > 0, "memory_limit", "must be above 0");
    problem.reference = (problem.folder / file.get<std::string>("reference")).lexically_normal();
    file.require(fs::is_regular_file(problem.reference), "reference", "names no file");
    problem.corpus_is_complete = file.get("corpus_is_complete", false);
    return problem;
}

}  // namespace judge
