// A source without its comments and spacing.
#pragma once

#include "judge/catalog/kit.h"

namespace knight {

// Its words, marks and literals. A literal keeps its quotes, and `self.name` is one word.
judge::Strings words_in(const std::string& code, const judge::Language& language);

}  // namespace knight
