// A walk in 80 columns. The shades carry the heat; colour only adds to it.
#include <algorithm>
#include <array>
#include <cmath>

#include "judge/system/text.h"
#include "tools/knight/explain/walk.h"
#include "tools/knight/output/terminal.h"

namespace knight {

using judge::text;

namespace {

constexpr int kGap = 2;
constexpr int kCaptionWidth = 15;
constexpr std::array<std::string_view, 5> kShades{"·", "░", "▒", "▓", "█"};
constexpr std::array<std::string_view, 5> kColours{"2", "34", "36", "33", "31"};

std::string shade(double value, double peak, int width) {
    const auto level = value == 0 ? 0 : static_cast<size_t>(std::ceil(4 * value / peak));
    std::string cell(kShades.at(level));
    if (width == 2) cell += level == 0 ? " " : kShades.at(level);
    return styled(cell, kColours.at(level));
}

// Side by side.
std::string boards(const Walk& walk, std::span<const int> moves, int cell_width, int board_width) {
    std::string drawn;
    const auto add_line = [&](const auto& part_of) {
        std::string line;
        for (const int move : moves) line += part_of(walk.frames[move]) + std::string(kGap, ' ');
        drawn += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    };
    const auto caption = [&](const std::string& words) { return text("{:{}}", words, board_width); };
    add_line([&](const Frame& f) {
        return styled(caption(f.move == 0 ? "start" : text("move {}", f.move)), "1");
    });
    for (int r = 0; r < walk.side; ++r) {
        add_line([&](const Frame& frame) {
            std::string row;
            for (int c = 0; c < walk.side; ++c)
                row += shade(frame.cells[r * walk.side + c], frame.peak, cell_width);
            return row + std::string(board_width - walk.side * cell_width, ' ');
        });
    }
    add_line([&](const Frame& f) { return caption(text("peak {:.4g}", f.peak)); });
    if (!walk.is_infinite) add_line([&](const Frame& f) { return caption(text("lost {:.4g}", f.lost)); });
    return drawn + "\n";
}

std::string survival_curve(const Walk& walk) {
    constexpr int kBarWidth = 44;
    constexpr int kMaxLines = 20;
    const int stride = std::max(1, (walk.moves() + kMaxLines - 1) / kMaxLines);
    std::string drawn = styled("move  lost at it  still on", "1") + "\n";
    for (const Frame& frame : walk.frames) {
        if (frame.move % stride != 0 && frame.move != walk.moves()) continue;
        std::string bar;
        for (int i = 0; i < std::lround(frame.alive * kBarWidth); ++i) bar += "█";
        if (bar.empty() && frame.alive > 0) bar = "▏";
        drawn +=
            text("{:4}  {:<10.4g}  {:<12.6g} {}\n", frame.move, frame.lost, frame.alive, styled(bar, "32"));
    }
    return drawn + "\n";
}

}  // namespace

std::string draw_for_terminal(const Walk& walk, const std::vector<int>& moves) {
    std::string drawn = walk.title + "\n";
    drawn += "Its chance of being on each square: · none, ░▒▓█ quarters of the board's peak.\n";
    if (walk.squares_per_cell > 1)
        drawn += text("Each cell is {0}×{0} squares, around the start.\n", walk.squares_per_cell);
    if (moves.size() < walk.frames.size()) drawn += "Some moves are left out; --every-move draws them all.\n";
    drawn += "\n";

    const int cell_width = walk.side <= 19 ? 2 : 1;  // two characters look square, if two boards still fit
    const int board_width = std::max(kCaptionWidth, walk.side * cell_width);
    const size_t abreast = std::max<size_t>(1, (kColumns + kGap) / (board_width + kGap));
    for (size_t first = 0; first < moves.size(); first += abreast) {
        drawn += boards(walk, std::span(moves).subspan(first, std::min(abreast, moves.size() - first)),
                        cell_width, board_width);
    }
    drawn += walk.is_infinite ? "With no edge, nothing is ever lost: the knight only spreads out.\n\n"
                              : survival_curve(walk);
    return drawn + styled("Answer: " + walk.answer(), "1") + "\n";
}

}  // namespace knight
