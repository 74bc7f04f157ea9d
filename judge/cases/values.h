// One value a line, which the other grammars come down to: values in turn, or after a name, make cases.
#pragma once

#include "judge/cases/cases.h"

namespace judge {

using Cells = std::vector<std::string_view>;

Cells words_of(std::string_view line);

// What a name stands for: a parameter's index, or one of these. An expected value overrules an output.
enum : int { kExpected = -1, kOutput = -2, kUnknown = -3 };

int role_of(const Problem& problem, std::string_view word);

class CaseBuilder {
public:
    CaseBuilder(const Problem& problem, Cases& cases) : problem_(problem), cases_(cases) {}

    bool has_begun() const { return last_role_ != kUnknown; }

    // The next value is this name's. An answer may be left out.
    void announce(int role);
    void add(std::string_view value);
    void set(int role, std::string_view value);
    void end_case();

private:
    int first_missing() const;
    void set_answer(int role, std::string_view value);
    void set_parameter(int role, std::string_view value);

    const Problem& problem_;
    Cases& cases_;
    Values input_ = Values(problem_.arity());
    std::vector<char> given_ = std::vector<char>(problem_.arity());
    int awaited_ = kUnknown;    // the name whose value comes next
    int last_role_ = kUnknown;  // of the last value
};

}  // namespace judge
