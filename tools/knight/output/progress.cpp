#include "tools/knight/output/progress.h"

#include <cstdio>

#include "tools/knight/output/terminal.h"

namespace knight {

using namespace judge;

namespace {

constexpr double kRedrawSeconds = 0.25;
constexpr double kLogSeconds = 10;
constexpr double kLongCase = 0.7;   // seconds
constexpr double kFirstLook = 0.4;  // into a run; its pace means nothing before that
constexpr size_t kWeighedCases = 2000;
constexpr double kLongWait = 3;
constexpr double kHugeValue = 1e6;  // nothing takes that many steps, so its digits count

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

double weight_of(const Problem& problem, Input input) {
    double weight = 1;
    for (size_t i = 0; i < input.size(); ++i) {
        const Parameter& parameter = problem.parameters[i];
        const auto is_position_in_it = [&](const Parameter& other) { return other.below == i; };
        if (std::any_of(problem.parameters.begin(), problem.parameters.end(), is_position_in_it)) continue;
        const double size = std::abs(static_cast<double>(input[parameter.below.value_or(i)])) + 1;
        weight *= static_cast<double>(parameter.max) > kHugeValue ? std::log2(size + 1) : size;
    }
    return weight;
}

// At the pace of the later half of the work so far, since the first cases are mostly overhead.
double RunProgress::seconds_left(const Status& status) {
    const size_t stride = total_ / kWeighedCases + 1;
    for (size_t i = (work_before_.size() - 1) * stride; i < total_; i += stride)
        work_before_.push_back(work_before_.back() + weight_of(problem_, status.cases.input(i)));
    const double done = work_before_[status.settled / stride];
    const auto [earlier, then] = *std::prev(seconds_at_.upper_bound(done / 2));
    seconds_at_.emplace(done, line_.seconds());
    return done > earlier ? (line_.seconds() - then) / (done - earlier) * (work_before_.back() - done) : 0;
}

void RunProgress::operator()(const Status& status) {
    const bool is_reference = std::isnan(status.cases.expected.back());
    if (status.cases.size() != total_ || is_reference != is_reference_ || status.settled < settled_) {
        total_ = status.cases.size();
        is_reference_ = is_reference;
        runs_ += !is_reference;
        work_before_ = {0};
        seconds_at_ = {{0, line_.seconds()}};
        slow_case_.reset();
    }
    if ((settled_ = status.settled) >= total_) return;
    next_input_ = status.cases.values(settled_);
    if (status.seconds > kLongCase && status.running <= slow_case_.value_or(total_)) {
        slow_case_ = status.running;
        slow_seconds_ = status.seconds;
    }
    if (slow_case_ < settled_) slow_case_.reset();
    if (!line_.is_due() || line_.seconds() - seconds_at_.at(0) < kFirstLook) return;

    if (slow_case_) {
        return line_.show(text("Case {} is running long: {:.1f} s so far",
                               join(status.cases.input(*slow_case_), ","), slow_seconds_),
                          true);
    }
    const double left = seconds_left(status);
    const auto whole = static_cast<long>(std::min(std::ceil(left), 1e9));
    line_.show(bar(settled_, total_) + (is_reference ? " of the expected answers" : "") +
                   (left > 0 ? text(", about {}:{:02} left", whole / 60, whole % 60) : ""),
               left > kLongWait);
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
