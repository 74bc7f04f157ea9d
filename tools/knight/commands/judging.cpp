#include "tools/knight/commands/judging.h"

#include <set>

#include "judge/build/cache.h"
#include "tools/coach/mistakes/shrink.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/submissions.h"
#include "tools/knight/inputs/typed_input.h"
#include "tools/knight/inputs/which_problem.h"
#include "tools/knight/terminal/progress.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

// A problem with the cases that were asked for. Made once, since a case file can be large, or a pipe.
struct RequestedCases {
    RequestedCases(const Kit& kit, Problem chosen, const JudgeOptions& options)
        : problem(std::move(chosen)), suite(suite_for(kit, problem)) {
        // A mistake in its settings shows now, and not only on a rejection.
        const coach::Guide checked(problem);
        for (const std::string& one : options.cases) read_case_text(problem, one, own);
        const size_t typed_count = own.size();
        for (const std::string& file : options.case_files) read_case_file(problem, file, own);
        require_listed(problem, suite.corpus, own);
        if (!options.random.empty())
            own = random_inputs(problem, std::stoul(options.random), std::stoull(options.seed));
        RunProgress progress(options.porcelain);
        fill_expected(kit, problem, own, std::ref(progress));
        typed = own.slice(0, typed_count);
    }

    const Problem problem;
    const TestSuite suite;
    Cases own{problem.arity()};
    Cases typed{problem.arity()};
};

std::string limits_in_force() {
    std::string options;
    for (const auto& [letter, value] : low_ulimits()) options += text(" -{} {}", letter, value);
    return options.empty() ? "" : "\nThis shell has set ulimit" + options;
}

// A class's own name will do, unless it holds several versions.
std::string name_among(const Offer& offer, const std::vector<Report>& all) {
    const auto is_sibling = [&](const Report& other) { return other.chosen.offer.owner == offer.owner; };
    return offer.owner.empty() || std::count_if(all.begin(), all.end(), is_sibling) > 1 ? offer.full_name()
                                                                                        : offer.owner;
}

class FileJudge {
public:
    FileJudge(const Kit& kit, const JudgeOptions& options, std::function<void(const Unjudged&)> pass_over)
        : kit_(kit), options_(options), pass_over_(std::move(pass_over)) {}

    // What holds no solution gets no verdict when it is a block of a document, or was found by --recursive.
    std::vector<Judged> judge(const fs::path& file, bool was_found) {
        std::vector<std::vector<Judged>> by_snippet;
        std::vector<int> lines;
        const bool is_unknown = was_found && !is_source_or_document(kit_, file);
        for (const Snippet& snippet :
             is_unknown ? std::vector{unknown_snippet(file)} : snippets_of(kit_, file)) {
            std::vector<Judged> judged = judge(snippet);
            if (judged.empty() ||
                (was_found && options_.recursive && judged[0].report.fault.kind == "none")) {
                name_if_meant(file, snippet);
                continue;
            }
            by_snippet.push_back(std::move(judged));
            lines.push_back(snippet.line);
        }
        std::vector<Judged> all;
        for (size_t i = 0; i < by_snippet.size(); ++i) {
            for (Judged& judged : by_snippet[i]) {
                judged.label = printable(file.string() +
                                         (by_snippet.size() > 1 ? text(":{}", lines[i]) : "") + judged.label);
                all.push_back(std::move(judged));
            }
        }
        return all;
    }

private:
    void name_if_meant(const fs::path& file, const Snippet& snippet) const {
        const std::string& code = snippet.sources.empty() ? snippet.text : snippet.sources[0].text;
        const auto is_named = [&](const Problem& problem) { return mentions(problem, code); };
        if (!(asked_for_ ? is_named(*asked_for_) : std::ranges::any_of(kit_.problems, is_named))) return;
        pass_over_({printable(file.string() + (snippet.line > 0 ? text(":{}", snippet.line) : "")),
                    snippet.sources.empty()      ? snippet.obstacle
                    : snippet.sources.size() > 1 ? "the block names no language, and is a solution in none"
                                                 : "no solution was found in it"});
    }

    std::vector<Judged> judge(const Snippet& snippet) {
        for (const Source& source : snippet.sources) {
            const RequestedCases& requested = requested_for(source);
            const bool is_named = mentions(requested.problem, source.text);
            const bool is_untagged = snippet.sources.size() > 1;
            if (is_untagged && !is_named) continue;
            std::vector<Judged> judged = judge(requested, source);
            const Fault& fault = judged[0].report.chosen.fault;
            if (snippet.line == 0 || !fault || (is_named && !is_untagged && fault.kind != "none"))
                return judged;
        }
        return {};
    }

    const RequestedCases& requested_for(const Source& source) {
        const Problem problem = asked_for_ ? *asked_for_ : problem_of(kit_, source);
        return requested_.try_emplace(problem.folder, kit_, problem, options_).first->second;
    }

