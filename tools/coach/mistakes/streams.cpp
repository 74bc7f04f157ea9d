#include "tools/coach/mistakes/streams.h"

#include "judge/choose/trial.h"

namespace coach {
namespace {

constexpr double kTrialSeconds = 1;  // with the runtime's own start

// The last number of each line that it prints, which leaves out a label such as "Case #1:".
Strings answers_to(const Solution& program, const std::string& input) {
    const TempFolder folder;
    const WorkerEnd end = start_plainly(program, input, folder.path());
    Strings answers;
    for (const std::string& line : split(end.fault ? "" : end.output, '\n')) {
        if (const Strings numbers = numbers_in(line); !numbers.empty()) answers.push_back(numbers.back());
    }
    return answers;
}

// Given two cases after a count, it answers as many of them as the count says, in their order.
bool reads_a_count_first(const Cases& corpus, size_t example, const Solution& program) {
    const auto differs = [&](Number answer) { return answer != corpus.expected[example]; };
    const size_t other = std::ranges::find_if(corpus.expected, differs) - corpus.expected.begin();
    if (other == corpus.size()) return false;
    const std::string a = line_of(corpus.input(example));
    const std::string b = line_of(corpus.input(other));
    const Strings both = answers_to(program, "2\n" + a + b);
    return both.size() == 2 && both[0] != both[1] && answers_to(program, "1\n" + a + b) == Strings{both[0]} &&
           answers_to(program, "1\n" + b + a) == Strings{both[1]};
}

}  // namespace

std::string name_stream_mistake(const TestSuite& suite, const Source& source, const Solution& program) {
    const Solution brief = within(kTrialSeconds, program);
    const size_t example = example_among(suite.problem, suite.corpus);
    if (reads_a_count_first(suite.corpus, example, brief)) return "test-count";
    return uses_named_files(brief, source, suite.corpus.input(example)) ? "file-io" : "";
}

}  // namespace coach
