// knight bench
#include <algorithm>
#include <random>

#include "tools/knight/arguments.h"
#include "tools/knight/model_solutions.h"
#include "tools/knight/report.h"
#include "tools/knight/terminal.h"

namespace knight {
namespace {

constexpr double kSecondsARound = 0.15;
constexpr int kRounds = 3;

struct Contender {
    std::string label;
    Solution solution;
    double seconds = INFINITY;  // a case, in its best round
};

Contender contender(const Kit& kit, const Problem& problem, const Source& source, std::string label,
                    size_t index) {
    const Limits limits = default_limits(problem, *source.language);
    return {std::move(label), {&problem, build(kit, problem, source, Mode::kFast), limits, index}};
}

// By the driver's own clock and after a warm-up, so that neither starting a process nor a JIT compiler
// counts.
double seconds_a_case(const Contender& timed, Cases warm_up, const Cases& cases) {
    const size_t untimed = warm_up.size();
    for (size_t i = 0; i < cases.size(); ++i) warm_up.add(cases.input(i), cases.expected[i]);
    const Outcome outcome = run(timed.solution, warm_up, {.one_process = true, .untimed = untimed});
    if (!outcome.passed()) {
        fail("{} got {} while it was timed; look into it with `judge --exhaustive`", timed.label,
             code_of(outcome.fault.verdict));
    }
    return outcome.seconds / static_cast<double>(cases.size());
}

Cases solved(const Kit& kit, const Problem& problem, Cases cases) {
    fill_expected(kit, problem, cases);
    return cases;
}

Cases random_inputs(const Cases& legal, size_t count) {
    std::mt19937 random(std::random_device{}());
    std::vector<size_t> chosen(count);
    for (size_t& index : chosen) index = random() % legal.size();
    return legal.pick(chosen);
}

// Spread evenly over the inputs with that value, so that the other parameters weigh the same each time.
Cases inputs_where(const Cases& legal, size_t parameter, int value, size_t count) {
    std::vector<size_t> matching;
    for (size_t i = 0; i < legal.size(); ++i) {
        if (legal.input(i)[parameter] == value) matching.push_back(i);
    }
    std::vector<size_t> chosen;
    for (size_t i = 0; i < count && !matching.empty(); ++i)
        chosen.push_back(matching[(2 * i + 1) * matching.size() / (2 * count)]);
    return legal.pick(chosen);
}

void print_growth(const Kit& kit, const Problem& problem, const Cases& legal, const Contender& mine,
                  const Cases& warm_up) {
    for (size_t i = 0; i < problem.arity(); ++i) {
        const Parameter& parameter = problem.parameters[i];
        if (parameter.below || parameter.max < 8) continue;  // a position or a choice, not a size
        std::string line;
        std::vector<std::pair<double, double>> logs;
        for (const int value : {parameter.max / 4, parameter.max / 2, parameter.max}) {
            const Cases cases = inputs_where(legal, i, value, warm_up.size() / 2);
            if (cases.size() == 0) continue;
            const double seconds = seconds_a_case(mine, warm_up, solved(kit, problem, cases));
            line += text("{:>6} {:<11}", text("{}={}", parameter.name, value), as_duration(seconds));
            logs.emplace_back(std::log(value), std::log(seconds));
        }
        if (logs.size() < 2) continue;
        const double power = (logs.back().second - logs[0].second) / (logs.back().first - logs[0].first);
        print(text("  {} grows like {}^{:.1f}\n", line, parameter.name, power));
    }
}

std::vector<Contender> kit_contenders(const Kit& kit, const Problem& problem, const Language* language) {
    std::vector<ModelSolution> models = model_solutions(kit, problem);
    std::erase_if(models, [](const ModelSolution& model) { return model.verdict != "AC"; });
    const auto is_alike = [&](const ModelSolution& model) { return model.source.language == language; };
    if (std::any_of(models.begin(), models.end(), is_alike)) std::erase_if(models, std::not_fn(is_alike));
    std::vector<Contender> contenders;
    for (const ModelSolution& model : models) {
        const fs::path name = is_alike(model) ? model.source.path.stem() : model.source.path.filename();
        contenders.push_back(contender(kit, problem, model.source, printable(name.string()), 0));
    }
    return contenders;
}

void race(const Kit& kit, const Problem& problem, const Contender& mine) {
    std::vector<Contender> all = kit_contenders(kit, problem, mine.solution.program.language);
    all.push_back(mine);
    const Cases legal = every_legal_input(problem);
    const auto fresh = [&](size_t count) { return solved(kit, problem, random_inputs(legal, count)); };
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
    print_growth(kit, problem, legal, mine, warm_up);

    const double ratio = all.back().seconds / all[0].seconds;
    const std::string verdict =
        std::abs(ratio - 1) < 0.05
            ? "about as fast as"
            : text("{:.1f} times {} than", std::max(ratio, 1 / ratio), ratio > 1 ? "slower" : "faster");
    print("\n" + styled(text("{} is {} {}", mine.label, verdict, all[0].label), "1") + "\n");
}

}  // namespace

int run_bench(const Kit& kit, const Options& options) {
    int status = kAccepted;
    std::string gap;
    for (const fs::path& file : expand_folders(kit, options.files)) {
        const Source source = kit.read_source(file);
        const Problem problem = choose_problem(kit, options, source);
        const std::vector<Report> reports = judge_file(kit, problem, source, {});
        for (size_t index = 0; index < reports.size(); ++index) {
            const Judged judged = labelled(source, reports[index]);
            print(gap + for_people(judged, source, problem, options));
            gap = "\n";
            if (judged.report.fault.verdict == Verdict::AC) {
                race(kit, problem, contender(kit, problem, source, judged.label, index));
            } else {
                status = kRejected;
            }
        }
    }
    return status;
}

}  // namespace knight
