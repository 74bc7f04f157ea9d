// Runs a C or C++ program once for each case, by forking before its own globals are constructed.
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "protocol.h"

static void end_as(int status) {
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

// Returns only in a child, or when the program was started for one case, without arguments.
// glibc and the loader pass the arguments to constructors too.
__attribute__((constructor(101))) static void serve(int argc, char** argv) {
    if (argc != kArguments) return;
    const size_t arity = strlen(argv[kTypes]);
    const size_t count = strtoul(argv[kCount], NULL, 10);
    static const long long* inputs;  // a child never frees them
    inputs = read_inputs(count * arity);
    send_bytes(".\n", 2);
    for (size_t i = 0; i < count; ++i) {
        give_input(inputs + i * arity, arity);
        const pid_t child = fork();
        if (child == 0) return;
        int status = 0;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            perror("\n#fault machine fork");
            _exit(1);
        }
        if (status != 0) end_as(status);
        const struct record record = {.kind = kText,
                                      .whole = end_of_texts(),
                                      .seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                                      .child_bytes = usage.ru_maxrss * 1024};
        send_bytes(&record, sizeof record);
    }
    _exit(0);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names
int __real_main(int argc, char** argv, char** environment);

// The program sees none of the protocol's arguments.
int __wrap_main(int argc, char** argv, char** environment) {
    argv[argc > 0] = NULL;
    return __real_main(1, argv, environment);
}
// NOLINTEND(bugprone-reserved-identifier)
