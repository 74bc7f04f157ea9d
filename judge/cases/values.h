// One value a line, which the other grammars come down to: values in turn, or after a name, make cases.
#pragma once

#include "judge/cases/cases.h"

namespace judge {

using Words = std::vector<std::string_view>;

inline Words words_of(std::string_view line) {
    Words words;
    constexpr std::string_view kSeparators = " \t,;\"'`()[]{}=:*|\u00A0";
    for (; !(line = trim(line, kSeparators)).empty(); line.remove_prefix(words.back().size()))
        words.push_back(line.substr(0, line.find_first_of(kSeparators)));
    return words;
}

// What a name stands for: a parameter's index, or one of these. An expected value overrules an output.
enum : int { kExpected = -1, kOutput = -2, kUnknown = -3 };

inline int role_of(const Problem& problem, std::string_view word) {
    const std::string name = fold_name(word);
    const auto is_it = [&](const std::string& other) { return fold_name(other) == name; };
    for (int role = 0; const Parameter& parameter : problem.parameters) {
        if (is_it(parameter.name) || std::ranges::any_of(parameter.aliases, is_it)) return role;
        ++role;
    }
    for (const char* stem : {"output", "ans", "result", "prob"})
        if (name.starts_with(stem) && !name.starts_with("problem")) return kOutput;
    return name.starts_with("expect") ? kExpected : kUnknown;
}

class CaseBuilder {
public:
    CaseBuilder(const Problem& problem, Cases& cases) : problem_(problem), cases_(cases) {}

    bool has_begun() const { return last_role_ != kUnknown; }

    // The next value is this name's. An answer may be left out.
    void announce(int role) {
        if (awaited_ >= 0) end_case();
        awaited_ = role;
    }

    void add(std::string_view value) { set(awaited_ == kUnknown ? first_missing() : awaited_, value); }

    void set(int role, std::string_view value) {
        awaited_ = kUnknown;
        if (role < 0 || given_[role]) end_case();
        role < 0 ? set_answer(role, value) : set_parameter(role, value);
        last_role_ = role;
    }

    void end_case() {
        if (awaited_ >= 0 || has(given_, true))
            fail("a case ends without its {}", problem_.parameters[first_missing()].name);
        awaited_ = kUnknown;
    }

private:
    int first_missing() const { return std::ranges::find(given_, false) - given_.begin(); }

    void set_answer(int role, std::string_view value) {
        if (last_role_ < 0 && (!has_begun() || role <= last_role_)) fail("this answer follows no input");
        cases_.expected.back() = parse_number(value).value_or(NAN);
        if (!std::isfinite(cases_.expected.back())) fail("the answer {} is no finite number", excerpt(value));
    }

    void set_parameter(int role, std::string_view value) {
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

    const Problem& problem_;
    Cases& cases_;
    Values input_ = Values(problem_.arity());
    std::vector<char> given_ = std::vector<char>(problem_.arity());
    int awaited_ = kUnknown;    // the name whose value comes next
    int last_role_ = kUnknown;  // of the last value
};

}  // namespace judge
