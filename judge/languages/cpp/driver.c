// Answers cases with a C or C++ function.
#include "driver.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "protocol.h"

const int judge_is_program = 0;
int judge_prints_are_shown;

static long offers_listed;
static judge_call chosen_call;
static const char* chosen_obstacle;

void judge_add(const char* owner, const char* name, int line, const char* flags, judge_call call,
               const char* obstacle) {
    if (!judge_is_trying)
        dprintf(kRecords, "%s\t%s\t%d\t%s%s\n", owner, name, line, call ? "" : "misfit ", flags);
    if (offers_listed++ != judge_request.offer) return;
    chosen_call = call;
    chosen_obstacle = obstacle;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static struct record record_of(judge_answer answer, int wants_integer) {
    const int fits = -0x1p63L <= answer && answer < 0x1p63L;
    if (wants_integer && fits && answer == (int64_t)answer)
        return (struct record){.kind = kInteger, .whole = (int64_t)answer};
    if (!wants_integer || fits || !__builtin_isfinite(answer))
        return (struct record){.kind = kDouble, .real = (double)answer};
    dprintf(kTexts, "%.0Lf", answer);
    return (struct record){.kind = kText, .whole = judge_end_of_texts()};
}

static void answer_case(int wants_integer) {
    if (!chosen_call) {
        dprintf(STDERR_FILENO, "\n#fault unusable %s\n", chosen_obstacle);
        _exit(1);
    }
    judge_limit_time(judge_request.microseconds);
    const double start = now();
    const judge_answer answer = chosen_call(judge_request.input);
    const double seconds = now() - start;
    struct record record = record_of(answer, wants_integer);
    record.seconds = seconds;
    judge_send(&record, sizeof record);
}

static void end_list(void) {
#ifdef JUDGE_STACK_IS_NOT_FILLED
    dprintf(kRecords, "\t%s\t0\tremark note\n",
            "The check for local variables that were never set is off: it needs GCC 12 or clang.");
#endif
    judge_send(".\n", 2);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's --wrap chooses the name
int __wrap_main(int argc, char** argv) {
    if (argc != kArguments) return 2;
    const int wants_integer = strcmp(argv[kReturns], "int") == 0;
    judge_prints_are_shown = argv[kShowPrints][0] == '1';
    if (judge_prints_are_shown) {
        fputs("\x1e", stdout);
        fflush(stdout);
        setvbuf(stdout, NULL, _IONBF, 0);
    }

    judge_list();
    if (judge_is_trying) {
        answer_case(wants_integer);  // the one that this process was forked for
    } else {
        end_list();
    }
    while (judge_next_request() && judge_request.variant != kUnload) answer_case(wants_integer);
    // The solution's destructors and exit handlers have no say in a verdict.
    _exit(judge_is_trying ? kUnloadedStatus : 0);
}
