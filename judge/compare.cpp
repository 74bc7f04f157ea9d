#include "judge/compare.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace judge {

bool accepts(double expected, double actual, double tolerance) {
    if (!std::isfinite(expected) || !std::isfinite(actual)) return false;
    // Decimals on the boundary, such as 0.06251 against 0.0625, can land just outside it once rounded to
    // binary. The slack covers that rounding and stays a sliver of the tolerance.
    const double rounding =
        2 * std::numeric_limits<double>::epsilon() * std::max(std::abs(expected), std::abs(actual));
    return std::abs(actual - expected) <= tolerance + std::min(rounding, tolerance / 1000);
}

}  // namespace judge
