#include "judge/catalog/kit.h"

#include "judge/system/process.h"

namespace judge {

Language::Language(const fs::path& folder) : folder(folder) {
    settings.require(settings.get<int64_t>("protocol", 1) == 3, "protocol",
                     "must be 3. This driver speaks another; docs/changelog.md has the upgrade step");
    settings.allow_only(
        "protocol name extensions fences comment programs variable packages affected_by locate prepare "
        "compile product run program serves_programs debug debugger environment control fills_memory "
        "time_factor "
        "memory_overhead faults_from fault_starts compile_faults run_faults parameter_syntax argument_syntax "
        "int_type long_type big_type double_type");
    settings.require(!list("programs").empty(), "programs", "is empty");
}

std::string Language::toolchain() const {
    const std::string chosen(trim(environment_value(settings.get<std::string>("variable", ""))));
    return chosen.empty() ? list("programs")[0] : chosen;
}

std::string Language::missing_program() const {
    Strings needed = list("programs");
    needed[0] = split(toolchain(), ' ')[0];
    std::erase_if(needed, [](const std::string& program) { return !find_program(program).empty(); });
    return needed.empty() ? "" : needed[0];
}

Kit::Kit(const fs::path& root, fs::path cache) : root(root), cache(std::move(cache)) {
    for (const char* parent : {"testdata", "judge/languages"}) {
        for (const fs::path& folder : sorted_entries(root / parent)) try {
                if (fs::exists(folder / "problem.toml")) problems.push_back(load_problem(folder));
                if (fs::exists(folder / "language.toml")) languages.emplace_back(folder);
            } catch (const Error& error) {
                complaints += text("\n{}", error.what());
            }
    }
}

const Language* Kit::language_of(const fs::path& file) const {
    for (const Language& language : languages) {
        if (has(language.extensions, fold_name(file.extension().string()))) return &language;
    }
    return nullptr;
}

const Language& Kit::require_language(const fs::path& file) const {
    if (const Language* language = language_of(file)) return *language;
    std::string known;
    for (const Language& one : languages)
        known += one.extensions.empty() ? "" : join(one.extensions, " ") + " ";
    fail("{}: unknown file type; the known ones are {}and executables{}", file.string(), known, complaints);
}

}  // namespace judge
