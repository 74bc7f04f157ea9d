// Answers cases with a C or C++ solution. docs/extending.md has the protocol.
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { kInputs = 3, kAnswers = 4 };

int judge_prints_are_shown;

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers and the linker choose these names
const char* __asan_default_options(void) {
    return "detect_leaks=0:quarantine_size_mb=1:malloc_context_size=0:handle_abort=1:handle_sigill=1:"
           "handle_sigtrap=1:allow_addr2line=1:verify_asan_link_order=0:detect_stack_use_after_return=0";
}

const char* __ubsan_default_options(void) { return "print_stacktrace=1"; }

// A solution in C may have a global called `write` or `pread`, which would replace the library's.
static void send(const void* bytes, size_t size) {
    if (syscall(SYS_write, kAnswers, bytes, size) < 0) _exit(1);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int __wrap_main(int argc, char** argv) {
    if (argc != 7) return 2;
    const size_t arity = strtoul(argv[2], NULL, 10);
    const size_t chosen = strtoul(argv[3], NULL, 10);
    const size_t first = strtoul(argv[4], NULL, 10);
    const size_t count = strtoul(argv[5], NULL, 10);
    judge_prints_are_shown = argv[6][0] == '1';

    const size_t bytes = count * arity * sizeof(int);
    int* inputs = malloc(bytes);
    if (syscall(SYS_pread64, kInputs, inputs, bytes, first * arity * sizeof(int)) != (long)bytes) _exit(1);
    if (judge_prints_are_shown) {
        fputs("\x1e", stdout);
        fflush(stdout);
        setvbuf(stdout, NULL, _IONBF, 0);
    }

    size_t entries = 0;
    for (; judge_entries[entries].name != NULL; ++entries) {
        dprintf(kAnswers, "%s%s", entries > 0 ? "\t" : "", judge_entries[entries].name);
    }
    send("\n", 1);

    for (size_t i = 0; i < count && chosen < entries; ++i) {
        const double start = now();
        double record[2] = {judge_entries[chosen].call(inputs + i * arity), 0};
        record[1] = now() - start;
        send(record, sizeof record);
    }
    _exit(0);  // the solution's destructors and exit handlers have no say in a verdict
}
// NOLINTEND(bugprone-reserved-identifier)
