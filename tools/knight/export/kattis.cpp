#include <algorithm>

#include "judge/build/build.h"
#include "judge/build/cache.h"
#include "judge/judge.h"
#include "tools/knight/export/export.h"
#include "tools/knight/export/statement.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/output/templates.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

std::string metadata(const Problem& problem) {
    // The same problem always gets the same id, so that a judge takes a new export as an update.
    const std::string hex = text("{:016x}{:016x}", hash_of(problem.id), hash_of(problem.method));
    std::string yaml =
        text("name: '{}'\nuuid: {}-{}-8{}-8{}-{}\n", replace_all(problem.title, "'", "''"), hex.substr(0, 8),
             hex.substr(8, 4), hex.substr(13, 3), hex.substr(17, 3), hex.substr(20));
    if (problem.integer_answers) return yaml;
    return yaml + text("validator_flags: float_absolute_tolerance {}\n",
                       replace_all(text("{}", problem.tolerance), "e-0", "e-"));
}

// The lowest value is no literal in C++, since its size does not fit.
std::string literal(int64_t value) {
    return value == INT64_MIN ? text("({} - 1)", value + 1) : text("{}", value);
}

std::string input_validator(const Problem& problem, const Cases& corpus) {
    Strings conditions;
    for (const Parameter& p : problem.parameters) {
        const std::string value = text("values[{}]", conditions.size());
        conditions.push_back(text("{0} <= {1} && {1} <= {2}", literal(p.min), value, literal(p.max)) +
                             (p.below ? text(" && {} < values[{}]", value, *p.below) : "") +
                             (p.at_most ? text(" && {} <= values[{}]", value, *p.at_most) : ""));
    }
    if (problem.corpus_is_complete) {
        std::string legal;
        for (size_t i = 0; i < corpus.size(); ++i)
            legal += text("\n        \"{}\\n\"", join(corpus.input(i), " "));
        conditions.push_back(
            text("std::string(\"\\n\"{}).find(\"\\n\" + input) != std::string::npos", legal));
    }
    return text(R"validator(#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

int main() {{
    const std::string input(std::istreambuf_iterator<char>(std::cin), {{}});
    std::istringstream words(input);
    std::string canonical;
    long long values[{}] = {{}};
    for (long long& value : values) {{
        words >> value;
        canonical += std::to_string(value) + ' ';
    }}
    canonical.back() = '\n';
    const bool is_legal = {};
    return input == canonical && is_legal ? 42 : 43;
}}
)validator",
                problem.arity(), join(conditions, " && "));
}

void add_submissions(Package& package, const Kit& kit, const Problem& problem, const Cases& corpus) {
    for (const auto& [source, verdict, mistake] : model_solutions(kit, problem)) {
        // With a process for each case, kept state does no harm, and memory that was never set may be zero.
        if ((verdict != "AC" && verdict != "WA") || mistake == "state-kept" || mistake == "unset-memory")
            continue;
        const Language& language = *source.language;
        if (!fs::exists(language.folder / "standalone.template")) continue;
        // A folder each, because Java wants its file named after the class that has main.
        const fs::path folder = fs::path("submissions") / (verdict == "AC" ? "accepted" : "wrong_answer") /
                                replace_all(source.path.filename().string(), ".", "_");
        package[folder / ("Main" + language.extensions[0])] =
            fill_template(language, "standalone", problem, corpus, source.text);
    }
}

Cases samples_of(const Kit& kit, const Problem& problem) {
    Cases samples(problem.arity());
    for (const auto& example : problem.examples) samples.add(example);
    fill_expected(kit, problem, samples);
    return samples;
}

}  // namespace

void add_cases(Package& package, const fs::path& folder, const Problem& problem, const Cases& cases,
               std::string_view answer_extension) {
    const size_t digits = std::to_string(cases.size()).size();
    for (size_t i = 0; i < cases.size(); ++i) {
        const std::string name = text("{:0{}}_{}", i + 1, digits, join(cases.input(i), "_"));
        package[folder / (name + ".in")] = join(cases.input(i), " ") + "\n";
        package[folder / text("{}{}", name, answer_extension)] =
            text("{}\n", digits_of(problem, cases.expected[i]));
    }
}

Package kattis_package(const Kit& kit, const Problem& problem, const Cases& corpus) {
    Package package{{"problem.yaml", metadata(problem)},
                    {"problem_statement/problem.en.tex", statement_as_latex(problem)},
                    {"input_validators/validate.cpp", input_validator(problem, corpus)}};
    add_cases(package, "data/sample", problem, samples_of(kit, problem), ".ans");

    Cases secret(problem.arity());  // verifyproblem objects to an input that comes twice
    for (size_t i = 0; i < corpus.size(); ++i) {
        if (!has(problem.examples, corpus.values(i))) secret.add(corpus.input(i), corpus.expected[i]);
    }
    add_cases(package, "data/secret", problem, secret, ".ans");
    add_submissions(package, kit, problem, corpus);
    return package;
}

Package domjudge_package(const Kit& kit, const Problem& problem, const Cases& corpus) {
    Package package = kattis_package(kit, problem, corpus);
    package["problem_statement/problem.html"] = statement_as_html(problem, samples_of(kit, problem));
    // The legacy problem.yaml has no time limit. By default DOMjudge gives every language the same one.
    double factor = 1;
    for (const Language& language : kit.languages)
        factor = std::max(factor, language.settings.get("time_factor", 1.0));
    package["domjudge-problem.ini"] = text("timelimit = {:g}\n", problem.time_limit * factor);
    return package;
}

}  // namespace knight
