// Cutting one line of a case file into fields.
#pragma once

#include <string_view>
#include <vector>

namespace judge {

using Fields = std::vector<std::string_view>;

// As a spreadsheet would: at the line's own separator, outside quotes. Empty fields keep their place.
void split_columns(std::string_view line, Fields& fields);

// At every separator, bracket, quote, colon and equals sign. No word is empty.
void split_words(std::string_view line, Fields& words);

}  // namespace judge
