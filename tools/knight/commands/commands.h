// The subcommands, one file each. Each declares its own options, then returns the exit status or throws
// judge::Error for status 2.
#pragma once

#include "tools/knight/command_line.h"

namespace knight {

constexpr int kAccepted = 0;
constexpr int kRejected = 1;
constexpr int kUnusable = 2;

int run_new(const Kit& kit, CommandLine& line);
int run_judge(const Kit& kit, CommandLine& line);
int run_why(const Kit& kit, CommandLine& line);
int run_debug(const Kit& kit, CommandLine& line);
int run_hint(const Kit& kit, CommandLine& line);
int run_solve(const Kit& kit, CommandLine& line);
int run_explain(const Kit& kit, CommandLine& line);
int run_bench(const Kit& kit, CommandLine& line);
int run_diff(const Kit& kit, CommandLine& line);
int run_list(const Kit& kit, CommandLine& line);
int run_export(const Kit& kit, CommandLine& line);

// For the Makefile.
int run_prebuild(const Kit& kit, CommandLine& line);
int run_packages(const Kit& kit, CommandLine& line);

}  // namespace knight
