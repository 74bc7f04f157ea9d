// Between the driver and the code that the adapter adds to a solution. That code names no built-in type,
// because solutions redefine them: `#define int long long`.
#ifndef JUDGE_DRIVER_H
#define JUDGE_DRIVER_H

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-using): this is C as well
typedef int* judge_arguments;
typedef double judge_answer;
// NOLINTEND(modernize-use-using)

struct judge_entry {
    const char* name;
    judge_answer (*call)(judge_arguments);
};

// One for each solution in the file, then one without a name.
extern const struct judge_entry judge_entries[];
extern int judge_prints_are_shown;

#ifdef __cplusplus
}
#endif
#endif
