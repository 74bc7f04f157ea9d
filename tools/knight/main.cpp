// The command line. CLI11 compiles slowly, so no other file includes it.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <array>

#include "judge/process/resources.h"
#include "tools/knight/commands.h"
#include "tools/knight/terminal.h"

namespace knight {
namespace {

// The data is beside the program, in an installation and in a checkout alike.
Kit find_kit() {
    const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
    const fs::path root = fs::exists(prefix / "share/knight/testdata") ? prefix / "share/knight" : prefix;
    if (!fs::exists(root / "testdata"))
        fail("cannot find the kit's data in {}/share/knight", prefix.string());
    fs::path cache = environment_value("XDG_CACHE_HOME");
    if (!cache.is_absolute()) cache = fs::path("/") / environment_value("HOME") / ".cache";
    Kit kit(root, cache / "knight");
    kit.on_first_use = [](const Language& language) {
        if (errors_are_terminal())
            print_error(text("setting up {}, which takes a few seconds, once", language.name));
    };
    return kit;
}

void solution_files(CLI::App& command, Options& options) {
    command.add_option("FILE", options.files, "Solution files, or folders of them")->required();
}

void one_input(CLI::App& command, Options& options) {
    command.add_option("INPUT", options.input, "N K ROW COLUMN; N may be inf")->required();
}

void judge_arguments(CLI::App& judge, Options& options) {
    solution_files(judge, options);
    auto* one = judge.add_option("--case", options.cases, "Judge on this input, such as 3,2,0,0; repeatable");
    auto* many = judge.add_option("--cases", options.case_files, "Judge on the inputs in this file");
    one->allow_extra_args(false)->type_name("INPUT");
    many->allow_extra_args(false)->type_name("FILE");
    judge.add_flag("--exhaustive", options.exhaustive, "Prove it on every legal input")->excludes(one, many);
    judge.add_flag("--watch", options.watch, "Judge again on every save");
    judge.add_flag("--porcelain", options.porcelain, "One tab-separated line a solution, for scripts");
    judge.add_option("--time-limit", options.time_limit, "CPU time for one case")->type_name("SECONDS");
    judge.add_option("--memory-limit", options.memory_limit, "Memory for one case")->type_name("MIB");
}

void new_arguments(CLI::App& command, Options& options) {
    command.add_option("FILE", options.files, "Its extension chooses the language")->required()->expected(1);
}

void hint_arguments(CLI::App& command, Options& options) {
    command.add_option("N", options.hint, "Which one");
}

void explain_arguments(CLI::App& command, Options& options) {
    one_input(command, options);
    command.add_option("--svg", options.svg, "Write it as a picture too")->type_name("FILE");
    command.add_flag("--every-move", options.every_move, "Draw all the boards of a long walk");
}

void diff_arguments(CLI::App& command, Options& options) {
    command.add_option("FILES", options.files, "EXPECTED and ACTUAL, one answer a line")
        ->required()
        ->expected(2);
}

void export_arguments(CLI::App& command, Options& options) {
    command.add_option("FORMAT", options.format, "kattis or oj")->required();
    command.add_option("DIR", options.folder, "A new or empty folder")->required();
}

void any_files(CLI::App& command, Options& options) { command.add_option("FILE", options.files); }

struct Subcommand {
    std::string_view name;
    int (*run)(const Kit&, const Options&);
    void (*add_arguments)(CLI::App&, Options&);
    const char* summary;
    std::string_view examples;  // separated by |; a subcommand without any is hidden
};

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"new", run_new, new_arguments, "Write a starter file",
     "new mine.py|new paths.cpp --problem unique-paths"},
    {"judge", run_judge, judge_arguments, "Judge solutions",
     "judge mine.cpp|judge mine.py --case 3,2,0,0|judge Mine.java --exhaustive|judge attempts/"},
    {"hint", run_hint, hint_arguments, "Show one hint", "hint|hint 2"},
    {"solve", run_solve, one_input, "Print the answer for an input",
     "solve 3 2 0 0|solve 3 7 --problem unique-paths"},
    {"explain", run_explain, explain_arguments, "Show why the answer is what it is",
     "explain 8 3 0 0|explain inf 10 0 0 --svg spread.svg"},
    {"bench", run_bench, solution_files, "Time solutions beside the kit's", "bench mine.cpp"},
    {"diff", run_diff, diff_arguments, "Compare two files of answers", "diff expected.txt actual.txt"},
    {"list", run_list, nullptr, "List the problems, in practice order", "list"},
    {"export", run_export, export_arguments, "Write a problem for another judge",
     "export kattis knightprobability|export oj practice"},
    {"prebuild", run_prebuild, any_files, "Build these files, or else the problem's reference", ""},
    {"packages", run_packages, any_files, "Print the packages that these files lack", ""},
});

void declare(const Subcommand& subcommand, CLI::App& app, Options& options) {
    CLI::App& command = *app.add_subcommand(std::string(subcommand.name), subcommand.summary);
    command.add_option("--problem", options.problem, "An id from `knight list`, or a problem's folder");
    if (subcommand.add_arguments != nullptr) subcommand.add_arguments(command, options);
    if (subcommand.examples.empty()) command.group("");
    command.footer("Examples:\n  knight " + replace_all(subcommand.examples, "|", "\n  knight "));
}

int dispatch(int argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    const auto* chosen = std::find_if(kSubcommands.begin(), kSubcommands.end(),
                                      [&](const Subcommand& one) { return one.name == first; });
    const bool is_known = chosen != kSubcommands.end();

    CLI::App app("Practise LeetCode 688, Knight Probability in Chessboard, offline.", "knight");
    app.set_version_flag("--version", "knight " KNIGHT_VERSION);
    app.require_subcommand(0, 1);
    Options options;
    for (const Subcommand& subcommand : kSubcommands) {
        if (!is_known || &subcommand == chosen)
            declare(subcommand, app, options);  // all would double start-up
    }
    app.footer(
        "Examples:\n  knight new mine.py\n  knight judge mine.py\n  knight explain 3 2 0 0\n\n"
        "Exit status: 0 all accepted, 1 something rejected, 2 the call or an input could not be used.");
    try {
        if (is_known || first.starts_with('-')) app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        fail("{}; see `{} --help`", error.what(), command_name());
    }
    if (first.empty()) fail("which command?\n\n{}", app.help());
    if (!is_known) fail("'{}' is not a command\n\n{}", first, app.help());
    return chosen->run(find_kit(), options);
}

}  // namespace
}  // namespace knight

int main(int argc, char** argv) {
    judge::handle_interrupts();
    knight::remember_command_name(argv[0]);
    try {
        return knight::dispatch(argc, argv);
    } catch (const std::exception& error) {
        knight::print_error(error.what());
    } catch (const judge::Interrupted&) {  // a signal ends the program as soon as the cleaning up is done
    }
    return knight::kUnusable;
}
