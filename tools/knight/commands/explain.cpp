// knight explain
#include <cstring>
#include <fstream>
#include <iomanip>

#include "judge/judge.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/explain/walk.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/typed_input.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

bool begins_as_a_picture(const fs::path& file) {
    std::string word;
    std::ifstream(file) >> std::setw(16) >> word;
    if (word.starts_with("\xEF\xBB\xBF")) word.erase(0, 3);
    return word.starts_with("<svg") || word.starts_with("<?xml");
}

// Drawing again replaces a picture, but a slip such as `--svg mine.cpp` must not cost a file. A link can give
// any file the name of a picture, so its content counts too.
void write_picture(const fs::path& file, const std::string& svg) {
    const bool holds_something = fs::is_regular_file(file) && fs::file_size(file) > 0;
    if (holds_something && !(fold_name(file.extension().string()) == ".svg" && begins_as_a_picture(file)))
        fail("{} exists and is no .svg file, so it is left as it is", file.string());
    if (!(std::ofstream(file) << svg << std::flush)) fail("{}: {}", file.string(), std::strerror(errno));
}

[[noreturn]] void refuse(const Problem& problem) {
    fail("explain draws only knight-probability; for {}, there are `solve` and `hint`", problem.id);
}

// A user's own problem may give the method's name to other rules, so its reference solution decides.
Number answer_of(const Kit& kit, const Problem& problem, const TypedInput& input) {
    if (input.answer_at_infinity) return *input.answer_at_infinity;
    Cases cases(problem.arity());
    cases.add(input.values);
    fill_expected(kit, problem, cases);
    return cases.expected[0];
}

}  // namespace

int run_explain(CommandLine& line) {
    const Kit& kit = line.kit();
    Strings words;
    std::string svg;
    bool every_move = false;
    line.add("INPUT", words, "N K ROW COLUMN; N may be inf");
    line.add("--svg FILE", svg, "Write it as a picture too");
    line.add("--every-move", every_move, "Draw all the boards of a long walk");
    line.parse();
    const Problem problem = problem_named(kit, line.problem);
    if (!can_explain(problem)) refuse(problem);
    const TypedInput input = read_typed_input(problem, join(words, " "));
    const Values& values = input.values;
    const Walk walk = trace_walk(input.answer_at_infinity ? std::nullopt : std::optional(values[0]),
                                 values[1], values[2], values[3]);
    if (!accepts(answer_of(kit, problem, input), walk.frames.back().alive, problem.tolerance))
        refuse(problem);

    const auto moves = [&](int room) { return walk.landmarks(every_move ? walk.moves() + 1 : room); };
    if (!svg.empty()) write_picture(svg, draw_as_svg(walk, moves(12)));
    print(draw_for_terminal(walk, moves(walk.side <= 4 ? 12 : 6)));
    return kAccepted;
}

}  // namespace knight
