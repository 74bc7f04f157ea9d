#include "tools/coach/mistakes/modulus.h"

namespace coach {

bool is_unreduced(const Report& rejected, int64_t modulus) {
    if (modulus == 0 || rejected.fault.verdict != Verdict::WA) return false;
    const auto right = static_cast<int64_t>(rejected.failing().expected[0]);
    if (!std::isnan(rejected.got)) return std::fmod(rejected.got - right, modulus) == 0;

    // An answer past 64 bits comes as its digits.
    const std::string_view given = trim(rejected.fault.output);
    const std::string_view digits = given.substr(given.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != digits.npos) return false;
    __int128 rest = 0;
    for (const char digit : digits) rest = (10 * rest + (digit - '0')) % modulus;
    return ((given.starts_with('-') ? -rest : rest) - right) % modulus == 0;
}

}  // namespace coach
