// knight explain
#include "tools/knight/commands/commands.h"
#include "tools/knight/explain/walk.h"
#include "tools/knight/inputs/typed_input.h"
#include "tools/knight/output/terminal.h"

namespace knight {
namespace {

// Drawing again replaces a picture, but a slip such as `--svg mine.cpp` must not cost a file.
void write_picture(const fs::path& file, const std::string& svg) {
    if (fs::is_regular_file(file) && fs::file_size(file) > 0 &&
        fold_name(file.extension().string()) != ".svg") {
        fail("{} exists and is no .svg file, so it is left as it is", file.string());
    }
    write_file(file, svg);
}

}  // namespace

int run_explain(const Kit& kit, CommandLine& line) {
    Strings input;
    std::string svg;
    bool every_move = false;
    line.add("INPUT", input, "N K ROW COLUMN; N may be inf");
    line.add("--svg FILE", svg, "Write it as a picture too");
    line.add("--every-move", every_move, "Draw all the boards of a long walk");
    line.parse();
    const Problem problem = kit.problem(line.problem);
    if (!can_explain(problem)) {
        fail("explain draws only knight-probability; for {}, there are `solve` and `hint`", problem.id);
    }
    const auto [values, at_infinity] = read_typed_input(problem, join(input, " "));
    const Walk walk = trace_walk(at_infinity ? std::nullopt : std::optional<int>(values[0]), values[1],
                                 values[2], values[3]);

    const auto moves = [&](int room) { return walk.landmarks(every_move ? walk.moves() + 1 : room); };
    if (!svg.empty()) write_picture(svg, draw_as_svg(walk, moves(12)));
    print(draw_for_terminal(walk, moves(walk.side <= 12 ? 12 : 6)));
    return kAccepted;
}

}  // namespace knight
