// Answers cases with a C or C++ function.
#include "driver.h"

#include <time.h>

#include "protocol.h"

int judge_prints_are_shown;

static long offers_before_chosen;
static judge_call chosen_call;
static const char* chosen_obstacle;

void judge_add(const char* owner, const char* name, int line, const char* flags, judge_call call,
               const char* obstacle) {
    dprintf(kRecords, "%s\t%s\t%d\t%s%s\n", owner, name, line, call ? "" : "misfit ", flags);
    if (offers_before_chosen-- != 0) return;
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
    return (struct record){.kind = kText, .whole = end_of_texts()};
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's --wrap chooses the name
int __wrap_main(int argc, char** argv) {
    if (argc != kArguments) return 2;
    const size_t arity = strlen(argv[kTypes]);
    const size_t count = strtoul(argv[kCount], NULL, 10);
    const int wants_integer = strcmp(argv[kReturns], "int") == 0;
    long long* inputs = read_inputs(count * arity);
    judge_prints_are_shown = argv[kShowPrints][0] == '1';
    if (judge_prints_are_shown) {
        fputs("\x1e", stdout);
        fflush(stdout);
        setvbuf(stdout, NULL, _IONBF, 0);
    }

    offers_before_chosen = strtol(argv[kOffer], NULL, 10);
    judge_list();
#ifdef JUDGE_STACK_IS_NOT_FILLED
    dprintf(kRecords, "\t%s\t0\tremark note\n",
            "The check for local variables that were never set is off: it needs GCC 12 or clang.");
#endif
    send_bytes(".\n", 2);
    if (count > 0 && !chosen_call) {
        dprintf(STDERR_FILENO, "\n#fault unusable %s\n", chosen_obstacle);
        _exit(1);
    }

    for (size_t i = 0; i < count; ++i) {
        const double start = now();
        const judge_answer answer = chosen_call(inputs + i * arity);
        const double seconds = now() - start;
        struct record record = record_of(answer, wants_integer);
        record.seconds = seconds;
        send_bytes(&record, sizeof record);
    }
    _exit(0);  // the solution's destructors and exit handlers have no say in a verdict
}
