// knight new
#include "judge/judge.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/which_problem.h"
#include "tools/knight/output/templates.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {

int run_new(CommandLine& line) {
    const Kit& kit = line.kit();
    std::string name;
    bool is_program = false;
    line.add("FILE", name, "Its extension chooses the language");
    line.add("--program", is_program, "A whole program, which reads standard input");
    line.parse();
    const fs::path file = name;
    const Language& language = kit.require_language(file);
    const Problem problem = problem_named(kit, line.problem);
    if (fs::exists(fs::symlink_status(file)))
        fail("{} exists, and is left as it is; choose another name", name);

    std::string starter;
    for (const std::string& row : split(read_text(problem.folder / "statement.md"), '\n')) {
        const std::string_view words = row.starts_with('#') ? trim(row, "# ") : row;
        starter += text("{}{}{}\n", language.settings.get<std::string>("comment"), words.empty() ? "" : " ",
                        replace_all(words, "`", ""));
    }
    starter += "\n" + fill_template(language, is_program ? "program" : "starter", problem,
                                    suite_for(kit, problem).corpus);
    if (file.has_parent_path()) fs::create_directories(file.parent_path());
    write_new_file(file, starter);

    // The method's name tells the judge which of the kit's problems it is, but not a folder elsewhere.
    const bool is_elsewhere =
        !line.problem.empty() && problem_of(kit, {file, &language, starter}).folder != problem.folder;
    print(text("Wrote {}. Fill it in, then:  {} judge {}{}\n", printable(name), command_name(),
               shell_word(name), is_elsewhere ? " --problem " + shell_word(line.problem) : ""));
    return kAccepted;
}

}  // namespace knight
