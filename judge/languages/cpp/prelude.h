// What the site includes before a C or C++ solution. It is precompiled.
#ifdef __cplusplus

// Even precompiled, these three cost g++ a tenth of a second on every file, for the templates that their
// inline functions use. Their include guards keep them out until toolchain.sh sees one of their names.
// NOLINTBEGIN(bugprone-reserved-identifier)
#ifndef JUDGE_WHOLE_LIBRARY
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_REGEX 1
#endif
// NOLINTEND(bugprone-reserved-identifier)

#include <bits/stdc++.h>
using namespace std;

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
