// knight judge
#include <algorithm>
#include <thread>

#include "judge/reading/answers.h"
#include "judge/reading/case_reader.h"
#include "tools/knight/arguments.h"
#include "tools/knight/progress_bar.h"
#include "tools/knight/report.h"
#include "tools/knight/terminal.h"

namespace knight {
namespace {

// Read once for each problem, since a case file can be large, or a pipe.
class OwnCases {
public:
    const Cases* get(const Kit& kit, const Options& options, const Problem& problem) {
        if (options.cases.empty() && options.case_files.empty()) return nullptr;
        if (!by_problem_.contains(problem.folder)) {
            Cases cases(problem.arity());
            for (const std::string& typed : options.cases) read_case_text(problem, typed, cases);
            for (const std::string& file : options.case_files) read_case_file(problem, file, cases);
            fill_expected(kit, problem, cases);
            by_problem_.emplace(problem.folder, std::move(cases));
        }
        return &by_problem_.at(problem.folder);
    }

private:
    std::map<fs::path, Cases> by_problem_;
};

void judge_one(const Kit& kit, const Options& options, const fs::path& file, OwnCases& own,
               std::vector<Judged>& all) {
    const Source source = kit.read_source(file);
    const Problem problem = choose_problem(kit, options, source);
    Request request{own.get(kit, options, problem), options.exhaustive, options.time_limit,
                    options.memory_limit};
    std::optional<ProgressBar> bar(std::in_place);
    request.progress = [&](size_t done, size_t total) { bar->update(done, total); };
    std::vector<Report> reports = judge_file(kit, problem, source, request);
    bar.reset();

    for (Report& report : reports) {
        const bool needs_gap = !all.empty() && (report.fault.verdict != Verdict::AC ||
                                                all.back().report.fault.verdict != Verdict::AC);
        all.push_back(labelled(source, std::move(report)));
        print(options.porcelain ? for_scripts(all.back())
                                : (needs_gap ? "\n" : "") + for_people(all.back(), source, problem, options));
    }
}

// A file that cannot be used does not keep the others from their verdicts.
int judge_all(const Kit& kit, const Options& options, const std::vector<fs::path>& files) {
    int status = kAccepted;
    OwnCases own;
    std::vector<Judged> all;
    for (const fs::path& file : files) {
        try {
            judge_one(kit, options, file, own, all);
        } catch (const Error& error) {
            print_error(error.what());
            status = kUnusable;
        }
    }
    for (const Judged& judged : all) {
        if (judged.report.fault.verdict != Verdict::AC) status = std::max(status, kRejected);
    }
    if (all.size() > 1 && !options.porcelain) print("\n" + summary_table(all));
    return status;
}

using Snapshot = std::map<fs::path, fs::file_time_type>;

Snapshot snapshot_of(const Kit& kit, const Options& options) {
    Snapshot times;
    const auto note = [&](const fs::path& file) {
        std::error_code absent;  // for a moment, when an editor saves by renaming
        const auto time = fs::last_write_time(file, absent);
        if (!absent) times[file] = time;
    };
    for (const std::string& path : options.files) {
        for (const fs::path& file :
             fs::is_directory(path) ? kit.sources_in(path) : std::vector<fs::path>{path})
            note(file);
    }
    for (const std::string& file : options.case_files) note(file);
    return times;
}

// Polls by name, which works however a file is saved, and on Windows drives under WSL, where inotify does
// not.
[[noreturn]] void watch(const Kit& kit, const Options& options, std::vector<fs::path> files) {
    Snapshot judged = snapshot_of(kit, options);
    for (const fs::path& file : files) kit.read_source(file);  // a mistyped name ends the command
    for (;;) {
        const bool redraws = output_is_terminal() && !options.porcelain;
        if (redraws) print("\x1b[H\x1b[2J" + styled("Judging...", "2") + "\n\n");
        judge_all(kit, options, files);
        if (!options.porcelain) print(styled("\nWatching for the next save. Ctrl-C stops.\n", "2"));

        for (files.clear(); files.empty();) {
            const Snapshot before = snapshot_of(kit, options);
            std::this_thread::sleep_for(std::chrono::milliseconds(30));
            if (before == judged || before != snapshot_of(kit, options)) continue;  // or still being written
            for (const auto& [file, time] : before) {
                if (judged[file] != time) files.push_back(file);
            }
            const auto is_case_file = [&](const fs::path& file) { return kit.language_of(file) == nullptr; };
            if (std::any_of(files.begin(), files.end(), is_case_file))
                files = expand_folders(kit, options.files);
            judged = before;
        }
    }
}

}  // namespace

int run_judge(const Kit& kit, const Options& options) {
    if (!(options.time_limit.value_or(1) > 0)) fail("--time-limit must be above 0");
    if (options.memory_limit.value_or(1) <= 0) fail("--memory-limit must be above 0");
    if (!options.cases.empty() && parse_number(options.files.back()) && !fs::exists(options.files.back()))
        fail("the values of a case are one word, as in --case 3,2,0,0");
    const std::vector<fs::path> files = expand_folders(kit, options.files);
    if (options.watch) watch(kit, options, files);
    return judge_all(kit, options, files);
}

}  // namespace knight
