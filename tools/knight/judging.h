// What judge, why, debug and bench share: their options, and judging each solution in the files that were
// given.
#pragma once

#include "tools/coach/repair/repair.h"
#include "tools/knight/command_line.h"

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

    Strings files;
    std::string problem;
    std::string entry;
    Strings cases;
    Strings case_files;
    std::string random;
    std::string seed;
    std::string time_limit;
    std::string memory_limit;
    bool exhaustive = false;
    bool recursive = false;
    bool porcelain = false;
};

struct Judged {
    const Exam* exam;
    Source source;
    std::string label;  // the file as it was given, and which solution if it holds several
    Report report;
    const Cases* typed = nullptr;                 // those of --case, when there are any
    std::optional<Number> reference_answer = {};  // when the user's own expected value disagrees with it

    coach::Goal goal = {};  // for a fix

    // Whether there is a failing case to look into.
    bool has_failing_case() const { return report.history.size() > 0 && !reference_answer; }
};

struct Unjudged {
    std::string label;
    std::string reason;
    bool is_error = false;  // which has been printed
};

void print_unjudged(const Unjudged& unjudged);

// Calls `show` on each solution, and gives the exit status. A file that cannot be used keeps no other from
// its verdict. `pass_over` gets that, and each file or block that has the method's name and no verdict.
int judge_files(const Kit& kit, const JudgeOptions& options, const std::function<void(const Judged&)>& show,
                const std::function<void(const Unjudged&)>& pass_over = print_unjudged);

}  // namespace knight
