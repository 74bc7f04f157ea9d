// It makes system calls by number, since a solution in C may have a global called `write` or `read`, which
// replaces the library's.
#include "protocol.h"

#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

int judge_is_trying;
size_t judge_arity;
struct request judge_request;

static long long* next_input;
static size_t cases_left;

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers choose these names
const char* __asan_default_options(void) {
    return "detect_leaks=0:quarantine_size_mb=1:malloc_context_size=0:handle_abort=1:handle_sigill=1:"
           "handle_sigtrap=1:allow_addr2line=1:verify_asan_link_order=0:detect_stack_use_after_return=0";
}

const char* __ubsan_default_options(void) { return "print_stacktrace=1"; }

// A report would take longer than the variant.
void __asan_on_error(void) {
    if (judge_is_trying) _exit(1);
}
// NOLINTEND(bugprone-reserved-identifier)

static int read_words(void* into, size_t words) {
    const size_t bytes = words * sizeof(long long);
    return bytes == 0 || syscall(SYS_read, kInputs, into, bytes) == (long)bytes;
}

void judge_read_arguments(char** argv) {
    judge_is_trying = strcmp(argv[kTask], "try") == 0;
    judge_arity = strlen(argv[kTypes]);
    judge_request.offer = strtol(argv[kOffer], NULL, 10);
    cases_left = strtoul(argv[kCount], NULL, 10);
    judge_request.input = next_input = malloc((cases_left + 1) * judge_arity * sizeof(long long));
    if (!read_words(next_input, cases_left * judge_arity)) _exit(1);
}

int judge_next_request(void) {
    if (judge_is_trying) return read_words(&judge_request, 4) && read_words(judge_request.input, judge_arity);
    if (cases_left == 0) return 0;
    --cases_left;
    judge_request.input = next_input;
    next_input += judge_arity;
    return 1;
}

void judge_limit_time(long long microseconds) {
    const struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    if (microseconds > 0) syscall(SYS_setitimer, ITIMER_PROF, &timer, NULL);
}

void judge_send(const void* bytes, size_t size) {
    if (syscall(SYS_write, kRecords, bytes, size) < 0) _exit(1);
}

int64_t judge_end_of_texts(void) { return syscall(SYS_lseek, kTexts, 0L, SEEK_END); }
