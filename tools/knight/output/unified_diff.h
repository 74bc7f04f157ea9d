// A diff as `patch` reads it.
#pragma once

#include <string>
#include <string_view>

namespace knight {

// Empty when the two are the same.
std::string unified_diff(std::string_view name, std::string_view old_bytes, std::string_view new_bytes);

}  // namespace knight
