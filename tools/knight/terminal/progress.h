// Progress on standard error, for work that takes long enough to need it.
#pragma once

#include <chrono>

#include "judge/run/run.h"

namespace knight {

// On a terminal, one line that is redrawn and then erased. Elsewhere, a line now and then, unless
// `for_scripts`.
class StatusLine {
public:
    explicit StatusLine(bool for_scripts) : for_scripts_(for_scripts) {}
    StatusLine(const StatusLine&) = delete;
    ~StatusLine() { erase(); }

    double seconds() const;
    void restart() { started_ = std::chrono::steady_clock::now(); }

    // Whether it is time for the next show().
    bool is_due() const { return seconds() >= next_; }

    // A log gets only what is `worth_a_line`.
    void show(const std::string& words, bool worth_a_line);
    void erase();

private:
    bool for_scripts_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double next_ = 0.5;
    double next_logged_ = 0;
    bool is_drawn_ = false;
};

std::string bar(size_t done, size_t total);

// Follows the runs of one file: how far each is, the time so far, and a case that is running long.
class RunProgress {
public:
    explicit RunProgress(bool for_scripts) : line_(for_scripts) {}

    void operator()(const judge::Status& status);

    // After Ctrl-C in a proof.
    void say_how_far();

private:
    StatusLine line_;
    size_t runs_ = 0;  // of the solution, with the reference's left out
    size_t total_ = 0;
    bool is_reference_ = false;
    size_t settled_ = 0;
    judge::Values next_input_;
    std::optional<size_t> slow_case_;
    double slow_seconds_ = 0;
};

}  // namespace knight
