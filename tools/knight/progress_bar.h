// A progress bar with the time left. It shows only on a terminal, and only for runs long enough to need one.
#pragma once

#include <chrono>
#include <cstdio>

#include "judge/text.h"
#include "tools/knight/terminal.h"

namespace knight {

class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (drawn_) std::fputs("\r\x1b[K", stderr);
    }

    void update(size_t done, size_t total) {
        const Clock::time_point now = Clock::now();
        if (done_ == 0 || done < done_) started_ = last_drawn_ = now;
        done_ = done;
        if (now - last_drawn_ < std::chrono::milliseconds(200) || !errors_are_terminal()) return;
        last_drawn_ = now;
        drawn_ = true;

        constexpr size_t kWidth = 30;
        std::string bar;
        for (size_t i = 0; i < kWidth; ++i) bar += i < kWidth * done / total ? "█" : "░";
        const double spent = std::chrono::duration<double>(now - started_).count();
        const auto left =
            static_cast<long>(spent * static_cast<double>(total - done) / static_cast<double>(done)) + 1;
        const std::string line = judge::text("\r{} {} of {}, {}:{:02} left\x1b[K", bar, with_commas(done),
                                             with_commas(total), left / 60, left % 60);
        std::fputs(line.c_str(), stderr);
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point started_;
    Clock::time_point last_drawn_;
    size_t done_ = 0;
    bool drawn_ = false;
};

}  // namespace knight
