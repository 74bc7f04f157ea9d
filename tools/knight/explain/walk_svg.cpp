// A walk as a picture.
#include <algorithm>
#include <cmath>

#include "judge/system/text.h"
#include "tools/knight/explain/walk.h"

namespace knight {

using judge::text;

namespace {

constexpr double kMargin = 24;
constexpr double kBoard = 192;
constexpr double kPitchX = kBoard + kMargin;
constexpr double kPitchY = kBoard + 60;
constexpr double kCurveHeight = 130;
constexpr size_t kAbreast = 4;
constexpr double kWidth = kMargin + kAbreast * kPitchX;

std::string label(double x, double y, const std::string& words, std::string_view attributes = "") {
    return text("<text x='{:g}' y='{:g}' {}>{}</text>\n", x, y, attributes, words);
}

// From pale yellow to dark red.
std::string heat(double share) {
    const auto mix = [&](double cold, double hot) { return std::lround(cold + (hot - cold) * share); };
    return text("#{:02x}{:02x}{:02x}", mix(255, 190), mix(232, 30), mix(150, 30));
}

std::string board(const Walk& walk, const Frame& frame, double x, double y) {
    std::string drawn =
        label(x, y - 8, frame.move == 0 ? "start" : text("move {}", frame.move), "font-weight='bold'");
    drawn += text("<g transform='translate({:g} {:g}) scale({:g})' shape-rendering='crispEdges'>\n", x, y,
                  kBoard / walk.side);
    drawn += text("<rect width='{0}' height='{0}' fill='#f4f5f7'/>\n", walk.side);
    for (int i = 0; i < walk.side * walk.side; ++i) {
        const int r = i / walk.side;
        const int c = i % walk.side;
        if (frame.cells[i] == 0 && (r + c) % 2 == 0) continue;
        drawn += text("<rect x='{}' y='{}' width='1' height='1' fill='{}'/>\n", c, r,
                      frame.cells[i] == 0 ? "#e4e6ea" : heat(frame.cells[i] / frame.peak));
    }
    const std::string caption =
        text("peak {:.3g}", frame.peak) + (walk.is_infinite ? "" : text(", lost {:.3g}", frame.lost));
    return drawn + "</g>\n" + label(x, y + kBoard + 18, caption, "font-size='12'");
}

std::string survival_curve(const Walk& walk, double top) {
    const double left = kMargin + 20;
    const double right = kWidth - kMargin - 8;
    const double bottom = top + kCurveHeight;
    std::string drawn =
        label(kMargin, top - 14, "chance of still being on the board, by move", "font-weight='bold'");
    drawn += text("<path d='M{:g} {:g}V{:g}H{:g}' fill='none' stroke='#999'/>\n", left, top, bottom, right);
    drawn += label(kMargin, top + 5, "1") + label(kMargin, bottom + 5, "0");
    std::string points;
    for (const Frame& frame : walk.frames) {
        const double x = left + (right - left) * frame.move / std::max(1, walk.moves());
        const double y = bottom - kCurveHeight * frame.alive;
        points += text("{:g},{:g} ", x, y);
        drawn += text("<circle cx='{:g}' cy='{:g}' r='2.5' fill='#be1e1e'/>\n", x, y);
        if (frame.move % std::max(1, walk.moves() / 10) != 0) continue;
        drawn += label(x, bottom + 18, std::to_string(frame.move), "font-size='12' text-anchor='middle'");
    }
    return drawn + text("<polyline points='{}' fill='none' stroke='#be1e1e' stroke-width='2'/>\n", points);
}

}  // namespace

std::string draw_as_svg(const Walk& walk, const std::vector<int>& moves) {
    const std::string scale =
        walk.squares_per_cell > 1 ? text(" Each cell is {0}×{0} squares.", walk.squares_per_cell) : "";
    std::string body = label(kMargin, 34, walk.title + scale, "font-size='17'");
    double y = 76;
    for (size_t i = 0; i < moves.size(); ++i) {
        if (i > 0 && i % kAbreast == 0) y += kPitchY;
        body += board(walk, walk.frames[moves[i]], kMargin + static_cast<double>(i % kAbreast) * kPitchX, y);
    }
    y += kPitchY + 12;
    body += survival_curve(walk, y);
    y += kCurveHeight + 54;
    body += label(kMargin, y, "Answer: " + walk.answer(), "font-size='17' font-weight='bold'");
    return text(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0:g}' height='{1:g}' viewBox='0 0 {0:g} {1:g}' "
        "font-family='sans-serif' font-size='14' fill='#222'>\n<rect width='100%' height='100%' "
        "fill='white'/>\n{2}</svg>\n",
        kWidth, y + kMargin, body);
}

}  // namespace knight
