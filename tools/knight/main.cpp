// The command line. CLI11 compiles slowly, so no other file includes it.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "judge/process/resources.h"
#include "tools/knight/commands.h"
#include "tools/knight/terminal.h"

namespace knight {
namespace {

using Handler = int (*)(const Kit&, const Options&);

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

void add_judge_options(CLI::App& judge, Options& options) {
    judge.add_option("FILE", options.files, "Solution files, or folders of them")->required();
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

void add_subcommands(CLI::App& app, Options& options, Handler& chosen) {
    const auto add = [&](const char* name, Handler handler, const char* summary,
                         const Strings& examples) -> auto& {
        CLI::App& command = *app.add_subcommand(name, summary);
        command.add_option("--problem", options.problem, "An id from `knight list`, or a problem's folder");
        command.callback([&chosen, handler] { chosen = handler; });
        command.footer("Examples:\n  knight " + join(examples, "\n  knight "));
        if (examples.empty()) command.group("");
        return command;
    };
    add("new", run_new, "Write a starter file", {"new mine.py", "new paths.cpp --problem unique-paths"})
        .add_option("FILE", options.files, "Its extension chooses the language")
        ->required()
        ->expected(1);
    add_judge_options(add("judge", run_judge, "Judge solutions",
                          {"judge mine.cpp", "judge mine.py --case 3,2,0,0", "judge Mine.java --exhaustive",
                           "judge attempts/"}),
                      options);
    add("hint", run_hint, "Show one hint", {"hint", "hint 2"}).add_option("N", options.hint, "Which one");
    add("solve", run_solve, "Print the answer for an input",
        {"solve 3 2 0 0", "solve 3 7 --problem unique-paths"})
        .add_option("INPUT", options.input, "N K ROW COLUMN; N may be inf")
        ->required();

    auto& explain = add("explain", run_explain, "Show why the answer is what it is",
                        {"explain 8 3 0 0", "explain inf 10 0 0 --svg spread.svg"});
    explain.add_option("INPUT", options.input, "N K ROW COLUMN; N may be inf")->required();
    explain.add_option("--svg", options.svg, "Write it as a picture too")->type_name("FILE");
    explain.add_flag("--every-move", options.every_move, "Draw all the boards of a long walk");

    add("bench", run_bench, "Time solutions beside the kit's", {"bench mine.cpp"})
        .add_option("FILE", options.files, "Solution files, or folders of them")
        ->required();
    add("diff", run_diff, "Compare two files of answers", {"diff expected.txt actual.txt"})
        .add_option("FILES", options.files, "EXPECTED and ACTUAL, one answer a line")
        ->required()
        ->expected(2);
    add("list", run_list, "List the problems, in practice order", {"list"});

    auto& exporter = add("export", run_export, "Write a problem for another judge",
                         {"export kattis knightprobability", "export oj practice"});
    exporter.add_option("FORMAT", options.format, "kattis or oj")->required();
    exporter.add_option("DIR", options.folder, "A new or empty folder")->required();

    add("prebuild", run_prebuild, "Build these files, or else the problem's reference", {})
        .add_option("FILE", options.files);
    add("packages", run_packages, "Print the packages that these files lack", {})
        .add_option("FILE", options.files);
}

int dispatch(int argc, char** argv) {
    CLI::App app("Practise LeetCode 688, Knight Probability in Chessboard, offline.", "knight");
    app.set_version_flag("--version", "knight " KNIGHT_VERSION);
    app.require_subcommand(0, 1);
    Options options;
    Handler chosen = nullptr;
    add_subcommands(app, options, chosen);
    app.footer(
        "Examples:\n  knight new mine.py\n  knight judge mine.py\n  knight explain 3 2 0 0\n\n"
        "Exit status: 0 all accepted, 1 something rejected, 2 the call or an input could not be used.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        fail("{}; see `{} --help`", error.what(), command_name());
    }
    if (chosen == nullptr) fail("which command?\n\n{}", app.help());
    return chosen(find_kit(), options);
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
