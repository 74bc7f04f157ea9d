#include "judge/run/protocol.h"

#include <bit>

namespace judge {

Answer number_answer(const Record& record) {
    if (record.kind == Record::kInteger) return {static_cast<Number>(record.value), record.seconds};
    return {std::bit_cast<double>(record.value), record.seconds};
}

Answer text_answer(const Problem& problem, const std::string& whole, double seconds) {
    const Number value = parse_plain_number(trim(whole)).value_or(NAN);
    const bool is_integer = trim(whole, " \t\r\n-0123456789").empty() && std::abs(value) < 0x1p63L;
    return {is_integer || !problem.integer_answers ? value : NAN, seconds, whole};
}

bool Solution::has_fast_start() const {
    return program.built_as.as_program && !needs_plain_starts &&
           program.language->settings.get("serves_programs", false);
}

Command Solution::command(std::string_view key, const std::string& task, size_t count) const {
    const std::string words = text("{} {} {} {} {} {:d}", problem->method, problem->types(order),
                                   problem->integer_answers ? "int" : "double", offer, count, show_prints);
    Command command = program.command(key);
    command.arguments.push_back(task);
    for (const std::string& word : split(words, ' ')) command.arguments.push_back(word);
    return command;
}

std::string Solution::encode(const Cases& cases) const {
    Values values(cases.inputs.size());
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = cases.input(i / cases.arity)[parameter_at(i % cases.arity)];
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof values[0]};
}

}  // namespace judge
