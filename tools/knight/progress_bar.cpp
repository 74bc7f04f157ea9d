#include "tools/knight/progress_bar.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "judge/text.h"
#include "tools/knight/terminal.h"

namespace knight {

ProgressBar::~ProgressBar() {
    if (drawn_) std::fputs("\r\x1b[K", stderr);
}

// Inputs grow as the run goes on, so this fits time = count^power to the second half of the run so far.
double ProgressBar::seconds_left(size_t total) const {
    const auto [done, spent] = *seconds_at_.rbegin();
    const auto [earlier, spent_earlier] =
        *seconds_at_.upper_bound(std::max(done / 2, seconds_at_.begin()->first));
    const auto ratio = [](size_t a, size_t b) { return static_cast<double>(a) / static_cast<double>(b); };
    const double power =
        earlier == done ? 1 : std::log(spent / spent_earlier) / std::log(ratio(done, earlier));
    return spent * (std::pow(ratio(total, done), std::clamp(power, 1.0, 1.7)) - 1);
}

void ProgressBar::update(size_t done, size_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (seconds_at_.empty() || done <= seconds_at_.rbegin()->first) {
        started_ = now;
        seconds_at_ = {{done, 0}};
    }
    const double spent = std::chrono::duration<double>(now - started_).count();
    if (spent - seconds_at_.rbegin()->second < 0.5) return;
    seconds_at_[done] = spent;
    if (!(drawn_ = errors_are_terminal())) return;

    constexpr size_t kWidth = 30;
    std::string bar;
    for (size_t i = 0; i < kWidth; ++i) bar += i < kWidth * done / total ? "█" : "░";
    const long left = std::lround(std::ceil(seconds_left(total)));
    const std::string line = judge::text("\r{} {} of {}, about {}:{:02} left\x1b[K", bar, with_commas(done),
                                         with_commas(total), left / 60, left % 60);
    std::fputs(line.c_str(), stderr);
}

}  // namespace knight
