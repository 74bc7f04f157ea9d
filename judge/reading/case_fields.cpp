#include "judge/reading/case_fields.h"

#include <algorithm>

#include "judge/text.h"

namespace judge {

void split_columns(std::string_view line, Fields& fields) {
    // Next to another separator, a comma is a decimal comma.
    char separator = ' ';
    for (const char candidate : {',', '\t', ';', '|'}) {
        if (line.find(candidate) != std::string_view::npos) separator = candidate;
    }
    fields.clear();
    bool quoted = false;
    for (size_t start = 0, i = 0; i <= line.size(); ++i) {
        if (i < line.size() && line[i] == '"') quoted = !quoted;
        if (i < line.size() && (quoted || line[i] != separator)) continue;
        const std::string_view field = trim(line.substr(start, i - start), " \t\"'()[]");
        if (!field.empty() || separator != ' ') fields.push_back(field);
        start = i + 1;
    }
}

void split_words(std::string_view line, Fields& words) {
    // The last two bytes are the no-break space that text copied from a web page brings along.
    constexpr std::string_view kSeparators = " \t,;\"'`()[]{}=:*|\xC2\xA0";
    words.clear();
    while (!(line = trim(line, kSeparators)).empty()) {
        words.push_back(line.substr(0, line.find_first_of(kSeparators)));
        line.remove_prefix(words.back().size());
    }
}

}  // namespace judge
