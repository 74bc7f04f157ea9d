// knight quiz
#include "tools/coach/mistakes/guide.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/output/next_steps.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {

int run_quiz(CommandLine& line) {
    const Kit& kit = line.kit();
    std::string given;
    bool wants_answer = false;
    line.add("[N]", given, "Which question");
    line.add("--answer", wants_answer, "Show its answer too");
    line.parse();

    const Problem problem = problem_named(kit, line.problem);
    const std::vector<coach::Question> questions = coach::Guide(problem).questions;
    const auto count = std::ssize(questions);
    const int64_t number = given.empty() ? 1 : whole_number("N", given, INT32_MIN, INT32_MAX);
    if (count == 0) fail("{} has no questions", problem.id);
    if (number < 1 || number > count) fail("there is no question {}: they go from 1 to {}", number, count);

    const coach::Question& question = questions[number - 1];
    const std::string option = problem_option(problem, line.problem);
    print(text("Question {} of {} for {}\n\n{}\n", number, count, printable(problem.id),
               wrapped(printable(question.ask, "\n"), 2)));
    if (!wants_answer) {
        print(text("Answer it aloud, then:  {} quiz {} --answer{}\n", command_name(), number, option));
        return kAccepted;
    }
    print(wrapped(printable(question.answer, "\n"), 2));
    if (number < count) {
        print(text("\nNext:  {} quiz {}{}\n", command_name(), number + 1, option));
    } else if (const std::string next = command_for_next_problem(kit, problem, ".cpp"); !next.empty()) {
        print(text("\nThe next problem:  {}\n", next));
    }
    return kAccepted;
}

}  // namespace knight
