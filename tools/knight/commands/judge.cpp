// knight judge
#include "tools/knight/commands/commands.h"
#include "tools/knight/commands/judging.h"
#include "tools/knight/commands/watch.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/output/explanation.h"
#include "tools/knight/output/next_steps.h"
#include "tools/knight/output/report.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr double kMuchSlower = 20;
constexpr size_t kSampleStride = 7;

// Only a solution that has kept its user waiting is timed against the model in its language.
std::string slowness_of(const Judged& judged) {
    const TestSuite& suite = *judged.suite;
    if (judged.report.seconds < default_limits(suite.problem, *judged.source.language).cpu_seconds) return {};
    const Source model = plainest_model(suite.kit, suite.problem, judged.source.language);
    if (model.language != judged.source.language) return {};
    Cases sample(suite.corpus.arity);
    for (size_t i = 0; i < suite.corpus.size(); i += kSampleStride)
        sample.add(suite.corpus.input(i), suite.corpus.expected[i]);
    const Report timed = judge_file(suite, model, {&sample}).at(0);
    const double ratio = judged.report.seconds / (timed.seconds * kSampleStride);
    if (timed.fault || ratio < kMuchSlower) return {};
    return text("It is about {:.0f} times slower than the model {}, and the site may find it too slow.",
                ratio, printable(model.path.filename().string()));
}

Findings look_further(const Judged& judged, const JudgeOptions& options) {
    const Report& report = judged.report;
    Findings findings;
    if (judged.has_failing_case()) findings.diagnosis = coach::diagnose(*judged.suite, judged.source, report);
    if (options.porcelain || (report.fault && report.history.size() == 0)) return findings;
    for (size_t i = 0; judged.typed != nullptr && i < judged.typed->size() && i <= report.passed; ++i) {
        if (i == report.passed && judged.has_failing_case()) {
            findings.prints_by_case.push_back(findings.diagnosis.prints);
            continue;
        }
        const Outcome alone =
            coach::run_showing_prints(report.chosen.solution, judged.typed->slice(i, i + 1));
        findings.prints_by_case.push_back(alone.prints);
        if (i < report.passed)
            findings.answers_by_case.push_back(digits_of(judged.suite->problem, alone.answers[0]));
    }
    if (!report.fault && options.is_corpus() && !report.chosen.solution.program.built_as.as_program)
        findings.slowness = slowness_of(judged);
    return findings;
}

// What one call of judge_files() shows. Under --watch, `require_current` throws when the file has been saved
// again, so that no verdict shows for a version that is gone.
class Verdicts {
public:
    Verdicts(const JudgeOptions& options, std::function<void()> require_current)
        : options_(options), require_current_(std::move(require_current)) {}

    int judge(const Kit& kit) {
        const auto add = [this](const Judged& judged) { add_verdict(judged); };
        if (options_.porcelain) return judge_files(kit, options_, add);
        std::vector<Unjudged> unjudged;
        const int status =
            judge_files(kit, options_, add, [&](const Unjudged& one) { unjudged.push_back(one); });
        if (lines_.empty()) {
            std::ranges::for_each(unjudged, print_unjudged);
        } else if (lines_.size() + unjudged.size() > 1) {
            show_summary(summary_table(lines_, unjudged));
        } else if (status == kAccepted && !fs::is_directory(options_.files[0]) &&
                   (options_.is_corpus() || options_.exhaustive)) {
            show({"\n" + next_steps_});
        }
        return status;
    }

private:
    void add_verdict(const Judged& judged) {
        Findings findings = look_further(judged, options_);
        findings.is_watched = static_cast<bool>(require_current_);
        const bool needs_gap = !lines_.empty() && (was_rejected_ || judged.report.fault);
        was_rejected_ = static_cast<bool>(judged.report.fault);
        lines_.push_back(for_scripts(judged, findings.diagnosis.mistake));
        if (options_.porcelain) return show({lines_.back()});
        show({(needs_gap ? "\n" : "") + for_people(judged, findings, options_)});
        if (!was_rejected_) next_steps_ = steps_after_acceptance(judged, options_);
        if (!findings.is_watched || !judged.has_failing_case()) return;
        show({"\n"});
        explain_failure(judged, options_, &findings.diagnosis, [this](const Part& part) { show(part); });
    }

    void show(const Part& part) {
        if (require_current_) require_current_();
        if (!owns_window_) return print(part.text);
        on_screen_.push_back(part);
        redraw(on_screen_);
    }

    void show_summary(const std::string& table) {
        if (!owns_window_) return print("\n" + table);
        on_screen_.insert(on_screen_.begin(), {table + "\n"});
        redraw(on_screen_);
    }

    const JudgeOptions& options_;
    const std::function<void()> require_current_;
    const bool owns_window_ = require_current_ && !options_.porcelain && output_is_terminal();
    std::vector<Part> on_screen_;
    Strings lines_;  // for scripts
    bool was_rejected_ = false;
    std::string next_steps_;
};

}  // namespace

int run_judge(CommandLine& line) {
    const Kit& kit = line.kit();
    JudgeOptions options;
    bool keeps_watch = false;
    options.declare(line);
    options.declare_sets(line);
    line.add("--recursive", options.recursive, "Judge the files in sub-folders too");
    line.add("--watch", keeps_watch, "Judge again on every save, and look for the faulty line");
    line.add("--porcelain", options.porcelain, "One tab-separated line a solution, for scripts");
    options.parse(line);
    if (options.porcelain && !options.seed.empty()) print_error("the seed is " + options.seed);
    if (!keeps_watch) return Verdicts(options, {}).judge(kit);
    watch(kit, options, [&](const JudgeOptions& changed, const auto& require_current) {
        Verdicts(changed, require_current).judge(kit);
    });
}

}  // namespace knight
