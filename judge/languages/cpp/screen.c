// Runs many variants of a C or C++ file on a few cases, each in a process that is forked before the file's
// own globals are constructed. docs/why.md has the protocol.
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include "driver.h"
#include "protocol.h"

enum { kMostCases = 1024, kMostArguments = 16 };

struct probe_case {
    double expected;
    long long input[kMostArguments];
};

// What a child tells its parent.
struct progress {
    int answered;
    int misses;
    double answers[kMostCases];
};

int judge_variant;
int judge_prints_are_shown;

static struct probe_case* cases;
static int case_count, most_misses;
static size_t arity;
static double seconds, tolerance;
static volatile struct progress* progress;
static long offers_before_chosen;
static judge_call chosen_call;

// A program lists nothing, and a function needs no main.
#pragma weak judge_list
__attribute__((weak)) int main(void) { return 1; }

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap and the sanitizer choose these names
int __real_main(int argc, char** argv, char** environment);

// A report would take longer than the candidate.
void __asan_on_error(void) { _exit(1); }
// NOLINTEND(bugprone-reserved-identifier)

static void end_quietly(int signal_number) { _exit(signal_number); }

void judge_add(const char* owner, const char* name, int line, const char* flags, judge_call call,
               const char* obstacle) {
    (void)owner, (void)name, (void)line, (void)flags, (void)obstacle;
    if (offers_before_chosen-- == 0) chosen_call = call;
}

static void read_task(char* text) {
    seconds = strtod(text, &text);
    tolerance = strtod(text, &text);
    most_misses = (int)strtol(text, &text, 10);
    cases = calloc(kMostCases, sizeof *cases);
    for (; *text != '\0' && case_count < kMostCases; ++case_count) {
        cases[case_count].expected = strtod(text, &text);
        for (size_t i = 0; i < arity; ++i) cases[case_count].input[i] = strtoll(text, &text, 10);
    }
}

static int wants_more(void) { return progress->answered < case_count && progress->misses < most_misses; }

static void note(double answer) {
    if (!(fabs(answer - cases[progress->answered].expected) <= tolerance))
        progress->misses += isnan(answer) ? 2 : 1;
    progress->answers[progress->answered++] = answer;
}

static void start_timer(void) {
    const double limit = seconds * (1 + progress->answered / 4.0);  // later cases are larger
    const struct itimerval timer = {.it_value = {(time_t)limit, (suseconds_t)(limit * 1e6) % 1000000}};
    syscall(SYS_setitimer, ITIMER_PROF, &timer, NULL);
}

static double printed_number(void) {
    char text[128] = "";
    char* end = text;
    syscall(SYS_pread64, STDOUT_FILENO, text, sizeof text - 1, 0L);
    const double value = strtod(text, &end);
    return end > text && end[strspn(end, " \t\r\n")] == '\0' ? value : NAN;
}

// Says whether this is a child, which goes on to the file's code. A crash costs a function only that case.
static int fork_for_cases(double* cpu_seconds) {
    progress->answered = progress->misses = 0;
    while (wants_more()) {
        if (!judge_list) {
            give_input(cases[progress->answered].input, arity);
            syscall(SYS_ftruncate, STDOUT_FILENO, 0L);
            syscall(SYS_lseek, STDOUT_FILENO, 0L, SEEK_SET);
        }
        const pid_t child = fork();
        if (child == 0) return start_timer(), 1;
        int status = 0;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
        *cpu_seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
        if (WIFSIGNALED(status)) break;  // out of time
        if (wants_more()) note(judge_list || status != 0 ? NAN : printed_number());
    }
    return 0;
}

static void silence(void) {
    const long nothing = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY);
    syscall(SYS_dup3, judge_list ? nothing : syscall(SYS_memfd_create, "output", 0), STDOUT_FILENO, 0);
    syscall(SYS_dup3, nothing, STDERR_FILENO, 0);
    const struct sigaction action = {.sa_handler = end_quietly, .sa_flags = SA_ONSTACK};
    const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; ++i) sigaction(crashes[i], &action, NULL);
}

// Returns only in a child.
__attribute__((constructor(101))) static void serve(int argc, char** argv) {
    arity = argc == kArguments ? strlen(argv[kTypes]) : 0;
    if (arity == 0 || arity > kMostArguments) _exit(2);
    const size_t count = strtoul(argv[kCount], NULL, 10);
    static const long long* numbers;  // a child never frees them
    numbers = read_inputs(count * arity);
    offers_before_chosen = strtol(argv[kOffer], NULL, 10);
    read_task(argv[kTask]);
    progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    silence();
    send_bytes(".\n", 2);
    for (size_t i = 0; i < count; ++i) {
        judge_variant = (int)numbers[i * arity];
        struct record record = {.kind = kText};
        if (fork_for_cases(&record.seconds)) return;
        for (int j = 0; j < progress->answered; ++j) dprintf(kTexts, "%.17g ", progress->answers[j]);
        record.whole = end_of_texts();
        send_bytes(&record, sizeof record);
    }
    _exit(0);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wrap_main(int argc, char** argv, char** environment) {
    argv[argc > 0] = NULL;
    if (!judge_list) return __real_main(1, argv, environment);
    judge_list();
    while (wants_more() && chosen_call) {
        start_timer();
        note((double)chosen_call(cases[progress->answered].input));
    }
    _exit(0);
}
