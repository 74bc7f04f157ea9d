// knight explain
#include "tools/knight/arguments.h"
#include "tools/knight/terminal.h"
#include "tools/knight/walk.h"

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

int run_explain(const Kit& kit, const Options& options) {
    const Problem problem = kit.problem(options.problem);
    if (!can_explain(problem)) {
        fail("explain draws only knight-probability; for {}, there are `solve` and `hint`", problem.id);
    }
    const auto [values, at_infinity] = read_typed_input(problem, options.input);
    const Walk walk =
        trace_walk(at_infinity ? std::nullopt : std::optional(values[0]), values[1], values[2], values[3]);

    const auto moves = [&](int room) { return walk.landmarks(options.every_move ? walk.moves() + 1 : room); };
    if (!options.svg.empty()) write_picture(options.svg, draw_as_svg(walk, moves(12)));
    print(draw_for_terminal(walk, moves(walk.side <= 12 ? 12 : 6)));
    return kAccepted;
}

}  // namespace knight
