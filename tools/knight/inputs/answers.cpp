#include "tools/knight/inputs/answers.h"

namespace knight {
namespace {

// What a program prints when it has no number to give.
bool is_failed_answer(std::string_view field) {
    const std::string word = fold_name(field);
    return word == "none" || word == "null" || word == "undefined" || word == "true" || word == "false";
}

}  // namespace

bool begins_with_number(std::string_view line) {
    const size_t first = line.find_first_not_of(" \t,;\"'([+-.");
    return first != std::string_view::npos && std::isdigit(static_cast<unsigned char>(line[first]));
}

std::optional<Number> AnswerReader::next() {
    while (const auto line = lines_.next()) {
        auto answer = parse_number(*line);
        const std::string_view field = answer ? *line : trim(*line, " \t,;\"'");
        if (!answer) answer = parse_number(field);
        if (answer) {
            seen_data_ = true;
            return answer;
        }
        const bool is_title = !seen_data_ && !begins_with_number(field) && !is_failed_answer(field);
        if (!field.empty() && !is_title) {
            fail("{}:{}: {} is not a number", path_.string(), line_number(), excerpt(field));
        }
        title_lines_ += !field.empty();
    }
    return std::nullopt;
}

}  // namespace knight
