// GCC fills unset local variables with a byte that makes every number negative, which a memo that is tested
// with `> 0` takes for "not yet known". It fills arrays by memset, so they can get both signs here.
#include <stddef.h>

enum { kNegative = 0xFE, kPositive = 65, kWord = 8, kPositiveRun = 6 * kWord };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names
void* __real_memset(void* to, int byte, size_t size);

void* __wrap_memset(void* to, int byte, size_t size) {
    if (byte != kNegative) return __real_memset(to, byte, size);
    char* bytes = __real_memset(to, kPositive, size);
    for (size_t at = kPositiveRun; at + kWord <= size; at += kPositiveRun + kWord)
        __builtin_memset(bytes + at, kNegative, kWord);
    return to;
}
// NOLINTEND(bugprone-reserved-identifier)
