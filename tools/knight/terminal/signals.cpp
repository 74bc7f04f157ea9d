#include "tools/knight/terminal/signals.h"

#include <csignal>

#include "judge/system/process.h"

namespace knight {
namespace {

std::atomic<int> noted_signal = 0;

void on_end(int signal) {
    noted_signal = signal;
    judge::is_interrupted = true;
    if (judge::NeedsCleanup::count == 0) die_if_signalled();
}

void signal_groups(int signal) {
    for (const int group : judge::Child::groups) {
        if (group > 1) kill(-group, signal);
    }
}

// Nobody enforces the limits while this program is stopped.
void on_stop(int /*signal*/) {
    signal_groups(SIGSTOP);
    std::raise(SIGSTOP);
    signal_groups(SIGCONT);
}

}  // namespace

void handle_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGPIPE}) std::signal(signal, on_end);
    if (std::signal(SIGHUP, on_end) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // under nohup
    for (const int signal : {SIGTSTP, SIGTTIN, SIGTTOU}) std::signal(signal, on_stop);
    std::signal(SIGXFSZ, SIG_IGN);  // under ulimit -f, a write then fails and can be reported
    std::signal(SIGCHLD, SIG_DFL);  // if it were ignored, exit statuses would be lost
}

void die_if_signalled() {
    if (noted_signal == 0) return;
    std::signal(noted_signal, SIG_DFL);
    std::raise(noted_signal);
}

}  // namespace knight
