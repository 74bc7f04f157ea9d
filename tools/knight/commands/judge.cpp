// knight judge
#include "tools/knight/commands/commands.h"
#include "tools/knight/commands/judging.h"
#include "tools/knight/commands/watch.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/output/explanation.h"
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
    std::optional<Source> model;
    for (const ModelSolution& one : model_solutions(suite.kit, suite.problem)) {
        const bool is_plainer = !model || model->path == suite.problem.reference;
        if (one.verdict == "AC" && one.source.language == judged.source.language && is_plainer)
            model = one.source;
    }
    if (!model) return {};
    Cases sample(suite.corpus.arity);
    for (size_t i = 0; i < suite.corpus.size(); i += kSampleStride)
        sample.add(suite.corpus.input(i), suite.corpus.expected[i]);
    const Report timed = judge_file(suite, *model, {&sample}).at(0);
    const double ratio = judged.report.seconds / (timed.seconds * kSampleStride);
    if (timed.fault || ratio < kMuchSlower) return {};
    return text("It is about {:.0f} times slower than the model {}, and the site may find it too slow.",
                ratio, printable(model->path.filename().string()));
}

Findings look_further(const Judged& judged, const JudgeOptions& options) {
    const Report& report = judged.report;
    Findings findings;
    if (judged.has_failing_case()) findings.diagnosis = coach::diagnose(*judged.suite, judged.source, report);
    if (options.porcelain || (report.fault && report.history.size() == 0)) return findings;
    for (size_t i = 0; judged.typed != nullptr && i < judged.typed->size() && i <= report.passed; ++i) {
        const bool is_diagnosed = i == report.passed && judged.has_failing_case();
        findings.prints_by_case.push_back(
            is_diagnosed
                ? findings.diagnosis.prints
                : coach::run_showing_prints(report.chosen.solution, judged.typed->slice(i, i + 1)).prints);
    }
    if (!report.fault && options.is_corpus() && !report.chosen.solution.program.built_as.as_program)
        findings.slowness = slowness_of(judged);
    return findings;
}

// `require_current` throws when the file has been saved again, so that no verdict shows for a version that is
// gone.
int judge_and_show(const Kit& kit, const JudgeOptions& options,
                   const std::function<void()>& require_current) {
    Strings lines;
    bool was_rejected = false;
    const auto show = [&](const Judged& judged) {
        const Findings findings = look_further(judged, options);
        const bool needs_gap = !lines.empty() && (was_rejected || judged.report.fault);
        was_rejected = static_cast<bool>(judged.report.fault);
        lines.push_back(for_scripts(judged, findings.diagnosis.mistake));
        if (require_current) require_current();
        print(options.porcelain ? lines.back()
                                : (needs_gap ? "\n" : "") + for_people(judged, findings, options));
        if (!require_current || options.porcelain || !judged.has_failing_case()) return;
        print("\n");
        explain_failure(judged, options, &findings.diagnosis, [&](const std::string& part) {
            require_current();
            print(part);
        });
    };
    if (options.porcelain) return judge_files(kit, options, show);
    std::vector<Unjudged> unjudged;
    const int status = judge_files(kit, options, show, [&](const Unjudged& one) { unjudged.push_back(one); });
    if (lines.empty()) std::ranges::for_each(unjudged, print_unjudged);
    if (!lines.empty() && lines.size() + unjudged.size() > 1) print("\n" + summary_table(lines, unjudged));
    return status;
}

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
    if (!keeps_watch) return judge_and_show(kit, options, {});
    watch(kit, options, [&](const JudgeOptions& changed, const auto& require_current) {
        judge_and_show(kit, changed, require_current);
    });
}

}  // namespace knight
