// Formatting and small string helpers.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge {

using Strings = std::vector<std::string>;

// The call or an input cannot be used. A wrong solution is a verdict, never an Error.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// {fmt}'s implementation is compiled once, behind this function, so that the command can link statically.
std::string format_erased(fmt::string_view pattern, fmt::format_args arguments);

template <typename... Args>
std::string text(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
#if FMT_VERSION >= 100000
    return format_erased(pattern.get(), fmt::make_format_args(arguments...));
#else
    return format_erased(pattern, fmt::make_format_args(arguments...));
#endif
}

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    throw Error(text(pattern, arguments...));
}

template <typename Range>
std::string join(const Range& items, std::string_view separator) {
    std::string joined;
    for (const auto& item : items) joined += text("{}{}", separator, item);
    return joined.erase(0, separator.size());
}

template <typename Range, typename Item>
bool has(const Range& items, const Item& item) {
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

Strings split(std::string_view whole, char separator);
std::string_view trim(std::string_view whole, std::string_view junk = " \t\r\n");
std::string replace_all(std::string_view whole, std::string_view from, std::string_view to);
// Short enough to quote in a message.
std::string excerpt(std::string_view line);
// Lower case without underscores, so that two_words, twoWords and TwoWords are one name.
std::string fold_name(std::string_view name);

// Replaces each {name} that `values` has. What is put in is not looked at again.
using Placeholders = std::map<std::string, std::string, std::less<>>;
std::string fill(std::string_view pattern, const Placeholders& values);

}  // namespace judge
