// Hands over to a subcommand.
#include <array>

#include "judge/system/process.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/terminal/signals.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

struct Subcommand {
    const char* name;
    int (*run)(CommandLine&);
    const char* summary;
    const char* examples;  // separated by |; a subcommand without any is hidden
};

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"new", run_new, "Write a starter file",
     "new mine.py|new --program contest.cpp|new paths.cpp --problem unique-paths"},
    {"judge", run_judge, "Judge solutions",
     "judge mine.cpp|judge mine.py --case 3,2,0,0|judge Mine.java --exhaustive|judge class/ --recursive"},
    {"why", run_why, "Point at the faulty line", "why mine.py|why mine.py --fix"},
    {"debug", run_debug, "Open a debugger on the smallest failing case",
     "debug mine.cpp|debug mine.py --case 3,2,0,0"},
    {"hint", run_hint, "Show the hint that fits your file",
     "hint mine.py|hint mine.py 2|hint mine.py --solution|hint --editorial"},
    {"quiz", run_quiz, "Ask what an interviewer would ask next", "quiz|quiz 2 --answer"},
    {"solve", run_solve, "Print the answer for an input",
     "solve 3 2 0 0|solve 3 7 --problem unique-paths|solve <inputs.txt"},
    {"explain", run_explain, "Show why the answer is what it is",
     "explain 8 3 0 0|explain inf 10 0 0 --svg spread.svg"},
    {"bench", run_bench, "Measure time and memory, beside the kit's solutions", "bench mine.cpp"},
    {"diff", run_diff, "Compare two files of answers", "diff expected.txt actual.txt"},
    {"list", run_list, "List the problems, in practice order", "list"},
    {"export", run_export, "Write a problem for another judge",
     "export kattis knightprobability|export domjudge knight.zip|export oj practice"},
    {"prebuild", run_prebuild, "Build the problem's reference solution into the kit", ""},
    {"packages", run_packages, "Print the packages that these files lack", ""},
});

std::string help() {
    std::string page =
        "Practise LeetCode 688, Knight Probability in Chessboard, offline.\nUsage: knight SUBCOMMAND "
        "[--help]\n\nSubcommands:\n";
    for (const Subcommand& one : kSubcommands) {
        if (*one.examples != '\0') page += text("  {:10}{}\n", one.name, one.summary);
    }
    return page +
           "\nExamples:\n  knight new mine.py\n  knight judge mine.py\n  knight why mine.py\n\n"
           "Exit status: 0 all accepted, 1 something rejected, 2 the call or an input could not be used.\n";
}

int dispatch(const Strings& words) {
    if (words.empty()) fail("which command?\n\n{}", help());
    for (const Subcommand& subcommand : kSubcommands) {
        if (words[0] != subcommand.name) continue;
        CommandLine line(subcommand.name, subcommand.summary, subcommand.examples,
                         {words.begin() + 1, words.end()});
        return subcommand.run(line);
    }
    if (!has(Strings{"--version", "--help", "-h"}, words[0]))
        fail("'{}' is not a command\n\n{}", words[0], help());
    print(words[0] == "--version" ? "knight " KNIGHT_VERSION "\n" : help());
    return kAccepted;
}

}  // namespace
}  // namespace knight

int main(int argc, char** argv) {
    knight::handle_signals();
    knight::remember_command_name(argv[0]);
    int status = knight::kUnusable;
    try {
        status = knight::dispatch({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        knight::print_error(error.what());
    } catch (const knight::HelpShown&) {
        status = knight::kAccepted;
    } catch (const judge::Interrupted&) {  // the cleaning up is done
    }
    knight::die_if_signalled();
    return status;
}
