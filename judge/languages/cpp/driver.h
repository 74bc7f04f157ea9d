// Between the driver and the list of offers that is added to a solution. That list names no built-in type,
// because solutions redefine them: `#define int long long`.
#ifndef JUDGE_DRIVER_H
#define JUDGE_DRIVER_H

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-using): this is C as well
typedef long long* judge_arguments;
typedef long double judge_answer;  // exact for every double and every integer of 64 bits
typedef judge_answer (*judge_call)(judge_arguments);
typedef void judge_nothing;
// NOLINTEND(modernize-use-using)

// Defined after the solution. It calls judge_add once for each offer.
judge_nothing judge_list(void);

// Without a `call` the offer is a misfit, and `obstacle` says why.
void judge_add(const char* owner, const char* name, int line, const char* flags, judge_call call,
               const char* obstacle);

extern int judge_prints_are_shown;
extern int judge_variant;  // which of the variants in a switched source is running

#ifdef __cplusplus
}
#endif
#endif
