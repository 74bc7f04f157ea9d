// knight bench
#include <numeric>
#include <random>

#include "tools/knight/commands/commands.h"
#include "tools/knight/commands/judging.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/output/report.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr double kSecondsARound = 0.15;
constexpr int kRounds = 3;

struct Contender {
    std::string label;
    Solution solution;
    double seconds = INFINITY;  // a case, in its best round
};

Contender contender(const TestSuite& suite, const Source& source, std::string label, Solution solution) {
    solution.program =
        build(suite.kit, suite.problem, source, {"fast", solution.program.built_as.as_program});
    return {std::move(label), solution};
}

// By the driver's own clock and after a warm-up, so that neither starting a process nor a JIT compiler
// counts.
double seconds_a_case(const Contender& timed, Cases warm_up, const Cases& cases) {
    const size_t untimed = warm_up.size();
    for (size_t i = 0; i < cases.size(); ++i) warm_up.add(cases.input(i), cases.expected[i]);
    const Outcome outcome = run(timed.solution, warm_up, {.one_process = true, .untimed = untimed});
    if (outcome.fault) {
        fail("{} got {} while it was timed; look into it with `judge --random 10000`", timed.label,
             code_of(outcome.fault.verdict));
    }
    return outcome.seconds / static_cast<double>(cases.size());
}

// Fresh ones, in no order, so that neither a cache nor a branch predictor has an easy time.
Cases fresh_cases(const TestSuite& suite, size_t count) {
    std::mt19937_64 random(std::random_device{}());
    std::vector<size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), random);
    return suite.solved(random_inputs(suite.problem, count, random()).pick(order));
}

// With the same seed for each value, so that the other parameters weigh the same each time.
Cases inputs_where(const TestSuite& suite, size_t parameter, int64_t value, size_t count) {
    Problem narrowed = suite.problem;
    narrowed.parameters[parameter].min = narrowed.parameters[parameter].max = value;
    if (!narrowed.corpus_is_complete) return random_inputs(narrowed, count, 0);
    Cases matching(narrowed.arity());
    for (size_t i = 0; i < suite.corpus.size(); ++i) {
        if (suite.corpus.input(i)[parameter] == value) matching.add(suite.corpus.input(i));
    }
    return matching;
}

void print_growth(const TestSuite& suite, const Contender& mine, const Cases& warm_up) {
    for (size_t i = 0; i < suite.problem.arity(); ++i) {
        const Parameter& parameter = suite.problem.parameters[i];
        if (parameter.below || parameter.max < 8) continue;  // a position or a choice, not a size
        std::string line;
        std::vector<std::pair<double, double>> logs;
        for (const int64_t value : {parameter.max / 4, parameter.max / 2, parameter.max}) {
            if (value < parameter.min) continue;
            const Cases cases = inputs_where(suite, i, value, warm_up.size() / 2);
            if (cases.size() == 0) continue;
            const double seconds = seconds_a_case(mine, warm_up, suite.solved(cases));
            line += text("{:>6} {:<11}", text("{}={}", parameter.name, value), as_duration(seconds));
            logs.emplace_back(std::log(value), std::log(seconds));
        }
        if (logs.size() < 2) continue;
        const double power = (logs.back().second - logs[0].second) / (logs.back().first - logs[0].first);
        print(text("  {} grows like {}^{:.1f}\n", line, parameter.name, power));
    }
}

std::vector<Contender> kit_contenders(const TestSuite& suite, const Language* language) {
    std::vector<ModelSolution> models = model_solutions(suite.kit, suite.problem);
    std::erase_if(models, [](const ModelSolution& model) { return model.verdict != "AC"; });
    const auto is_alike = [&](const ModelSolution& model) { return model.source.language == language; };
    if (std::any_of(models.begin(), models.end(), is_alike)) std::erase_if(models, std::not_fn(is_alike));
    std::vector<Contender> contenders;
    for (const ModelSolution& model : models) {
        const fs::path name = is_alike(model) ? model.source.path.stem() : model.source.path.filename();
        if (!model.source.language->missing_program().empty()) continue;
        const Solution unread{
            &suite.problem, {.built_as = {"fast"}}, default_limits(suite.problem, *model.source.language)};
        contenders.push_back({printable(name.string()),
                              choose(suite.kit, model.source, unread, suite.corpus, "").at(0).solution});
    }
    return contenders;
}

void race(const TestSuite& suite, const Contender& mine) {
    std::vector<Contender> all = kit_contenders(suite, mine.solution.program.language);
    all.push_back(mine);
    const auto fresh = [&](size_t count) { return fresh_cases(suite, count); };
    size_t count = 16;
    for (int pass = 0; pass < 2; ++pass) {  // the first guess is made cold
        double slowest = 0;
        for (const Contender& one : all)
            slowest = std::max(slowest, seconds_a_case(one, fresh(count), fresh(count)));
        count = static_cast<size_t>(std::clamp(kSecondsARound / slowest, 16.0, 20000.0));
    }

    const Cases warm_up = fresh(count);
    const Cases cases = fresh(count);
    print(text("\nTime a case without the checks, best of {} rounds on {} random inputs:\n", kRounds,
               with_commas(count)));
    for (int round = 0; round < kRounds; ++round) {
        for (Contender& one : all) one.seconds = std::min(one.seconds, seconds_a_case(one, warm_up, cases));
    }
    for (const Contender& one : all) print(text("  {:>9}  {}\n", as_duration(one.seconds), one.label));
    print("\nHow its time grows:\n");
    print_growth(suite, mine, warm_up);

    const double ratio = all.back().seconds / all[0].seconds;
    const std::string verdict =
        std::abs(ratio - 1) < 0.05
            ? "about as fast as"
            : text("{:.1f} times {} than", std::max(ratio, 1 / ratio), ratio > 1 ? "slower" : "faster");
    print("\n" + styled(text("{} is {} {}", mine.label, verdict, all[0].label), "1") + "\n");
}

}  // namespace

int run_bench(CommandLine& line) {
    const Kit& kit = line.kit();
    JudgeOptions options;
    options.declare(line);
    options.parse(line);
    std::string gap;
    return judge_files(kit, options, [&](const Judged& judged) {
        Findings findings;
        if (judged.has_failing_case())
            findings.diagnosis = coach::diagnose(*judged.suite, judged.source, judged.report);
        print(std::exchange(gap, "\n") + for_people(judged, findings, options));
        if (!judged.report.fault)
            race(*judged.suite,
                 contender(*judged.suite, judged.source, judged.label, judged.report.chosen.solution));
    });
}

}  // namespace knight
