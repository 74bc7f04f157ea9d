// The hidden subcommands that the Makefile calls.
#include "judge/build.h"
#include "tools/knight/arguments.h"
#include "tools/knight/terminal.h"

namespace knight {

int run_prebuild(const Kit& kit, const Options& options) {
    if (options.files.empty()) prebuild_reference(kit, kit.problem(options.problem));
    for (const fs::path& file : expand_folders(kit, options.files)) {
        const Source source = kit.read_source(file);
        build(kit, choose_problem(kit, options, source), source, Mode::kChecked);
    }
    return kAccepted;
}

int run_packages(const Kit& kit, const Options& options) {
    for (const fs::path& file : expand_folders(kit, options.files)) {
        const Language* language = kit.language_of(file);
        if (language == nullptr || !fs::exists(file)) continue;
        const bool is_our_choice = language->toolchain() == language->programs[0];
        if (is_our_choice && !language->missing_program().empty())
            print(join(language->packages, "\n") + "\n");
    }
    return kAccepted;
}

}  // namespace knight
