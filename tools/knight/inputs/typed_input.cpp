#include "tools/knight/inputs/typed_input.h"

#include "tools/knight/inputs/answers.h"

namespace knight {
namespace {

std::vector<std::string_view> words_of(std::string_view typed) {
    constexpr std::string_view kSeparators = " \t,;|()[]";
    std::vector<std::string_view> words;
    while (!(typed = trim(typed, kSeparators)).empty()) {
        words.push_back(typed.substr(0, typed.find_first_of(kSeparators)));
        typed.remove_prefix(words.back().size());
    }
    return words;
}

}  // namespace

TypedInput read_typed_input(const Problem& problem, std::string typed) {
    const auto words = words_of(typed);
    if (words.size() == problem.arity() + 1 && begins_with_number(typed))
        fail("{} takes {} values, not {}", problem.method, problem.arity(), words.size());

    // An infinite parameter is read as a legal one, and stops bounding the others.
    std::optional<Problem> relaxed;
    TypedInput input;
    for (size_t i = 0; i < std::min(words.size(), problem.arity()) && !relaxed; ++i) {
        if (parse_number(words[i]) != INFINITY) continue;
        const Settings table = problem.settings.value().get<std::vector<Settings>>("parameters").at(i);
        if (!table.has("answer_at_infinity")) continue;
        input.answer_at_infinity = table.get<double>("answer_at_infinity");
        for (Parameter& parameter : relaxed.emplace(problem).parameters) {
            if (parameter.below == i) parameter = {parameter.name, {}, -INT32_MAX, INT32_MAX, {}};
            if (parameter.at_most == i) parameter.at_most.reset();
        }
        typed.replace(words[i].data() - typed.data(), words[i].size(),
                      std::to_string(problem.parameters[i].max));
    }
    Cases cases(problem.arity());
    read_case_text(relaxed ? *relaxed : problem, typed, cases);
    if (cases.size() > 1) fail("give one input, not {}", cases.size());
    input.values = cases.inputs;
    return input;
}

void require_listed(const Problem& problem, const Cases& corpus, const Cases& cases) {
    if (!problem.corpus_is_complete) return;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (!corpus.contains(cases.input(i)))
            fail("{} is out of range: the statement of {} rules it out", join(cases.input(i), ","),
                 problem.id);
    }
}

}  // namespace knight
