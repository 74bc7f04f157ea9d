// The subcommands, one file each. Each returns the exit status, or throws judge::Error for status 2.
#pragma once

#include <optional>
#include <string>

#include "judge/kit.h"
#include "judge/text.h"

namespace knight {

using namespace judge;

constexpr int kAccepted = 0;
constexpr int kRejected = 1;
constexpr int kUnusable = 2;

struct Options {
    std::string problem;
    Strings files;
    Strings input;  // of solve and explain

    Strings cases;
    Strings case_files;
    bool exhaustive = false;
    bool porcelain = false;
    bool watch = false;
    std::optional<double> time_limit;
    std::optional<int> memory_limit;

    std::string svg;
    bool every_move = false;
    int hint = 1;
    std::string format;
    std::string folder;
};

int run_judge(const Kit& kit, const Options& options);
int run_diff(const Kit& kit, const Options& options);
int run_solve(const Kit& kit, const Options& options);
int run_explain(const Kit& kit, const Options& options);
int run_new(const Kit& kit, const Options& options);
int run_hint(const Kit& kit, const Options& options);
int run_list(const Kit& kit, const Options& options);
int run_bench(const Kit& kit, const Options& options);
int run_export(const Kit& kit, const Options& options);

// For the Makefile.
int run_prebuild(const Kit& kit, const Options& options);
int run_packages(const Kit& kit, const Options& options);

}  // namespace knight
