#include "judge/language.h"

#include "judge/process/resources.h"
#include "judge/text.h"

namespace judge {
namespace {

std::vector<FaultRule> load_rules(const Settings& file, std::string_view key) {
    std::vector<FaultRule> rules;
    for (const Settings& table : file.get(key, std::vector<Settings>{})) {
        table.allow_only({"pattern", "say", "kind"});
        rules.push_back({table.get<std::string>("pattern"), table.get<std::string>("say", "{1}"),
                         table.get<std::string>("kind", "")});
    }
    return rules;
}

}  // namespace

std::string Language::toolchain() const {
    const std::string chosen(trim(environment_value(variable)));
    return chosen.empty() ? programs.at(0) : chosen;
}

std::string Language::missing_program() const {
    Strings needed = programs;
    needed[0] = split(toolchain(), ' ')[0];
    for (const std::string& program : needed) {
        if (find_program(program).empty()) return program;
    }
    return {};
}

Language load_language(const fs::path& folder) {
    const Settings file(folder / "language.toml");
    file.allow_only({"name",         "extensions",     "comment",     "programs",         "variable",
                     "packages",     "affected_by",    "adapter",     "prepare",          "compile",
                     "run",          "environment",    "time_factor", "memory_overhead",  "faults_from",
                     "fault_starts", "compile_faults", "run_faults",  "parameter_syntax", "int_type",
                     "double_type"});
    Language language;
    language.folder = folder;
    language.name = file.get<std::string>("name");
    language.extensions = file.get<Strings>("extensions");
    language.comment = file.get<std::string>("comment");
    language.programs = file.get<Strings>("programs");
    file.require(!language.extensions.empty(), "extensions", "is empty");
    file.require(!language.programs.empty(), "programs", "is empty");
    language.variable = file.get<std::string>("variable", "");
    language.packages = file.get<Strings>("packages");
    language.affected_by = file.get("affected_by", Strings{});
    language.adapter = file.get<std::string>("adapter", "");
    language.prepare = file.get("prepare", Strings{});
    language.compile = file.get("compile", Strings{});
    language.run = file.get<Strings>("run");
    language.environment = file.get("environment", Strings{});
    language.time_factor = file.get("time_factor", 1.0);
    language.memory_overhead = file.get("memory_overhead", 0);
    language.parameter_syntax = file.get<std::string>("parameter_syntax", "int {name}");
    language.int_type = file.get<std::string>("int_type", "int");
    language.double_type = file.get<std::string>("double_type", "double");

    const Settings faults =
        file.has("faults_from") ? Settings(folder / file.get<std::string>("faults_from")) : file;
    language.fault_starts = faults.get<std::string>("fault_starts", "^#fault");
    language.compile_faults = load_rules(faults, "compile_faults");
    language.run_faults = load_rules(faults, "run_faults");
    return language;
}

std::string fill_template(const Language& language, std::string_view stem, const Problem& problem,
                          std::string_view solution) {
    Strings declared;
    Strings passed;
    for (const Parameter& parameter : problem.parameters) {
        declared.push_back(fill(language.parameter_syntax, {{"name", parameter.name}}));
        passed.push_back(text("values[{}]", passed.size()));
    }
    return fill(read_text(language.folder / text("{}.template", stem)),
                {{"method", problem.method},
                 {"returns", problem.integer_answers ? language.int_type : language.double_type},
                 {"parameters", join(declared, ", ")},
                 {"arity", std::to_string(problem.arity())},
                 {"arguments", join(passed, ", ")},
                 {"solution", std::string(solution)}});
}

}  // namespace judge
