// Forks before the file's own globals are constructed: for each case of a program, and each variant of a
// function.
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol.h"

int judge_variant;

static void give_input(void) {
    syscall(SYS_ftruncate, STDIN_FILENO, 0L);
    syscall(SYS_lseek, STDIN_FILENO, 0L, SEEK_SET);
    for (size_t i = 0; i < judge_arity; ++i)
        dprintf(STDIN_FILENO, "%lld%c", judge_request.input[i], i + 1 < judge_arity ? ' ' : '\n');
    syscall(SYS_lseek, STDIN_FILENO, 0L, SEEK_SET);
}

static double seconds_of(struct timeval time) { return (double)time.tv_sec + (double)time.tv_usec / 1e6; }

static void end_as(int status) {
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

// The child of a function has sent its own answers.
static void report(int status, const struct rusage* usage) {
    if (status != 0 && !judge_is_trying) end_as(status);
    if (!judge_is_program && WEXITSTATUS(status) == kUnloadedStatus) return;
    const int is_out_of_time = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
    struct record record = {.kind = kText,
                            .whole = judge_end_of_texts(),
                            .seconds = seconds_of(usage->ru_utime) + seconds_of(usage->ru_stime),
                            .child_bytes = usage->ru_maxrss * 1024};
    if (status != 0 || !judge_is_program) record.kind = is_out_of_time ? kGaveUp : kCrashed;
    judge_send(&record, sizeof record);
}

// Returns only in a child, or when there is nothing to fork for. A plain start has no arguments.
// glibc and the loader pass the arguments to constructors too.
__attribute__((constructor(101))) static void serve(int argc, char** argv) {
    if (argc != kArguments) return;
    judge_read_arguments(argv);
    if (!judge_is_program && !judge_is_trying) return;
    judge_send(".\n", 2);
    while (judge_next_request()) {
        if (judge_request.variant == kUnload) continue;
        judge_variant = (int)judge_request.variant;
        if (judge_is_program) give_input();
        const pid_t child = fork();
        if (child == 0) {
            judge_limit_time(judge_is_program ? judge_request.microseconds : judge_request.load_microseconds);
            return;
        }
        int status = 0;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            perror("\n#fault machine fork");
            _exit(1);
        }
        report(status, &usage);
    }
    _exit(0);
}
