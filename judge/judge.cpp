#include "judge/judge.h"

#include <future>

namespace judge {

constexpr size_t kProofScale = 20;

// The shards part neighbours and run smallest first, which hides much of what one call leaves for the next.
// So two samples run again, each in a process of its own.
static Report in_other_orders(Report accepted, const ChosenSolution& chosen, const Cases& cases,
                              size_t scale) {
    if (accepted.fault || chosen.solution.program.built_as.as_program) return accepted;
    const auto again = [&](const Cases& sample) {
        return judge_cases(chosen, sample, {.one_process = true});
    };
    auto shuffling = std::async(again, shuffled_among(cases, scale));
    Report in_turn = again(neighbours_among(cases, scale));
    Report shuffled = shuffling.get();
    in_turn.failed_in = Pass::kNeighbours;
    shuffled.failed_in = Pass::kShuffle;
    accepted.neighbours = in_turn.total;
    accepted.shuffled = shuffled.total;
    return in_turn.fault ? in_turn : shuffled.fault ? shuffled : accepted;
}

// After a failure in the corpus, only smaller inputs are left to try.
static Report prove(const TestSuite& suite, const Source& source, Cases& legal, const Report& on_corpus,
                    const Request& request) {
    if (on_corpus.fault && on_corpus.history.size() == 0) return on_corpus;
    Cases smaller = legal.slice(0, on_corpus.fault ? legal.rank(on_corpus.failing().input(0)) : 0);
    Cases& open = on_corpus.fault ? smaller : legal;
    if (open.size() == 0) return on_corpus;
    fill_expected(suite.kit, suite.problem, open, request.progress);

    ChosenSolution chosen = on_corpus.chosen;
    Program& program = chosen.solution.program;
    if (on_corpus.fault.verdict != Verdict::RE)  // what the checks found, only the checks can find sooner
        program = build(suite.kit, suite.problem, source, {"fast", program.built_as.as_program});
    Report report = judge_cases(chosen, open, {.progress = request.progress});
    if (report.fault.verdict == Verdict::RE && report.history.size() > 0) {
        const Fault checked = run(on_corpus.chosen.solution, report.failing()).fault;
        if (checked.verdict == Verdict::RE) report.fault = checked;  // it has the line
    }
    if (on_corpus.fault) return report.fault ? report : on_corpus;
    return in_other_orders(report, on_corpus.chosen, legal, kProofScale);  // with the checks on
}

static std::vector<Report> judge_in(const std::string& mode, const TestSuite& suite, const Source& source,
                                    const Request& request) {
    Solution unread{&suite.problem, {.built_as = {mode}}, default_limits(suite.problem, *source.language)};
    if (request.time_limit) unread.limits.cpu_seconds = unread.limits.idle_seconds = *request.time_limit;
    if (request.memory_limit) unread.limits.memory_bytes = *request.memory_limit * kMiB;
    Cases counted = request.exhaustive ? every_legal_input(suite.problem) : suite.corpus;
    std::vector<Report> reports;
    for (const ChosenSolution& chosen : choose(suite.kit, source, unread, suite.corpus, request.entry)) {
        Report report = request.cases || request.exhaustive
                            ? judge_cases(chosen, request.cases ? *request.cases : suite.corpus,
                                          {.progress = request.progress})
                            : judge_impatiently(chosen, suite.corpus, request.progress);
        if (!request.cases) report = in_other_orders(report, chosen, suite.corpus, 1);
        if (request.exhaustive) report = prove(suite, source, counted, report, request);
        report.total = (request.cases ? *request.cases : counted).size();
        if (!report.fault) report.passed = report.total;
        if (report.history.size() > 0 && !request.cases && report.failed_in != Pass::kLargest)
            report.passed = counted.rank(report.failing().input(0));
        reports.push_back(std::move(report));
    }
    return reports;
}

std::vector<Report> judge_file(const TestSuite& suite, const Source& source, const Request& request) {
    std::string trouble;
    for (const std::string mode : {"checked", "fast"}) {  // the checks ask more of a machine
        std::vector<Report> reports = judge_in(mode, suite, source, request);
        trouble.clear();
        for (Report& report : reports) {
            if (trouble.empty()) trouble = machine_trouble(suite.kit, report.chosen.solution, report.fault);
            report.unchecked = mode != "checked";
        }
        if (trouble.empty()) return reports;
    }
    fail("{} cannot be judged on this machine as it is: {}", source.language->name, trouble);
}

}  // namespace judge
