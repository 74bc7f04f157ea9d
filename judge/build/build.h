// From a source file to the commands that run it.
#pragma once

#include "judge/catalog/kit.h"
#include "judge/system/process.h"

namespace judge {

struct BuildOptions {
    std::string mode = "checked";  // with the language's run-time checks; "fast" is for timing and long runs
    bool as_program = false;
    bool zero_filled = false;  // memory that was never set holds zeros, not a pattern that spoils answers
};

struct Program {
    const Language* language = nullptr;
    BuildOptions built_as;
    Placeholders values = {};
    std::optional<std::string> refusal = {};  // what the compiler said, if it refused the source
    std::shared_ptr<TempFolder> folder = {};  // a private copy of what was built, safe from eviction
    bool is_confined = false;                 // when it runs; its compiler is not

    // One of the language's commands, filled in.
    Command command(std::string_view key) const;
};

Program build(const Kit& kit, const Problem& problem, const Source& source,
              const BuildOptions& built_as = {});

struct Variants {
    Program program;                   // it runs confined
    std::vector<size_t> dropped = {};  // those that do not compile
};

// Many versions of a file that has been built. An empty text is one that is switched on within the first.
Variants build_variants(const Program& original, const Strings& texts);

// Where the kit keeps the language's product of a fast build of this source, if it has one.
fs::path prebuilt_folder(const Kit& kit, const Problem& problem, const Source& source);

}  // namespace judge
