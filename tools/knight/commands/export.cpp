// knight export
#include "tools/knight/export/export.h"

#include "judge/judge.h"
#include "tools/knight/output/terminal.h"

namespace knight {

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

int run_export(const Kit& kit, CommandLine& line) {
    std::string format;
    std::string destination;
    line.add("FORMAT", format, "kattis or oj");
    line.add("DIR", destination, "A new or empty folder");
    line.parse();
    const bool is_kattis = format == "kattis";
    if (!is_kattis && format != "oj") fail("the format must be kattis or oj, not '{}'", format);
    const fs::path folder = destination;
    if (folder.empty()) fail("the folder needs a name");
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        fail("{} is not an empty folder, so it is left as it is", destination);
    }
    const std::string name = fs::weakly_canonical(fs::absolute(folder) / "x").parent_path().filename();
    if (is_kattis && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
        fail("a Kattis package's folder may have only lower-case letters and digits in its name, unlike '{}'",
             name);
    }

    const Problem problem = kit.problem(line.problem);
    const Cases corpus = Exam(kit, problem).corpus;
    Package package = is_kattis ? kattis_package(kit, problem, corpus) : Package{};
    if (!is_kattis) add_cases(package, "test", problem, corpus, ".out");
    for (const auto& [file, content] : package) {
        fs::create_directories((folder / file).parent_path());
        write_new_file(folder / file, content);
    }

    const std::string word = shell_word(destination);
    const std::string tolerance = problem.integer_answers ? "" : text(" -e {}", problem.tolerance);
    print(text("Wrote {} with {} cases to {}. Next:  {}\n", printable(problem.id), with_commas(corpus.size()),
               printable(destination),
               is_kattis ? "verifyproblem " + word : text("cd {} && oj test{}", word, tolerance)));
    return kAccepted;
}

}  // namespace knight
