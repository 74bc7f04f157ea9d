// knight diff
#include <cmath>

#include "judge/compare.h"
#include "judge/reading/answers.h"
#include "tools/knight/commands.h"
#include "tools/knight/terminal.h"

namespace knight {

int run_diff(const Kit& kit, const Options& options) {
    const double tolerance =
        options.problem.empty() ? kDefaultTolerance : kit.problem(options.problem).tolerance;
    const std::string expected_name = printable(options.files.at(0));
    const std::string actual_name = printable(options.files.at(1));
    AnswerReader expected(options.files[0]);
    AnswerReader actual(options.files[1]);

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
            largest_error = std::max(largest_error, std::abs(*want - *got));
        } else if (++wrong == 1) {
            first_wrong =
                text("\n    expected  {}  ({}:{})\n    got       {}  ({}:{})\n", *want, expected_name,
                     expected.line_number(), *got, actual_name, actual.line_number());
        }
    }
    if (wanted == 0) fail("{}: there is no answer in it to compare with", options.files[0]);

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
