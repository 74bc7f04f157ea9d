// A progress bar with the time left. It shows only on a terminal, and only for runs long enough to need one.
#pragma once

#include <chrono>
#include <map>

namespace knight {

class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    // A lower count than the last starts a new run.
    void update(size_t done, size_t total);

private:
    double seconds_left(size_t total) const;

    std::chrono::steady_clock::time_point started_;
    std::map<size_t, double> seconds_at_;  // by count, for each time that it was drawn
    bool drawn_ = false;
};

}  // namespace knight
