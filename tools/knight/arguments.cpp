#include "tools/knight/arguments.h"

#include <climits>

#include "judge/reading/answers.h"
#include "judge/reading/case_fields.h"
#include "judge/reading/case_reader.h"

namespace knight {

std::vector<fs::path> expand_folders(const Kit& kit, const Strings& given) {
    std::vector<fs::path> files;
    for (const std::string& path : given) {
        std::error_code reported_when_read;
        const auto found =
            fs::is_directory(path, reported_when_read) ? kit.sources_in(path) : std::vector<fs::path>{path};
        if (found.empty()) fail("{}: there is no solution file directly in this folder", path);
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

Problem choose_problem(const Kit& kit, const Options& options, const Source& source) {
    return options.problem.empty() ? kit.problem_of(source) : kit.problem(options.problem);
}

TypedInput read_typed_input(const Problem& problem, const Strings& words) {
    std::string typed = join(words, " ");
    Fields fields;
    split_words(typed, fields);
    if (fields.size() == problem.arity() + 1 && begins_with_number(typed)) {
        fail("{} takes {} values, not {}", problem.method, problem.arity(), fields.size());
    }

    // An infinite parameter is read as a legal one, and stops bounding the others.
    Problem relaxed = problem;
    TypedInput input;
    for (size_t i = 0; i < std::min(fields.size(), problem.arity()) && !input.answer_at_infinity; ++i) {
        if (parse_number(fields[i]) != INFINITY || !problem.parameters[i].answer_at_infinity) continue;
        input.answer_at_infinity = problem.parameters[i].answer_at_infinity;
        for (Parameter& parameter : relaxed.parameters) {
            if (parameter.below == i) parameter = {parameter.name, {}, -INT_MAX, INT_MAX, {}, {}};
        }
        typed.replace(fields[i].data() - typed.data(), fields[i].size(),
                      std::to_string(problem.parameters[i].max));
    }
    Cases cases(problem.arity());
    read_case_text(relaxed, typed, cases);
    if (cases.size() > 1) fail("give one input, not {}", cases.size());
    input.values = cases.inputs;
    return input;
}

}  // namespace knight
