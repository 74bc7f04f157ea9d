#include "tools/knight/output/templates.h"

#include "tools/knight/inputs/words.h"

namespace knight {

std::string fill_template(const Language& language, std::string_view stem, const Problem& problem,
                          const Cases& corpus, std::string_view solution) {
    const auto setting = [&](std::string_view key, const std::string& fallback) {
        return language.settings.get(key, fallback);
    };
    const std::string long_type = setting("long_type", "long long");
    const std::map<char, std::string> types{
        {'i', setting("int_type", "int")}, {'l', long_type}, {'b', setting("big_type", long_type)}};
    Strings declared;
    Strings passed;
    for (const Parameter& parameter : problem.parameters) {
        const Placeholders values{{"name", parameter.name},
                                  {"type", types.at(parameter.type())},
                                  {"index", std::to_string(passed.size())}};
        declared.push_back(fill(setting("parameter_syntax", "{type} {name}"), values));
        passed.push_back(fill(setting("argument_syntax", "values[{index}]"), values));
    }
    const bool is_wide = std::any_of(corpus.expected.begin(), corpus.expected.end(),
                                     [](Number answer) { return answer < INT32_MIN || answer > INT32_MAX; });
    return fill(read_text(language.folder / text("{}.template", stem)),
                {{"method", problem.method},
                 {"returns",
                  problem.integer_answers ? types.at(is_wide ? 'l' : 'i') : setting("double_type", "double")},
                 {"parameters", join(declared, ", ")},
                 {"arity", std::to_string(problem.arity())},
                 {"arguments", join(passed, ", ")},
                 {"solution", std::string(solution)}});
}

bool is_starter(const TestSuite& suite, const Source& source) {
    const Language& language = *source.language;
    const Strings words = words_in(source.text, language);
    return std::ranges::any_of(Strings{"starter", "program"}, [&](const std::string& stem) {
        return fs::exists(language.folder / (stem + ".template")) &&
               words_in(fill_template(language, stem, suite.problem, suite.corpus), language) == words;
    });
}

}  // namespace knight
