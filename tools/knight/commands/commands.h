// The subcommands, one file each. Each declares its own options, then returns the exit status or throws
// judge::Error for status 2.
#pragma once

#include "tools/knight/inputs/command_line.h"

namespace knight {

constexpr int kAccepted = 0;
constexpr int kRejected = 1;
constexpr int kUnusable = 2;

int run_new(CommandLine& line);
int run_judge(CommandLine& line);
int run_why(CommandLine& line);
int run_debug(CommandLine& line);
int run_hint(CommandLine& line);
int run_quiz(CommandLine& line);
int run_solve(CommandLine& line);
int run_explain(CommandLine& line);
int run_bench(CommandLine& line);
int run_diff(CommandLine& line);
int run_list(CommandLine& line);
int run_export(CommandLine& line);

// For the Makefile.
int run_prebuild(CommandLine& line);
int run_packages(CommandLine& line);

}  // namespace knight
