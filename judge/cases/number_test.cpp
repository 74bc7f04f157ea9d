#include "judge/cases/cases.h"

#include <cmath>

#include "tools/tests/support.h"

namespace {

TEST(Compare, IncludesEveryDecimalBoundaryAndNothingBeyond) {
    for (int units = 1; units < 500000; units += 7) {
        const double expected = units / 1e5;
        for (const int side : {-1, 1}) {
            ASSERT_TRUE(accepts(expected, (units + side) / 1e5, 1e-5)) << expected;
            ASSERT_FALSE(accepts(expected, (units + side * 1.000001) / 1e5, 1e-5)) << expected;
        }
    }
}

TEST(Compare, RejectsWhatIsNotFinite) {
    EXPECT_FALSE(accepts(0, NAN, 1e-5));
    EXPECT_FALSE(accepts(NAN, 0, 1e-5));
    EXPECT_FALSE(accepts(INFINITY, INFINITY, 1e-5));
}

TEST(Compare, WithoutToleranceDemandsEquality) {
    EXPECT_TRUE(accepts(2e9, 2e9, 0));
    EXPECT_FALSE(accepts(2e9, std::nextafter(2e9, 0), 0));
}

}  // namespace
