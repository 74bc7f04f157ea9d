#include "judge/cases/values.h"

namespace judge {

Cells words_of(std::string_view line) {
    constexpr std::string_view kSeparators = " \t,;\"'`()[]{}=:*|\u00A0";
    Cells words;
    for (line = trim(line, kSeparators); !line.empty(); line = trim(line, kSeparators)) {
        words.push_back(line.substr(0, line.find_first_of(kSeparators)));
        line.remove_prefix(words.back().size());
    }
    return words;
}

int role_of(const Problem& problem, std::string_view word) {
    const std::string name = fold_name(word);
    const auto is_it = [&](const std::string& other) { return fold_name(other) == name; };
    for (int role = 0; role < std::ssize(problem.parameters); ++role) {
        const Parameter& parameter = problem.parameters[role];
        if (is_it(parameter.name) || std::ranges::any_of(parameter.aliases, is_it)) return role;
    }
    for (const char* stem : {"output", "ans", "result", "prob"}) {
        if (name.starts_with(stem) && !name.starts_with("problem")) return kOutput;
    }
    return name.starts_with("expect") ? kExpected : kUnknown;
}

void CaseBuilder::announce(int role) {
    if (awaited_ >= 0) end_case();
    awaited_ = role;
}

void CaseBuilder::add(std::string_view value) {
    set(awaited_ == kUnknown ? first_missing() : awaited_, value);
}

void CaseBuilder::set(int role, std::string_view value) {
    awaited_ = kUnknown;
    if (role < 0 || given_[role]) end_case();
    if (role < 0) {
        set_answer(role, value);
    } else {
        set_parameter(role, value);
    }
    last_role_ = role;
}

void CaseBuilder::end_case() {
    if (awaited_ >= 0 || has(given_, true))
        fail("a case ends without its {}", problem_.parameters[first_missing()].name);
    awaited_ = kUnknown;
}

int CaseBuilder::first_missing() const { return std::ranges::find(given_, false) - given_.begin(); }

void CaseBuilder::set_answer(int role, std::string_view value) {
    if (last_role_ < 0 && (!has_begun() || role <= last_role_)) fail("this answer follows no input");
    cases_.expected.back() = parse_number(value).value_or(NAN);
    if (!std::isfinite(cases_.expected.back())) fail("the answer {} is no finite number", excerpt(value));
}

void CaseBuilder::set_parameter(int role, std::string_view value) {
    const Number number = parse_number(value).value_or(NAN);
    input_[role] = number >= INT64_MIN && number <= INT64_MAX ? static_cast<int64_t>(number) : 0;
    if (input_[role] != number)
        fail("{} must be a whole number, not {}", problem_.parameters[role].name, excerpt(value));
    given_[role] = true;
    if (has(given_, false)) return;
    if (const auto wrong = problem_.range_complaint(input_); !wrong.empty()) throw Error(wrong);
    cases_.add(input_);
    std::ranges::fill(given_, false);
}

}  // namespace judge
