// The options that judge, why, debug and bench share.
#pragma once

#include "tools/knight/inputs/command_line.h"

namespace knight {

struct JudgeOptions {
    // Those that every such subcommand takes; then those that choose other cases than the corpus.
    void declare(CommandLine& line);
    void declare_sets(CommandLine& line);

    // Parses the command line, and checks the values.
    void parse(CommandLine& line);

    // The options that another command needs to judge as this one does.
    std::string repeated() const;
    std::string repeated_sets() const;
    bool is_corpus() const { return repeated_sets().empty(); }

    Strings files = {};
    std::string problem = {};
    std::string entry = {};
    Strings cases = {};
    Strings case_files = {};
    std::string random = {};
    std::string seed = {};
    std::string time_limit = {};
    std::string memory_limit = {};
    bool exhaustive = false;
    bool recursive = false;
    bool porcelain = false;
};

}  // namespace knight
