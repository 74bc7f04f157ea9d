// What a problem's settings say for learners: hints, questions, and the mistakes that it knows.
#pragma once

#include "judge/judge.h"

namespace coach {

using namespace judge;

struct Mistake {
    std::string id;
    std::string advice;
    std::optional<size_t> only_at_min_of;  // the name fits only if all cases pass where this is above its min
    // Replacements in the text, for a mistake whose answers other bugs give too. They must change the failing
    // answer.
    Placeholders must_change_with = {};
};

struct Question {
    std::string ask;
    std::string answer;
};

struct Guide {
    explicit Guide(const Problem& problem);

    // The problem's own advice, or else that for a mistake which any problem can have.
    std::string advice_on(const std::string& id) const;

    Strings hints;
    Placeholders hints_by_state;  // by a mistake's id or a verdict's code
    std::vector<Question> questions;
    std::optional<size_t> grows_with;  // the parameter in which plain recursion is exponential
    int64_t modulus = 0;               // of the answers, if they have one
    std::vector<Mistake> mistakes;
};

// `input` with that parameter at each legal value from its least up to its own, as far as `limit` cases go.
Cases ladder_to(const Problem& problem, Values input, size_t parameter, size_t limit);

}  // namespace coach
