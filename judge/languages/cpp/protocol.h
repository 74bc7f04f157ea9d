// What the driver for functions and the server for programs share. docs/extending.md has the protocol.
#ifndef JUDGE_PROTOCOL_H
#define JUDGE_PROTOCOL_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

enum { kInputs = 3, kRecords = 4, kTexts = 5 };
enum { kTask = 1, kMethod, kTypes, kReturns, kOffer, kCount, kShowPrints, kArguments };
enum { kDouble, kInteger, kText };

struct record {
    int64_t kind;
    union {
        double real;
        int64_t whole;
    };
    double seconds;
    int64_t child_bytes;
};

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers choose these names
const char* __asan_default_options(void) {
    return "detect_leaks=0:quarantine_size_mb=1:malloc_context_size=0:handle_abort=1:handle_sigill=1:"
           "handle_sigtrap=1:allow_addr2line=1:verify_asan_link_order=0:detect_stack_use_after_return=0";
}

const char* __ubsan_default_options(void) { return "print_stacktrace=1"; }
// NOLINTEND(bugprone-reserved-identifier)

// By number, since a solution in C may have a global called `write` or `pread`, which replaces the library's.
static void send_bytes(const void* bytes, size_t size) {
    if (syscall(SYS_write, kRecords, bytes, size) < 0) _exit(1);
}

static long long* read_inputs(size_t values) {
    const size_t bytes = values * sizeof(long long);
    long long* inputs = malloc(bytes + 1);
    if (syscall(SYS_pread64, kInputs, inputs, bytes, 0L) != (long)bytes) _exit(1);
    return inputs;
}

static inline void give_input(const long long* values, size_t arity) {
    syscall(SYS_ftruncate, STDIN_FILENO, 0L);
    syscall(SYS_lseek, STDIN_FILENO, 0L, SEEK_SET);
    for (size_t i = 0; i < arity; ++i) dprintf(STDIN_FILENO, "%lld%c", values[i], i + 1 < arity ? ' ' : '\n');
    syscall(SYS_lseek, STDIN_FILENO, 0L, SEEK_SET);
}

static inline double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static int64_t end_of_texts(void) { return syscall(SYS_lseek, kTexts, 0L, SEEK_END); }

#endif
