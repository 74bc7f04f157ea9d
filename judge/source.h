// A solution file as it was given.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/language.h"

namespace judge {

struct Source {
    fs::path path;
    const Language* language;
    std::string text;  // read once, so that a save in mid-run cannot mix two versions

    fs::path folder() const { return fs::absolute(path).parent_path(); }
};

// The words and punctuation marks of a program, outside its comments and literals. Each views `code`.
// `comment` starts a line comment; "//" brings /* */ with it.
std::vector<std::string_view> tokenize(std::string_view code, std::string_view comment);

bool is_word(std::string_view token);

}  // namespace judge