    std::vector<Judged> judge(const RequestedCases& requested, const Source& source) {
        std::vector<Report> reports = reports_on(requested, source);
        std::vector<Judged> all;
        for (Report& report : reports) {
            if (!options_.random.empty() && report.history.size() > 0) coach::shrink(requested.suite, report);
            const std::string name = reports.size() > 1 ? ":" + name_among(report.chosen.offer, reports) : "";
            Judged& judged = all.emplace_back(Judged{&requested.suite, source, name, report});
            if (requested.typed.size() > 0) judged.typed = &requested.typed;
            judged.goal = {requested.own.size() > 0 ? &requested.own : nullptr, options_.exhaustive};
            for (const Report& other : reports) {
                if (!other.fault) judged.goal.accepted.push_back(other.chosen);
            }
            const bool has_users_answers = !options_.cases.empty() || !options_.case_files.empty();
            if (report.fault.verdict != Verdict::WA || !has_users_answers) continue;
            const Number given = report.failing().expected[0];
            const Number right = requested.suite.solved_afresh(report.failing()).expected[0];
            if (!accepts(right, given, requested.problem.tolerance)) judged.reference_answer = right;
        }
        return all;
    }

    std::vector<Report> reports_on(const RequestedCases& requested, const Source& source) {
        RunProgress progress(options_.porcelain);
        Request request{requested.own.size() > 0 ? &requested.own : nullptr, options_.exhaustive,
                        options_.entry};
        if (!options_.time_limit.empty()) request.time_limit = parse_number(options_.time_limit);
        if (!options_.memory_limit.empty()) request.memory_limit = parse_number(options_.memory_limit);
        request.progress = std::ref(progress);
        try {
            std::vector<Report> reports = judge_file(requested.suite, source, request);
            trim_cache_now_and_then(kit_.cache);
            return reports;
        } catch (const Interrupted&) {
            if (options_.exhaustive) progress.say_how_far();
            throw;
        } catch (const SeveralFunctions& error) {
            fail("{}: {}. Name one with --entry", source.path.string(), error.what());
        } catch (const TooManyInputs& error) {
            fail("{}: {}; judge a sample with --random 10000", source.path.string(), error.what());
        } catch (const Error& error) {
            fail("{}: {}{}", source.path.string(), trim(error.what()), limits_in_force());
        }
    }

    const Kit& kit_;
    const JudgeOptions& options_;
    const std::function<void(const Unjudged&)> pass_over_;
    const std::optional<Problem> asked_for_ =
        options_.problem.empty() ? std::nullopt : std::optional(problem_named(kit_, options_.problem));
    std::map<fs::path, RequestedCases> requested_;
};

// In a class's folder, each folder directly inside is somebody's.
void name_empty_folders(const fs::path& given, const std::set<fs::path>& with_solutions) {
    for (const fs::path& entry : sorted_entries(given)) {
        if (fs::is_directory(entry) && !with_solutions.contains(entry.filename()) &&
            !entry.filename().string().starts_with('.'))
            print_error(text("{}: there is no solution in this folder", entry.string()));
    }
}

}  // namespace

void print_unjudged(const Unjudged& unjudged) {
    if (!unjudged.is_error) print_error(text("{}: not judged: {}", unjudged.label, unjudged.reason));
}

int judge_files(const Kit& kit, const JudgeOptions& options, const std::function<void(const Judged&)>& show,
                const std::function<void(const Unjudged&)>& pass_over) {
    FileJudge judge(kit, options, pass_over);
    int status = kAccepted;
    const auto guarded = [&](const std::function<void()>& step) -> std::string {
        try {
            step();
            return {};
        } catch (const std::runtime_error& error) {
            print_error(error.what());
            status = kUnusable;
            return error.what();
        }
    };
    for (const fs::path given : options.files) {
        guarded([&] {
            std::set<fs::path> with_solutions;  // the entries of `given` under which there is one
            for (const fs::path& file : all_files_at(given, options.recursive)) {
                const fs::path entry = *file.lexically_relative(given).begin();
                const bool is_new = with_solutions.insert(entry).second;
                const std::string error = guarded([&] {
                    const std::vector<Judged> all = judge.judge(file, file != given);
                    if (all.empty() && is_new) with_solutions.erase(entry);
                    for (const Judged& judged : all) {
                        if (judged.report.fault) status = std::max(status, kRejected);
                        show(judged);
                    }
                });
                if (error.empty()) continue;
                const std::string reason =
                    replace_all(error.substr(0, error.find('\n')), file.string() + ": ", "");
                pass_over({printable(file.string()), reason, true});
            }
            if (with_solutions.empty()) {
                fail("{}: there is no solution {}", given.string(),
                     !fs::is_directory(given) ? "in its blocks of code"
                     : options.recursive      ? "in this folder"
                                              : "file directly in this folder");
            }
            if (options.recursive) name_empty_folders(given, with_solutions);
        });
    }
    return status;
}

}  // namespace knight
