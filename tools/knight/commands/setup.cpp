// The hidden subcommands that the Makefile calls.
#include "judge/build/build.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/submissions.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

std::vector<Source> sources_given(const Kit& kit, CommandLine& line) {
    Strings paths;
    line.add("[FILE]", paths, "Solution files, or folders of them");
    line.parse();
    std::vector<Source> sources;
    for (const std::string& path : paths) {
        for (const fs::path& file : files_at(kit, path, false)) {
            for (const Snippet& block : snippets_of(kit, file)) {
                if (block.sources.size() == 1) sources.push_back(block.sources[0]);
            }
        }
    }
    return sources;
}

// Leaves a copy in the kit, so that `solve` needs no compiler and no cache.
void prebuild_reference(const Kit& kit, const Problem& problem) {
    const Source source = read_source(kit, problem.reference);
    const auto product = source.language->settings.get<std::string>("product", "");
    const Program program = build(kit, problem, source, {"fast"});
    if (program.refusal) fail("the reference solution does not compile:\n{}", *program.refusal);
    if (product.empty() || !program.folder) return;
    const fs::path destination = prebuilt_folder(kit, problem, source);
    const fs::path partial = destination.parent_path() / (problem.id + "-partial");
    fs::remove_all(partial);
    fs::create_directories(partial);
    fs::copy(program.folder->path() / product, partial);
    fs::rename(partial, destination);
}

}  // namespace

int run_prebuild(CommandLine& line) {
    const Kit& kit = line.kit();
    line.parse();
    prebuild_reference(kit, problem_named(kit, line.problem));
    return kAccepted;
}

int run_packages(CommandLine& line) {
    const Kit& kit = line.kit();
    for (const Source& source : sources_given(kit, line)) {
        const Language& language = *source.language;
        const bool is_our_choice = language.toolchain() == language.list("programs")[0];
        if (is_our_choice && !language.missing_program().empty())
            print(join(language.list("packages"), "\n") + "\n");
    }
    return kAccepted;
}

}  // namespace knight
