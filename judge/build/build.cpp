#include "judge/build/build.h"

#include <cstring>

#include "judge/build/cache.h"

namespace judge {
namespace {

// Commands run in other folders, so a relative path to the compiler is resolved here.
std::string resolved_toolchain(const Language& language) {
    const std::string toolchain = language.toolchain();
    return has(split(toolchain, ' ')[0], '/') ? fs::absolute(toolchain).string() : toolchain;
}

// Tells compilers apart without starting one: an upgrade changes a program's file.
std::string toolchain_identity(const Language& language) {
    const Strings programs = language.list("programs");
    if (const std::string missing = language.missing_program(); !missing.empty()) {
        fail("{} needs '{}', which is not installed. On Debian or Ubuntu: sudo apt-get install {}",
             language.name, missing, has(programs, missing) ? join(language.list("packages"), " ") : missing);
    }
    std::string identity = resolved_toolchain(language);
    for (const std::string& word : split(language.toolchain() + " " + join(programs, " "), ' ')) {
        const fs::path program = find_program(word);
        if (program.empty()) continue;
        identity += text("|{} {} {}", fs::canonical(program).string(), fs::file_size(program),
                         fs::last_write_time(program).time_since_epoch().count());
    }
    for (const std::string& variable : language.list("affected_by"))
        identity += "|" + environment_value(variable);
    return identity;
}

// The part that depends on the toolchain alone, such as precompiled headers and the driver.
fs::path prepare(const Kit& kit, const Program& program, const std::string& identity) {
    const Command command = program.command("prepare");
    if (command.arguments.empty()) return {};
    const uint64_t scripts = hash_of_folder(program.language->folder.parent_path());
    const CacheEntry entry(kit.cache,
                           hash_of(text("{}|{}|{}", identity, scripts, join(command.arguments, "|"))));
    Finished finished{};
    const auto prepared = entry.ensure([&](const fs::path& folder) {
        kit.on_first_use(*program.language);
        return (finished = run_to_end(command, folder)).succeeded;
    });
    if (!prepared) fail("cannot set up {}:\n{}", program.language->name, finished.output.substr(0, 2000));
    return *prepared;
}

// A compiler that ran out of something has said nothing about the file.
void require_working_machine(const std::string& log) {
    Strings signs{"memory exhausted", "out of memory", "Killed signal", "Cannot fork", "OutOfMemoryError"};
    for (const int cause : {ENOSPC, EDQUOT, EFBIG, ENOMEM, EMFILE, ENFILE, EAGAIN})
        signs.emplace_back(std::strerror(cause));
    for (const std::string& line : split(log, '\n')) {
        const auto is_said = [&](const std::string& sign) { return line.find(sign) != std::string::npos; };
        if (!line.starts_with(' ') &&
            std::any_of(signs.begin(), signs.end(), is_said))  // indented: quoted code
            fail("the compiler cannot work on this machine as it is: {}", line);
    }
}

void compile(const Kit& kit, const Source& source, const std::string& identity, Program& program) {
    const Command command = program.command("compile");
    const CacheEntry entry(kit.cache,
                           hash_of(text("{}|{}|{}", identity, join(command.arguments, "|"), source.text)));
    std::string log;
    const auto built = entry.ensure([&](const fs::path& folder) {
        write_new_file(folder / source.language->source_name(), source.text);
        const Finished finished = run_to_end(command, folder);
        log = replace_all(finished.output, folder.string() + "/", "");
        return finished.succeeded;
    });
    if (built) return fs::copy(*built, program.folder->path(), fs::copy_options::recursive);
    require_working_machine(log);
    program.refusal = log;
}

}  // namespace

Command Program::command(std::string_view key) const {
    Command filled{language->list(key), language->list("environment")};
    for (std::string& argument : filled.arguments) argument = fill(argument, values);
    for (std::string& setting : filled.environment) setting = fill(setting, values);
    return filled;
}

fs::path prebuilt_folder(const Kit& kit, const Problem& problem, const Source& source) {
    const std::string recipe = text("{}|{}|{}", problem.method, problem.arity(), source.text);
    return kit.root / text("build/references/{}-{:016x}", problem.id, hash_of(recipe));
}

Program build(const Kit& kit, const Problem& problem, const Source& source, const Way& way) {
    const Language& language = *source.language;
    std::string types;
    for (const Parameter& parameter : problem.parameters) types += parameter.type();
    Program program{&language,
                    way,
                    {{"language", language.folder},
                     {"toolchain", resolved_toolchain(language)},
                     {"mode", way.mode},
                     {"form", way.as_program ? "program" : "function"},
                     {"filling", way.zero_filled ? "0" : "65"},
                     {"method", problem.method},
                     {"types", types},
                     {"source", language.source_name()},
                     {"original", fs::absolute(source.path)},
                     {"beside", source.folder()}}};
    program.values["build"] = prebuilt_folder(kit, problem, source);
    const bool is_reference = source.path == problem.reference && way.mode == "fast" && !way.as_program;
    if (is_reference && fs::exists(program.values["build"])) return program;

    const std::string identity = toolchain_identity(language);
    program.values["prepared"] = prepare(kit, program, identity);
    program.folder = std::make_shared<TempFolder>();
    program.values["build"] = program.folder->path();
    language.list("compile").empty()
        ? write_new_file(program.folder->path() / language.source_name(), source.text)
        : compile(kit, source, identity, program);
    return program;
}

}  // namespace judge
