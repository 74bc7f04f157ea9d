#include "judge/judge.h"

#include <algorithm>

#include "judge/compare.h"

namespace judge {
namespace {

// Smallest first would hide data that a large case leaves behind for a small one, and the site keeps no
// order. So a few cases come again after the corpus, largest first.
Cases with_return_trip(const Cases& corpus) {
    constexpr size_t kStride = 13;
    Cases sequence = corpus;
    for (size_t step = 2; step * kStride < corpus.size(); ++step) {
        const size_t index = corpus.size() - step * kStride;
        sequence.add(corpus.input(index), corpus.expected[index]);
    }
    return sequence;
}

// A run, with what is needed to look into its failure.
struct Trial {
    Solution solution;
    const Cases* cases;
    Outcome outcome;

    Input failing() const { return cases->input(*outcome.failed); }
};

class Judge {
public:
    Judge(const Kit& kit, const Problem& problem, const Source& source, const Request& request)
        : kit_(kit), problem_(problem), source_(source), request_(request) {
        if (request.own_cases != nullptr) return;
        sequence_ = with_return_trip(corpus());
        set_ = request.exhaustive ? every_legal_input(problem) : corpus();
    }

    std::vector<Report> reports() {
        Solution solution{&problem_, build(kit_, problem_, source_, Mode::kChecked), limits()};
        std::vector<Report> all;
        for (Strings names{""}; solution.index < names.size(); ++solution.index) {
            const Cases& first = request_.own_cases != nullptr ? *request_.own_cases : sequence_;
            Trial trial{solution, &first, run(solution, first)};
            if (trial.outcome.names.size() > 1) names = trial.outcome.names;
            if (request_.exhaustive && (trial.outcome.passed() || trial.outcome.failed)) trial = prove(trial);
            all.push_back(report_on(trial));
            all.back().name = names[solution.index];
        }
        return all;
    }

private:
    // With the user's own cases, only a diagnosis needs it.
    const Cases& corpus() {
        if (!corpus_) fill_expected(kit_, problem_, corpus_.emplace(load_corpus(problem_)));
        return *corpus_;
    }

    Limits limits() const {
        Limits limits = default_limits(problem_, *source_.language);
        if (request_.time_limit) limits.cpu_seconds = limits.idle_seconds = *request_.time_limit;
        if (request_.memory_limit) limits.memory_bytes = *request_.memory_limit * kMiB;
        return limits;
    }

    // After a failure in the corpus, only smaller inputs are left to try.
    Trial prove(const Trial& on_corpus) {
        proof_ = set_;
        if (on_corpus.outcome.failed) {
            proof_.expected.resize(set_.rank(on_corpus.failing()));
            if (proof_.size() == 0) return on_corpus;
        }
        Solution solution = on_corpus.solution;
        // What the checks found, only the checks can find sooner.
        if (on_corpus.outcome.fault.verdict != Verdict::RE)
            solution.program = build(kit_, problem_, source_, Mode::kFast);
        fill_expected(kit_, problem_, proof_, request_.progress);
        Trial trial{solution, &proof_, run(solution, proof_, {.progress = request_.progress})};
        if (trial.outcome.passed() && !on_corpus.outcome.passed()) return on_corpus;
        if (trial.outcome.failed && trial.outcome.fault.verdict == Verdict::RE) {
            const Outcome checked = run(on_corpus.solution, proof_.pick({*trial.outcome.failed}));
            if (checked.fault.verdict == Verdict::RE) trial.outcome.fault = checked.fault;  // it has the line
        }
        return trial;
    }

    Report report_on(const Trial& trial) {
        const Outcome& outcome = trial.outcome;
        Report report;
        report.fault = outcome.fault;
        report.total = (request_.own_cases != nullptr ? *request_.own_cases : set_).size();
        report.seconds = outcome.seconds;
        if (outcome.passed()) {
            report.passed = report.total;
            for (size_t i = 0; i < outcome.answers.size(); ++i) {
                const double error = std::abs(outcome.answers[i] - trial.cases->expected[i]);
                report.largest_error = std::max(report.largest_error, error);
            }
        } else if (outcome.failed) {
            describe_failing_case(trial, report);
        } else if (outcome.fault.verdict != Verdict::CE) {
            report.diagnosis.prints = outcome.prints;
        }
        return report;
    }

    void describe_failing_case(const Trial& trial, Report& report) {
        const size_t failed = *trial.outcome.failed;
        report.passed = request_.own_cases != nullptr ? failed : set_.rank(trial.failing());
        report.input.assign(trial.failing().begin(), trial.failing().end());
        report.expected = trial.cases->expected[failed];
        report.got = trial.outcome.answers[failed];
        if (request_.own_cases != nullptr && report.fault.verdict == Verdict::WA) {
            Cases same(problem_.arity());
            same.add(report.input);
            fill_expected(kit_, problem_, same);
            if (!accepts(same.expected[0], report.expected, problem_.tolerance)) {
                report.reference_answer = same.expected[0];
                return;
            }
        }
        report.diagnosis = diagnose(kit_, trial.solution, corpus(), *trial.cases, trial.outcome);
    }

    const Kit& kit_;
    const Problem& problem_;
    const Source& source_;
    const Request& request_;
    std::optional<Cases> corpus_;
    Cases set_{0};       // what the report counts: the corpus or every legal input
    Cases sequence_{0};  // the corpus as it is run
    Cases proof_{0};
};

}  // namespace

std::vector<Report> judge_file(const Kit& kit, const Problem& problem, const Source& source,
                               const Request& request) {
    return Judge(kit, problem, source, request).reports();
}

}  // namespace judge
