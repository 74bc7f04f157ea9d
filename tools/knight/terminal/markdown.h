// CommonMark as a terminal shows it.
#pragma once

#include <string>
#include <string_view>

namespace knight {

// Wrapped, and without its marks. A table becomes a list, since its rows are too long for a line.
std::string rendered_markdown(std::string_view markdown);

}  // namespace knight
