// What the site includes before a C or C++ solution. It is precompiled.
#include "filling.h"

#ifdef __cplusplus

// A precompiled header does not keep the templates that inline functions use: g++ makes them again for every
// file. So the include guards of rarely used headers keep those out until toolchain.sh sees one of their
// names. NOLINTBEGIN(bugprone-reserved-identifier)
#if !defined(JUDGE_WHOLE_LIBRARY) && __has_include(<bits/c++config.h>)
#include <bits/c++config.h>
#define _GLIBCXX_ATOMIC 1
#define _GLIBCXX_BARRIER 1
#define _GLIBCXX_BITS_SPECFUN_H 1
#define _GLIBCXX_CODECVT 1
#define _GLIBCXX_CONDITION_VARIABLE 1
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_LATCH 1
#define _GLIBCXX_REGEX 1
#define _GLIBCXX_SEMAPHORE 1
#define _GLIBCXX_SPANSTREAM 1
#define _GLIBCXX_STACKTRACE 1
#define _GLIBCXX_STDATOMIC_H 1
#define _GLIBCXX_STOP_TOKEN 1
#define _GLIBCXX_SYNCSTREAM 1
#define _GLIBCXX_THREAD 1
#define _GLIBCXX_VALARRAY 1
#if _GLIBCXX_RELEASE <= 12  // later, <format> and <generator> need these
#undef _GLIBCXX_USE_WCHAR_T
#define _GLIBCXX_ATOMIC_WAIT_H 1
#define _GLIBCXX_CHARCONV 1
#define _GLIBCXX_MEMORY_RESOURCE 1
#define _GLIBCXX_MUTEX 1
#define _GLIBCXX_SHARED_MUTEX 1
#endif
#endif
// NOLINTEND(bugprone-reserved-identifier)

#include <bits/stdc++.h>
using namespace std;

// It does keep those that a constant expression needed, and strings are a third of the rest.
#if __cpp_lib_constexpr_string >= 201907L && !defined(__clang__)
template <typename... Character>
constexpr bool judge_use_strings() {
    const auto use = []<typename One>(One zero) {
        const One zeros[40] = {};
        basic_string<One> on_heap(zeros, 30), small(zeros, 1), empty(zeros), filled(3, zero);
        on_heap = std::move(small);
        return on_heap.length() + basic_string_view<One>(filled.c_str(), empty.size()).length() == 1;
    };
    return (use(Character()) && ...);
}
static_assert(judge_use_strings<char, wchar_t, char8_t, char16_t, char32_t>());
#endif

#include "offers.h"

#else

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "driver.h"

#endif
