// knight new
#include "tools/knight/commands.h"
#include "tools/knight/terminal.h"

namespace knight {

int run_new(const Kit& kit, const Options& options) {
    const fs::path file = options.files.at(0);
    const Language& language = kit.require_language(file);
    const Problem problem = kit.problem(options.problem);
    if (fs::exists(fs::symlink_status(file)))
        fail("{} exists, and is left as it is; choose another name", file.string());

    std::string starter;
    for (const std::string& line : split(read_text(problem.folder / "statement.md"), '\n')) {
        const std::string_view words = line.starts_with('#') ? trim(line, "# ") : line;
        starter += text("{}{}{}\n", language.comment, words.empty() ? "" : " ",
                        replace_all(std::string(words), "`", ""));
    }
    if (file.has_parent_path()) fs::create_directories(file.parent_path());
    write_new_file(file, starter + "\n" + fill_template(language, "starter", problem));

    // The method's name tells the judge which of the kit's problems it is, but not a folder elsewhere.
    const bool is_elsewhere =
        !options.problem.empty() && kit.problem_of(kit.read_source(file)).folder != problem.folder;
    print(text("Wrote {}. Fill it in, then:  {} judge {}{}\n", printable(file.string()), command_name(),
               shell_word(file.string()), is_elsewhere ? " --problem " + shell_word(options.problem) : ""));
    return kAccepted;
}

}  // namespace knight
