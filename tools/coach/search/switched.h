// Many variants of a program in one text, so that a compiler sees only the statements that differ.
#pragma once

#include <optional>

#include "tools/coach/edits/edit.h"

namespace coach {

// How many characters, spaces aside, the edit adds to a switched text. Nothing when it changes what is
// outside any function.
std::optional<size_t> switched_size(const Code& code, const Edit& edit);

// Behaves as variants[i] does while the dialect's selector is `first_number + i`, and otherwise as the code.
// Each piece of a variant is a line that starts with `/*NUMBER*/`, and the text stays valid without it.
// It is quickest when the variants are in the order of their places.
std::string switched_text(const Code& code, const std::vector<const Edit*>& variants, size_t first_number);

}  // namespace coach
