#include <algorithm>

#include "judge/build/cache.h"
#include "judge/judge.h"
#include "tools/knight/export/export.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/output/templates.h"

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

std::string as_latex(std::string_view markdown) {
    const std::map<char, std::string> escapes{{'\\', "\\textbackslash{}"},
                                              {'^', "\\textasciicircum{}"},
                                              {'~', "\\textasciitilde{}"},
                                              {'<', "$<$"},
                                              {'>', "$>$"},
                                              {'|', "$|$"}};
    std::string latex;
    bool in_code = false;
    for (const char c : markdown) {
        if (c == '`') {
            latex += (in_code = !in_code) ? "\\texttt{" : "}";
        } else if (escapes.contains(c)) {
            latex += escapes.at(c);
        } else {
            latex +=
                text("{}{}", std::string_view("#$%&_{}").find(c) == std::string_view::npos ? "" : "\\", c);
        }
    }
    for (const auto& [sign, command] : {std::pair{"≤", "$\\le$"}, {"≥", "$\\ge$"}, {"×", "$\\times$"}}) {
        latex = replace_all(latex, sign, command);
    }
    return latex;
}

// The statement up to its examples, which the format shows from data/sample.
std::string statement(const Problem& problem) {
    std::string tex = text("\\problemname{{{}}}\n", as_latex(problem.title));
    for (const std::string& line : split(read_text(problem.folder / "statement.md"), '\n')) {
        if (line.starts_with("## Example")) break;
        if (line.starts_with("## ")) tex += text("\\section*{{{}}}\n", as_latex(line.substr(3)));
        if (!line.starts_with('#'))
            tex += (line.starts_with("- ") ? "\n" + as_latex(line.substr(2)) : as_latex(line)) + "\n";
    }
    const std::string accuracy =
        problem.integer_answers ? "" : text(", with an absolute error of at most {}", problem.tolerance);
    return tex + text(
                     "\\section*{{Input}}\nOne line with these integers, separated by spaces: {}.\n\n"
                     "\\section*{{Output}}\nOne line with the answer{}.\n",
                     as_latex("`" + join(problem.parameter_names(), ", ") + "`"), accuracy);
}

std::string input_validator(const Problem& problem, const Cases& corpus) {
    Strings conditions;
    for (const Parameter& p : problem.parameters) {
        const std::string value = text("values[{}]", conditions.size());
        conditions.push_back(text("{0} <= {1} && {1} <= {2}", p.min, value, p.max) +
                             (p.below ? text(" && {} < values[{}]", value, *p.below) : ""));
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
        // With a process for each case, state that is kept between cases does no harm.
        if ((verdict != "AC" && verdict != "WA") || mistake == "state-kept") continue;
        const Language& language = *source.language;
        if (!fs::exists(language.folder / "standalone.template")) continue;
        // A folder each, because Java wants its file named after the class that has main.
        const fs::path folder = fs::path("submissions") / (verdict == "AC" ? "accepted" : "wrong_answer") /
                                replace_all(source.path.filename().string(), ".", "_");
        package[folder / ("Main" + language.extensions[0])] =
            fill_template(language, "standalone", problem, corpus, source.text);
    }
}

}  // namespace

Package kattis_package(const Kit& kit, const Problem& problem, const Cases& corpus) {
    Package package{{"problem.yaml", metadata(problem)},
                    {"problem_statement/problem.en.tex", statement(problem)},
                    {"input_validators/validate.cpp", input_validator(problem, corpus)}};
    Cases samples(problem.arity());
    for (const auto& example : problem.examples) samples.add(example);
    fill_expected(kit, problem, samples);
    add_cases(package, "data/sample", problem, samples, ".ans");

    Cases secret(problem.arity());  // verifyproblem objects to an input that comes twice
    for (size_t i = 0; i < corpus.size(); ++i) {
        const Values input(corpus.input(i).begin(), corpus.input(i).end());
        if (std::count(problem.examples.begin(), problem.examples.end(), input) == 0)
            secret.add(input, corpus.expected[i]);
    }
    add_cases(package, "data/secret", problem, secret, ".ans");
    add_submissions(package, kit, problem, corpus);
    return package;
}

}  // namespace knight
