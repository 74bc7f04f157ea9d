#include "tools/knight/terminal/progress.h"

#include <cstdio>

#include "tools/knight/terminal/terminal.h"

namespace knight {

using namespace judge;

namespace {

constexpr double kRedrawSeconds = 0.25;
constexpr double kLogSeconds = 10;
constexpr double kLongCase = 0.7;  // seconds
constexpr double kLongWait = 3;

}  // namespace

double StatusLine::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

void StatusLine::show(const std::string& words, bool worth_a_line) {
    next_ = seconds() + kRedrawSeconds;
    if ((is_drawn_ = errors_are_terminal())) {
        std::fputs(text("\r{}\x1b[K", words).c_str(), stderr);
    } else if (worth_a_line && !for_scripts_ && seconds() >= next_logged_) {
        next_logged_ = seconds() + kLogSeconds;
        std::fputs((words + "\n").c_str(), stderr);
    }
}

void StatusLine::erase() {
    if (std::exchange(is_drawn_, false)) std::fputs("\r\x1b[K", stderr);
}

std::string bar(size_t done, size_t total) {
    constexpr size_t kWidth = 20;
    std::string drawn;
    for (size_t i = 0; i < kWidth; ++i) drawn += i * total < kWidth * done ? "█" : "░";
    return text("{} {}%", drawn, 100 * done / std::max<size_t>(total, 1));
}

void RunProgress::operator()(const Status& status) {
    const bool is_reference = std::isnan(status.cases.expected.back());
    if (total_ == 0) line_.restart();  // the build is no part of the run
    if (status.cases.size() != total_ || is_reference != is_reference_ || status.settled < settled_) {
        total_ = status.cases.size();
        is_reference_ = is_reference;
        runs_ += !is_reference;
        slow_case_.reset();
    }
    if ((settled_ = status.settled) >= total_) return;
    next_input_ = status.cases.values(settled_);
    if (status.seconds > kLongCase && status.running <= slow_case_.value_or(total_)) {
        slow_case_ = status.running;
        slow_seconds_ = status.seconds;
    }
    if (slow_case_ < settled_) slow_case_.reset();
    if (!line_.is_due()) return;

    if (slow_case_) {
        return line_.show(text("Case {} is running long: {:.1f} s so far",
                               join(status.cases.input(*slow_case_), ","), slow_seconds_),
                          true);
    }
    const auto seconds = static_cast<long>(line_.seconds());
    line_.show(
        text("{}  {} of {} {}, {}:{:02} so far", bar(settled_, total_), with_commas(settled_),
             with_commas(total_), is_reference ? "expected answers" : "cases", seconds / 60, seconds % 60),
        line_.seconds() > kLongWait);
}

void RunProgress::say_how_far() {
    line_.erase();
    const bool is_in_proof = runs_ > 1 && !is_reference_ && settled_ > 0;
    print_error(is_in_proof
                    ? text("stopped. It is right on the first {} of {} inputs: all that are smaller than {}",
                           with_commas(settled_), with_commas(total_), join(next_input_, ","))
                    : "stopped before the proof began");
}

}  // namespace knight
