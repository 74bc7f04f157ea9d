#include "judge/build/build.h"

#include <cstring>
#include <mutex>
#include <set>

#include "judge/build/cache.h"

namespace judge {

// Commands run in other folders, so a relative path to the compiler is resolved here.
static std::string resolved_toolchain(const Language& language) {
    const std::string toolchain = language.toolchain();
    return has(split(toolchain, ' ')[0], '/') ? fs::absolute(toolchain).string() : toolchain;
}

// Tells compilers apart without starting one: an upgrade changes a program's file.
static std::string toolchain_identity(const Language& language) {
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

// A compiler that ran out of something has said nothing about the file. Indented lines quote the code.
static void require_working_machine(const std::string& log) {
    Strings signs{"memory exhausted", "out of memory", "Killed signal", "Cannot fork", "OutOfMemoryError"};
    for (int cause : {ENOSPC, EDQUOT, EFBIG, ENOMEM, EMFILE, ENFILE, EAGAIN})
        signs.emplace_back(strerror(cause));
    for (const std::string& line : split(log, '\n')) {
        const auto is_said = [&](const std::string& sign) { return line.find(sign) != std::string::npos; };
        if (!line.starts_with(' ') && std::ranges::any_of(signs, is_said))
            fail("the compiler cannot work on this machine as it is: {}", line);
    }
}

// Runs the language's "prepare" or "compile" on `input`, unless the cache has the result. Gives its folder.
static fs::path run_step(const Kit& kit, Program& program, const std::string& step,
                         const std::string& input) {
    const Language& language = *program.language;
    const Command command = program.command(step);
    const std::string recipe = toolchain_identity(language) + join(command.arguments, "|") + input;
    const CacheEntry entry(kit.cache, hash_of(recipe));
    const auto built = entry.ensure([&](const fs::path& folder) {
        if (step == "prepare") {
            kit.on_first_use(language);
        } else {
            write_new_file(folder / language.source_name(), input);
        }
        const Finished finished = run_to_end(command, folder);
        if (!finished.succeeded) program.refusal = replace_all(finished.output, folder.string() + "/", "");
        return finished.succeeded;
    });
    if (built && step == "compile") copy_programs(*built, program.folder->path());
    require_working_machine(program.refusal.value_or(""));
    return built.value_or("");
}

// Of the language's folder, and of any other whose script it prepares with.
static std::string hash_of_scripts(const Program& program) {
    constexpr int kDepth = 9;
    std::set<fs::path> folders{program.language->folder};
    for (const std::string& argument : program.language->list("prepare")) {
        if (!argument.starts_with("{language}/")) continue;
        folders.insert(fs::path(fill(argument, program.values)).lexically_normal().parent_path());
    }
    std::string hashes;
    for (const fs::path& folder : folders) hashes += text(" {:x}", hash_of_path(folder, kDepth));
    return hashes;
}

// A version manager's script can take longer to start than the program that it leads to, so it runs only
// once.
static std::string located_toolchain(const Program& program) {
    static std::mutex mutex;
    static std::map<std::string, std::string> paths;
    const std::lock_guard lock(mutex);
    std::string& path = paths[toolchain_identity(*program.language)];
    if (!path.empty()) return path;
    const Finished finished = run_to_end(program.command("locate"), program.folder->path());
    const Strings lines = split(finished.output, '\n');
    if (!finished.succeeded || lines.empty())
        fail("cannot set up {} on this machine:\n{:.2000}", program.language->name, finished.output);
    return path = lines.back();
}

Command Program::command(std::string_view key) const {
    Command filled{language->list(key), language->list("environment"),
                   is_confined && !has(Strings{"locate", "prepare", "compile"}, key)};
    for (std::string& argument : filled.arguments) argument = fill(argument, values);
    for (std::string& setting : filled.environment) setting = fill(setting, values);
    if (values.at("form") == "program") filled.environment.emplace_back("ONLINE_JUDGE=1");
    return filled;
}

fs::path prebuilt_folder(const Kit& kit, const Problem& problem, const Source& source) {
    const std::string recipe = text("{}|{}|{}", problem.method, problem.arity(), source.text);
    return kit.root / text("build/references/{}-{:016x}", problem.id, hash_of(recipe));
}

Program build(const Kit& kit, const Problem& problem, const Source& source, const BuildOptions& built_as) {
    const Language& language = *source.language;
    Program program{&language,
                    built_as,
                    {{"language", language.folder},
                     {"toolchain", resolved_toolchain(language)},
                     {"mode", built_as.mode},
                     {"form", built_as.as_program ? "program" : "function"},
                     {"filling", built_as.zero_filled ? "0" : "65"},
                     {"method", problem.method},
                     {"types", problem.types()},
                     {"source", language.source_name()},
                     {"original", fs::absolute(source.path)},
                     {"beside", fs::absolute(source.path).parent_path()}}};
    program.is_confined = source.is_edited;
    program.values["build"] = prebuilt_folder(kit, problem, source);
    const bool is_reference =
        source.path == problem.reference && built_as.mode == "fast" && !built_as.as_program;
    if (is_reference && fs::exists(program.values["build"])) return program;

    program.folder = std::make_shared<TempFolder>();
    program.values["build"] = program.folder->path();
    if (language.settings.has("locate")) program.values["toolchain"] = located_toolchain(program);
    if (language.settings.has("prepare"))
        program.values["prepared"] = run_step(kit, program, "prepare", hash_of_scripts(program));
    if (program.refusal) fail("cannot set up {} on this machine:\n{:.2000}", language.name, *program.refusal);
    if (language.settings.has("compile")) run_step(kit, program, "compile", source.text);
    if (!language.settings.has("compile"))
        write_new_file(program.folder->path() / language.source_name(), source.text);
    return program;
}

Variants build_variants(const Program& original, const Strings& texts) {
    Variants variants{original};
    Program& program = variants.program;
    program.is_confined = true;
    program.folder = std::make_shared<TempFolder>();
    const fs::path& folder = program.folder->path();
    program.values["build"] = folder;
    program.values["mode"] = "variants";
    write_new_file(folder / program.language->source_name(), texts.at(0));
    write_new_file(folder / "texts", join(texts, std::string_view("\0", 1)));
    if (!program.language->settings.has("compile")) return variants;

    const Finished finished = run_to_end(program.command("compile"), folder);
    if (!finished.succeeded) program.refusal = finished.output;
    for (const std::string& number : split(read_bytes(folder / "dropped"), '\n'))
        variants.dropped.push_back(std::stoul(number));
    return variants;
}

}  // namespace judge
