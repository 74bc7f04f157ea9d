#define FMT_HEADER_ONLY
#include "judge/system/text.h"

#include <fmt/format.h>

namespace judge {

std::string format_erased(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

Strings split(std::string_view whole, char separator) {
    Strings parts;
    while (!whole.empty()) {
        parts.emplace_back(whole.substr(0, whole.find(separator)));
        whole.remove_prefix(std::min(whole.size(), parts.back().size() + 1));
    }
    return parts;
}

std::string_view trim(std::string_view whole, std::string_view junk) {
    const size_t first = whole.find_first_not_of(junk);
    if (first == std::string_view::npos) return {};
    return whole.substr(first, whole.find_last_not_of(junk) + 1 - first);
}

std::string replace_all(std::string_view whole, std::string_view from, std::string_view to) {
    std::string replaced;
    for (size_t at = whole.find(from); at != std::string_view::npos; at = whole.find(from)) {
        replaced.append(whole.substr(0, at)).append(to);
        whole.remove_prefix(at + from.size());
    }
    return replaced.append(whole);
}

std::string excerpt(std::string_view line) {
    constexpr size_t kLength = 60;
    return text("'{}{}'", line.substr(0, kLength), line.size() > kLength ? "..." : "");
}

std::string fold_name(std::string_view name) {
    std::string folded;
    for (const unsigned char c : name) {
        if (c != '_') folded += static_cast<char>(std::tolower(c));
    }
    return folded;
}

std::string fill(std::string_view pattern, const Placeholders& values) {
    std::string filled;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const auto name = pattern.substr(i + 1, pattern[i] == '{' ? pattern.find('}', i) - i - 1 : 0);
        const auto value = values.find(name);
        filled += value == values.end() ? std::string(1, pattern[i]) : value->second;
        if (value != values.end()) i += name.size() + 1;
    }
    return filled;
}

}  // namespace judge
