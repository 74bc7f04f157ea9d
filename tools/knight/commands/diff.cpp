// knight diff
#include <cmath>

#include "judge/cases/cases.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/answers.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {

int run_diff(CommandLine& line) {
    std::string expected_file;
    std::string actual_file;
    line.add("EXPECTED", expected_file, "The right answers, one a line");
    line.add("ACTUAL", actual_file, "The answers to check");
    line.parse();
    const double tolerance =
        line.problem.empty() ? kDefaultTolerance : problem_named(line.kit(), line.problem).tolerance;
    const std::string expected_name = printable(expected_file);
    const std::string actual_name = printable(actual_file);
    AnswerReader expected(expected_file);
    AnswerReader actual(actual_file);
    Problem exact;  // so that whole numbers are shown in full
    exact.integer_answers = true;

    size_t wanted = 0;
    size_t given = 0;
    size_t wrong = 0;
    double largest_error = 0;
    std::string first_wrong;
    for (;;) {
        const auto want = expected.next();
        const auto got = actual.next();
        if (!want && !got) break;
        wanted += want.has_value();
        given += got.has_value();
        if (!want || !got) continue;
        if (accepts(*want, *got, tolerance)) {
            largest_error = std::max<double>(largest_error, std::abs(*want - *got));
        } else if (++wrong == 1) {
            first_wrong = text("\n    expected  {}  ({}:{})\n    got       {}  ({}:{})\n",
                               digits_of(exact, *want), expected_name, expected.line_number(),
                               digits_of(exact, *got), actual_name, actual.line_number());
        }
    }
    if (wanted == 0) fail("{}: there is no answer in it to compare with", expected_file);

    const std::string cross = styled("✗", "1;31");
    if (given != wanted) {
        print(text("{} {}: {} has {}, and {} has {}\n", cross,
                   given < wanted ? "Missing answers" : "Extra answers", actual_name, with_commas(given),
                   expected_name, with_commas(wanted)));
        if (const size_t titles = (given < wanted ? actual : expected).title_lines()) {
            print(text("  {} starts with {} line{} of text, taken for a title\n",
                       given < wanted ? actual_name : expected_name, with_commas(titles),
                       titles == 1 ? "" : "s"));
        }
    }
    if (wrong > 0) {
        print(text("{} Wrong answers: {} of {}. The first:\n{}", cross, with_commas(wrong),
                   with_commas(wanted), first_wrong));
    }
    if (wrong > 0 || given != wanted) return kRejected;
    print(text("{} {} of {} answers match, largest error {:.2g}\n", styled("✓", "1;32"), with_commas(given),
               with_commas(wanted), largest_error));
    return kAccepted;
}

}  // namespace knight
