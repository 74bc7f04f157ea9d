#include "judge/cases/cases.h"

#include <charconv>

namespace judge {

template <typename T>
static std::optional<Number> parse_as(std::string_view field) {
    T value = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
    return error == std::errc{} && end == field.data() + field.size() ? std::optional<Number>(value)
                                                                      : std::nullopt;
}

std::optional<Number> parse_plain_number(std::string_view field) {
    if (field.starts_with('+')) field.remove_prefix(1);
    const auto whole = parse_as<int64_t>(field);
    return whole ? whole : parse_as<double>(field);
}

std::optional<Number> parse_number(std::string_view field) {
    if (const auto plain = parse_plain_number(field)) return plain;
    const size_t comma = field.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const bool could_be_thousands =
        field.size() - comma == 4 && parse_plain_number(field.substr(0, comma)) != 0;
    return could_be_thousands ? std::nullopt : parse_plain_number(replace_all(field, ",", "."));
}

bool accepts(Number expected, Number actual, double tolerance) {
    if (!std::isfinite(expected) || !std::isfinite(actual)) return false;
    // Decimals on the boundary, such as 0.06251 against 0.0625, can land just outside it once rounded to
    // binary. The slack covers that rounding and stays a sliver of the tolerance.
    const Number rounding =
        2 * std::numeric_limits<double>::epsilon() * std::max(std::abs(expected), std::abs(actual));
    return std::abs(actual - expected) <= tolerance + std::min<Number>(rounding, tolerance / 1000);
}

}  // namespace judge
