#include "judge/build.h"

#include "judge/cache.h"
#include "judge/text.h"

namespace judge {
namespace {

Command command_for(const Language& language, const Strings& pattern, Placeholders values) {
    values["language"] = language.folder;
    Command command{{}, language.environment};
    for (const std::string& argument : pattern) command.arguments.push_back(fill(argument, values));
    return command;
}

// Commands run in other folders, so a relative path to the compiler is resolved here.
std::string resolved_toolchain(const Language& language) {
    const std::string toolchain = language.toolchain();
    return toolchain.starts_with('/') || split(toolchain, ' ')[0].find('/') == std::string::npos
               ? toolchain
               : fs::absolute(toolchain).string();
}

// Tells compilers apart without starting one: an upgrade changes a program's file.
std::string toolchain_identity(const Language& language) {
    const std::string missing = language.missing_program();
    if (!missing.empty()) {
        fail("{} needs '{}', which is not installed. On Debian or Ubuntu: sudo apt-get install {}",
             language.name, missing,
             language.toolchain() == language.programs[0] ? join(language.packages, " ") : missing);
    }
    std::string identity = resolved_toolchain(language);
    for (const std::string& word : split(language.toolchain() + " " + join(language.programs, " "), ' ')) {
        const fs::path program = find_program(word);
        if (program.empty()) continue;
        identity += text("|{} {} {}", fs::canonical(program).string(), fs::file_size(program),
                         fs::last_write_time(program).time_since_epoch().count());
    }
    for (const std::string& variable : language.affected_by) identity += "|" + environment_value(variable);
    return identity;
}

// The part that depends on the toolchain alone, such as precompiled headers and the driver.
fs::path prepare(const Kit& kit, const Language& language, const std::string& identity,
                 const Placeholders& values) {
    if (language.prepare.empty()) return {};
    const Command command = command_for(language, language.prepare, values);
    const CacheEntry entry(kit.cache(),
                           hash_of(text("{}|{}|{}", identity, hash_of_folder(kit.languages_folder()),
                                        join(command.arguments, "|"))));
    Finished finished{};
    const auto prepared = entry.ensure([&](const fs::path& folder) {
        kit.on_first_use(language);
        finished = run_to_end(command, folder);
        return finished.succeeded;
    });
    if (!prepared) fail("cannot set up {}:\n{}", language.name, finished.output.substr(0, 2000));
    return *prepared;
}

Fault compile(const Kit& kit, const Problem& problem, const Source& source, const std::string& identity,
              const Placeholders& values, const fs::path& destination) {
    const Language& language = *source.language;
    const std::string unit = language.adapter.empty() ? "" : adapters().at(language.adapter)(source, problem);
    const Command command = command_for(language, language.compile, values);
    const CacheEntry entry(
        kit.cache(), hash_of(text("{}|{}|{}|{}", identity, join(command.arguments, "|"), unit, source.text)));
    std::string log;
    const auto built = entry.ensure([&](const fs::path& folder) {
        write_new_file(folder / language.source_name(), source.text);
        if (!unit.empty()) write_new_file(folder / "unit", unit);
        const Finished finished = run_to_end(command, folder);
        log = replace_all(finished.output, folder.string() + "/", "");
        return finished.succeeded;
    });
    if (!built) return read_compile_fault(language, log);
    fs::copy(*built, destination, fs::copy_options::recursive);
    return {};
}

fs::path prebuilt_path(const Kit& kit, const Problem& problem, const Source& source) {
    const std::string recipe = text("{}|{}|{}", problem.method, problem.arity(), source.text);
    return kit.prebuilt_folder() / text("{}-{:016x}", problem.id, hash_of(recipe));
}

}  // namespace

std::map<std::string, Adapter>& adapters() {
    static std::map<std::string, Adapter> all;
    return all;
}

Program build(const Kit& kit, const Problem& problem, const Source& source, Mode mode) {
    const Language& language = *source.language;
    Placeholders values{{"toolchain", resolved_toolchain(language)},
                        {"mode", mode == Mode::kChecked ? "checked" : "fast"},
                        {"source", language.source_name()},
                        {"original", fs::absolute(source.path)},
                        {"beside", source.folder()}};
    const std::string identity = toolchain_identity(language);
    values["prepared"] = prepare(kit, language, identity, values);

    Program program{&language, {}, {}, std::make_shared<TempFolder>()};
    const fs::path& folder = program.folder->path();
    if (language.compile.empty()) {
        write_new_file(folder / language.source_name(), source.text);
    } else {
        program.rejection = compile(kit, problem, source, identity, values, folder);
    }
    values["build"] = folder;
    program.command = command_for(language, language.run, values);
    return program;
}

Program build_reference(const Kit& kit, const Problem& problem) {
    const Source source = kit.read_source(problem.reference);
    const Language& language = *source.language;
    const fs::path prebuilt = prebuilt_path(kit, problem, source);
    if (fs::exists(prebuilt))
        return {&language, command_for(language, language.run, {{"build", prebuilt}}), {}, {}};

    Program program = build(kit, problem, source, Mode::kFast);
    if (program.rejection.verdict == Verdict::AC) return program;
    fail("the reference solution does not compile:\n{}",
         replace_all(program.rejection.log.substr(0, 2000), language.source_name(),
                     problem.reference.string()));
}

void prebuild_reference(const Kit& kit, const Problem& problem) {
    const Source source = kit.read_source(problem.reference);
    if (join(source.language->run, " ") != "{build}/solution") return;  // it would not run from another place
    const Program program = build_reference(kit, problem);
    if (!program.folder) return;
    const fs::path partial = kit.prebuilt_folder() / (problem.id + "-partial");
    fs::remove_all(partial);
    fs::create_directories(partial);
    fs::copy(program.folder->path() / "solution", partial);
    fs::rename(partial, prebuilt_path(kit, problem, source));
}

}  // namespace judge
