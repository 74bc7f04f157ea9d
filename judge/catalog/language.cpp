#include "judge/catalog/kit.h"

#include "judge/system/process.h"

namespace judge {

Language::Language(const fs::path& folder)
    : folder(folder),
      settings(folder / "language.toml"),
      faults(settings.has("faults_from") ? Settings(folder / settings.get<std::string>("faults_from"))
                                         : settings),
      name(settings.get<std::string>("name")),
      extensions(settings.get<Strings>("extensions")) {
    settings.require(settings.get<int64_t>("protocol", 1) == 2, "protocol",
                     "must be 2. This driver speaks another; docs/changelog.md has the upgrade step");
    settings.allow_only({"protocol",
                         "name",
                         "extensions",
                         "fences",
                         "comment",
                         "programs",
                         "variable",
                         "packages",
                         "affected_by",
                         "prepare",
                         "compile",
                         "product",
                         "run",
                         "program",
                         "serves_programs",
                         "debug",
                         "debugger",
                         "argument_syntax",
                         "big_type",
                         "environment",
                         "control",
                         "fills_memory",
                         "time_factor",
                         "memory_overhead",
                         "faults_from",
                         "fault_starts",
                         "compile_faults",
                         "run_faults",
                         "parameter_syntax",
                         "int_type",
                         "long_type",
                         "double_type"});
    settings.require(!list("programs").empty(), "programs", "is empty");
}

std::string Language::toolchain() const {
    const std::string chosen(trim(environment_value(settings.get<std::string>("variable", ""))));
    return chosen.empty() ? list("programs")[0] : chosen;
}

std::string Language::missing_program() const {
    Strings needed = list("programs");
    needed[0] = split(toolchain(), ' ')[0];
    for (const std::string& program : needed) {
        if (find_program(program).empty()) return program;
    }
    return {};
}

}  // namespace judge
