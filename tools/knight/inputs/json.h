// The strings in a JSON text, and what holds them.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace knight {

struct Json {
    std::string_view key = {};  // in the object that holds it
    std::optional<std::string_view> string = {};
    bool is_array = false;
    std::vector<Json> items = {};  // of an array or an object

    // An empty value when there is no such member.
    const Json& operator[](std::string_view name) const;
};

struct JsonError {
    size_t offset;
    std::string message;
};

// Strings are decoded where they stand in `bytes`, and `root` points there.
std::optional<JsonError> parse_in_place(std::string& bytes, Json& root);

std::string json_string(std::string_view content);

}  // namespace knight
