#include "judge/process/interrupt.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace judge {
namespace {

std::atomic<int> noted_signal = 0;
std::atomic<int> cleanups = 0;

void die_by(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_signal(int signal) {
    noted_signal = signal;
    if (cleanups == 0) die_by(signal);
}

}  // namespace

void handle_interrupts() {
    struct sigaction action {};
    action.sa_handler = on_signal;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
        struct sigaction before {};
        sigaction(signal, &action, &before);
        if (signal == SIGHUP && before.sa_handler == SIG_IGN) std::signal(signal, SIG_IGN);  // under nohup
    }
    std::signal(SIGCHLD, SIG_DFL);  // if it were ignored, exit statuses would be lost
}

NeedsCleanup::NeedsCleanup() { ++cleanups; }

NeedsCleanup::~NeedsCleanup() {
    if (--cleanups == 0 && noted_signal != 0) die_by(noted_signal);
}

void throw_if_interrupted() {
    if (noted_signal != 0) throw Interrupted{};
}

}  // namespace judge
