// knight solve
#include <unistd.h>

#include <iostream>

#include "judge/judge.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/typed_input.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr size_t kBatch = 1 << 18;

void add_input(const Problem& problem, const std::string& typed, Cases& cases) {
    const TypedInput input = read_typed_input(problem, typed);
    cases.add(input.values, input.answer_at_infinity.value_or(NAN));
}

void print_answers(const Kit& kit, const Problem& problem, const Cases& listed, Cases cases) {
    require_listed(problem, listed, cases);
    fill_expected(kit, problem, cases);
    std::string lines;
    for (const Number number : cases.expected) lines += digits_of(problem, number) + "\n";
    print(lines);
}

// What has arrived is answered before more is waited for, so that it can also be talked to line by line.
void answer_standard_input(const Kit& kit, const Problem& problem, const Cases& listed) {
    std::ios::sync_with_stdio(false);
    Cases waiting(problem.arity());
    size_t number = 0;
    bool has_input = false;
    for (std::string line(kMiB, '\0'); std::cin.getline(line.data(), kMiB);) {
        ++number;
        const std::string_view typed = trim(line.c_str(), " \t\r\xEF\xBB\xBF");
        try {
            if (!typed.empty()) add_input(problem, std::string(typed), waiting);
        } catch (const Error& error) {
            print_answers(kit, problem, listed, waiting);
            fail("line {} of the input: {}", number, error.what());
        }
        has_input |= !typed.empty();
        if (std::cin.rdbuf()->in_avail() <= 0 || waiting.size() == kBatch)
            print_answers(kit, problem, listed, std::exchange(waiting, Cases(problem.arity())));
    }
    print_answers(kit, problem, listed, waiting);
    if (!std::cin.eof()) fail("line {} of the input is longer than 1 MiB", number + 1);
    if (!has_input)
        fail("give {} as arguments, or as lines of standard input", join(problem.parameter_names(), " "));
}

}  // namespace

int run_solve(CommandLine& line) {
    const Kit& kit = line.kit();
    Strings input;
    line.add("[INPUT]", input,
             "N K ROW COLUMN; N may be inf. Without it, one input a line from standard input");
    line.parse();
    const Problem problem = problem_named(kit, line.problem);
    const Cases listed = problem.corpus_is_complete ? load_corpus(problem) : Cases(problem.arity());
    if (input.empty()) {
        if (isatty(STDIN_FILENO) != 0)
            print_error(text("type {} on a line; Ctrl-D ends", join(problem.parameter_names(), " ")));
        answer_standard_input(kit, problem, listed);
    } else {
        Cases one(problem.arity());
        add_input(problem, join(input, " "), one);
        print_answers(kit, problem, listed, one);
    }
    return kAccepted;
}

}  // namespace knight
