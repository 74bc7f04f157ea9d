// knight export
#include "tools/knight/export/export.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"

#include "judge/judge.h"
#include "tools/knight/export/zip.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr std::string_view kLowerCaseAndDigits = "abcdefghijklmnopqrstuvwxyz0123456789";

void check_archive(const fs::path& file) {
    if (fs::exists(fs::symlink_status(file))) fail("{} exists, so it is left as it is", file.string());
    // DOMjudge takes the problem's id from the name, and drops other characters.
    const std::string id = replace_all(fold_name(file.stem().string()), "-", "");
    if (file.extension() != ".zip" || id.find_first_not_of(kLowerCaseAndDigits) != std::string::npos) {
        fail("a DOMjudge archive's name has only letters, digits, - and _ before .zip, unlike '{}'",
             file.filename().string());
    }
}

void check_folder(const fs::path& folder, bool is_kattis) {
    if (folder.empty()) fail("the folder needs a name");
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        fail("{} is not an empty folder, so it is left as it is", folder.string());
    const std::string name = fs::weakly_canonical(fs::absolute(folder) / "x").parent_path().filename();
    if (is_kattis && name.find_first_not_of(kLowerCaseAndDigits) != std::string::npos) {
        fail("a Kattis package's folder may have only lower-case letters and digits in its name, unlike '{}'",
             name);
    }
}

void write_package(const fs::path& folder, const Package& package) {
    for (const auto& [file, content] : package) {
        fs::create_directories((folder / file).parent_path());
        write_new_file(folder / file, content);
    }
}

}  // namespace

int run_export(CommandLine& line) {
    const Kit& kit = line.kit();
    std::string format;
    std::string destination;
    line.add("FORMAT", format, "domjudge, kattis or oj");
    line.add("PATH", destination, "A new FILE.zip for domjudge; otherwise a new or empty folder");
    line.parse();
    if (!has(Strings{"domjudge", "kattis", "oj"}, format))
        fail("the format must be domjudge, kattis or oj, not '{}'", format);
    const fs::path target = destination;
    format == "domjudge" ? check_archive(target) : check_folder(target, format == "kattis");

    const Problem problem = problem_named(kit, line.problem);
    const Cases corpus = suite_for(kit, problem).corpus;

    const std::string word = shell_word(destination);
    std::string next;
    if (format == "domjudge") {
        const std::string archive = zip_of(domjudge_package(kit, problem, corpus));
        write_package(fs::absolute(target).parent_path(), {{target.filename(), archive}});
        next = "upload it on the jury's Import / export page";
    } else if (format == "kattis") {
        write_package(target, kattis_package(kit, problem, corpus));
        next = "verifyproblem " + word;
    } else {
        Package package;
        add_cases(package, "test", problem, corpus, ".out");
        write_package(target, package);
        next = text("cd {} && oj test{}", word,
                    problem.integer_answers ? "" : text(" -e {}", problem.tolerance));
    }
    print(text("Wrote {} with {} cases to {}. Next:  {}\n", printable(problem.id), with_commas(corpus.size()),
               printable(destination), next));
    return kAccepted;
}

}  // namespace knight
