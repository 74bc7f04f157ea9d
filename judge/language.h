// A language: what its folder's language.toml says.
#pragma once

#include <string>
#include <vector>

#include "judge/problem.h"
#include "judge/reading/files.h"
#include "judge/reading/settings.h"

namespace judge {

// Turns what a compiler, sanitizer or driver printed into a cause in plain words.
struct FaultRule {
    std::string pattern;  // a POSIX extended regular expression, matched within one line
    std::string say;      // {1} and {2} are its groups
    std::string kind;     // "memory" and "unusable" change the verdict; mistakes.tsv may name any
};

struct Language {
    fs::path folder;
    std::string name;
    Strings extensions;
    std::string comment;

    Strings programs;      // must be on PATH
    std::string variable;  // overrides the first of them, as CXX does
    Strings packages;      // Debian's, for when one is missing
    Strings affected_by;   // environment variables that can change what is built

    std::string adapter;
    Strings prepare;  // once a toolchain
    Strings compile;  // once a source
    Strings run;
    Strings environment;

    double time_factor = 1;
    int memory_overhead = 0;  // MiB that the runtime or the checks need

    std::string fault_starts;  // matches the first line of a crash report
    std::vector<FaultRule> compile_faults;
    std::vector<FaultRule> run_faults;

    std::string parameter_syntax;  // for starters
    std::string int_type;
    std::string double_type;

    // What the user's file is called in the build folder, and so in messages until they are rewritten.
    std::string source_name() const { return "submitted_file" + extensions.at(0); }

    // The first program, or the words of `variable`, then the other programs.
    std::string toolchain() const;
    std::string missing_program() const;
};

Language load_language(const fs::path& folder);

// Fills in a file of the language's folder, such as its starter, for a problem.
std::string fill_template(const Language& language, std::string_view stem, const Problem& problem,
                          std::string_view solution = {});

}  // namespace judge
