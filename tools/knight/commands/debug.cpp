// knight debug
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "tools/knight/commands/commands.h"
#include "tools/knight/commands/judging.h"
#include "tools/knight/output/report.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

// On our terminal and in our process group, unlike the judge's children. Ctrl-C is the debugger's.
void run_in_foreground(Command command, const fs::path& folder) {
    const auto before = std::signal(SIGINT, SIG_IGN);
    std::vector<char*> arguments;
    for (std::string& argument : command.arguments) arguments.push_back(argument.data());
    arguments.push_back(nullptr);
    const pid_t child = fork();
    if (child < 0) fail("cannot start the debugger: {}", std::strerror(errno));
    if (child == 0) {
        tie_to_parent();
        std::signal(SIGINT, SIG_DFL);
        for (std::string& setting : command.environment) putenv(setting.data());
        if (chdir(folder.c_str()) == 0) execvp(arguments[0], arguments.data());
        _exit(127);
    }
    while (waitpid(child, nullptr, WNOHANG) == 0) {
        if (is_interrupted) kill(child, SIGTERM);
        wait_for_exit(child, 100);
    }
    std::signal(SIGINT, before);
}

void open_debugger(const Judged& judged, const Cases& one) {
    const Language& language = *judged.source.language;
    if (!language.settings.has("debug")) fail("{}: there is no debugger for this kind of file", judged.label);
    const auto debugger = language.settings.get<std::string>("debugger", "sh");
    if (find_program(debugger).empty())
        fail(
            "debugging {0} needs '{1}', which is not installed. On Debian or Ubuntu: sudo apt-get install "
            "{1}",
            language.name, debugger);

    Solution solution = judged.report.chosen.solution;
    solution.program = build(judged.suite->kit, judged.suite->problem, judged.source,
                             {"debug", solution.program.built_as.as_program});
    solution.program.values["line"] = std::to_string(judged.report.chosen.offer.line);

    const TempFolder folder;
    write_new_file(folder.path() / "inputs", solution.encode(one));
    write_new_file(folder.path() / "input", line_of(one.inputs));
    print(text("Debugging {} on {}, where the right answer is {}.\n", judged.label, join(one.inputs, ","),
               digits_of(judged.suite->problem, one.expected[0])));
    run_in_foreground(solution.command("debug", "debug", 1), folder.path());
}

}  // namespace

int run_debug(CommandLine& line) {
    const Kit& kit = line.kit();
    JudgeOptions options;
    options.declare(line);
    options.declare_sets(line);
    options.parse(line);
    if (options.files.size() > 1 || fs::is_directory(options.files[0])) fail("debug takes one file");

    bool has_opened = false;
    const int status = judge_files(kit, options, [&](const Judged& judged) {
        const Report& report = judged.report;
        const bool has_case = report.history.size() > 0 || (judged.typed != nullptr && !report.fault);
        if (has_opened) return;
        if (!has_case) {
            return print(
                for_people(judged, {}, options) +
                (report.fault ? "" : "  Nothing fails. To step through a case, name it with --case.\n"));
        }
        open_debugger(judged, report.fault ? report.failing() : judged.typed->slice(0, 1));
        has_opened = true;
    });
    return has_opened && status != kUnusable ? kAccepted : status;
}

}  // namespace knight
