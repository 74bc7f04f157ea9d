// A walk in 80 columns. Numbers or shades carry the heat; colour only adds to it.
#include <algorithm>
#include <array>
#include <cmath>

#include "judge/system/text.h"
#include "tools/knight/explain/walk.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {

using judge::text;

namespace {

constexpr int kGap = 2;  // between two boards
constexpr int kCaptionWidth = 15;
constexpr std::array<std::string_view, 5> kShades{"·", "░", "▒", "▓", "█"};
constexpr std::array<std::string_view, 5> kColours{"2", "34", "36", "33", "31"};

// How the squares of one drawing are shown.
struct Cells {
    bool are_numbers;
    int width;
};

std::string number(double value) { return text("{:.4g}", value); }

Cells cells_for(const Walk& walk, const std::vector<int>& moves) {
    int longest = 1;
    for (const int move : moves) {
        for (const double value : walk.frames[move].cells)
            longest = std::max<int>(longest, std::ssize(number(value)));
    }
    if (walk.squares_per_cell == 1 && walk.side * (longest + 1) <= static_cast<int>(kColumns))
        return {true, longest + 1};
    return {false, walk.side <= 19 ? 2 : 1};  // two characters look square, if two boards still fit
}

std::string cell(double value, double peak, const Cells& cells) {
    if (value == 0) return styled(kShades[0], kColours[0]) + std::string(cells.width - 1, ' ');
    const auto level = static_cast<size_t>(std::ceil(4 * value / peak));
    if (cells.are_numbers) {
        const std::string digits = number(value);
        return styled(digits, kColours.at(level)) + std::string(cells.width - digits.size(), ' ');
    }
    const std::string shade(kShades.at(level));
    return styled(cells.width == 2 ? shade + shade : shade, kColours.at(level));
}

// Side by side.
std::string boards(const Walk& walk, std::span<const int> moves, const Cells& cells, int board_width) {
    std::string drawn;
    const auto add_line = [&](const auto& part_of) {
        judge::Strings parts;
        for (const int move : moves) parts.push_back(part_of(walk.frames[move]));
        const std::string line = judge::join(parts, cells.are_numbers ? "│ " : "  ");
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
                row += cell(frame.cells[r * walk.side + c], frame.peak, cells);
            return row + std::string(board_width - walk.side * cells.width, ' ');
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
    const Cells cells = cells_for(walk, moves);
    drawn += text("Its chance of being on each square: · none{}.\n",
                  cells.are_numbers ? "" : ", ░▒▓█ quarters of the board's peak");
    if (walk.squares_per_cell > 1)
        drawn += text("Each cell is {0}×{0} squares, around the start.\n", walk.squares_per_cell);
    if (moves.size() < walk.frames.size()) drawn += "Some moves are left out; --every-move draws them all.\n";
    drawn += "\n";

    const int board_width = std::max(kCaptionWidth, walk.side * cells.width);
    const size_t abreast = std::max<size_t>(1, (kColumns + kGap) / (board_width + kGap));
    for (size_t first = 0; first < moves.size(); first += abreast) {
        drawn += boards(walk, std::span(moves).subspan(first, std::min(abreast, moves.size() - first)), cells,
                        board_width);
    }
    drawn += walk.is_infinite ? "With no edge, nothing is ever lost: the knight only spreads out.\n\n"
                              : survival_curve(walk);
    return drawn + styled("Answer: " + walk.answer(), "1") + "\n";
}

}  // namespace knight
