// knight bench
#include <numeric>
#include <random>

#include "tools/coach/tracing/complexity.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/commands/judging.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/output/report.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr double kSecondsARound = 0.15;
constexpr int kRounds = 3;
constexpr size_t kMostRepeats = 100'000;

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

// What its header says under "Space", as "O(k·n²)"; or nothing.
std::string declared_memory(const Source& model) {
    const size_t label = model.text.find(" Space: O(");
    if (label == std::string::npos) return {};
    const size_t begin = model.text.find('O', label);
    std::string declared = model.text.substr(begin, model.text.find(')', begin) + 1 - begin);
    for (const auto& [from, to] : {std::pair{" ", "·"}, {"^2", "²"}, {"^3", "³"}, {"^4", "⁴"}})
        declared = replace_all(declared, from, to);
    return printable(declared);
}

// The runtime's own memory is in it. The case is repeated, so that the process is still there to look at.
double bytes_of_process(const TestSuite& suite, const Solution& solution) {
    size_t bytes = 0;
    for (size_t times = 2; bytes == 0 && times <= kMostRepeats && !solution.starts_for_each_case();
         times *= 8)
        bytes =
            run_worker(solution, suite.corpus.pick(std::vector(times, suite.corpus.size() - 1))).peak_bytes;
    return static_cast<double>(bytes);
}

std::string time_and_memory(const Judged& judged, const Solution& unchecked) {
    const TestSuite& suite = *judged.suite;
    const coach::Complexity found = coach::measure_complexity(suite, judged.source, judged.report.chosen);
    std::string memory = as_bytes(found.bytes) + " at the largest input.";
    if (found.bytes == 0) {
        const double bytes = bytes_of_process(suite, unchecked);
        memory = bytes == 0 ? "not measured."
                            : as_bytes(bytes) +
                                  " at the largest input for the whole process, which hides the growth.";
    } else if (found.has_fixed_memory) {
        memory += " It is of a fixed size.";
    } else if (!found.memory.empty()) {
        memory.insert(0, found.memory + ", ");
    }
    const std::string model =
        declared_memory(plainest_model(suite.kit, suite.problem, judged.source.language));
    if (!model.empty()) memory += text(" The model needs {}{}.", model, model == found.memory ? " too" : "");
    return wrapped("Time: " + (found.time.empty()
                                   ? "no class is stated, since its steps could not be counted or fit none."
                                   : found.time),
                   0) +
           wrapped("Memory: " + memory, 0);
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

void race(const Judged& judged) {
    const TestSuite& suite = *judged.suite;
    const Contender mine = contender(suite, judged.source, judged.label, judged.report.chosen.solution);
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
    print("\n" + time_and_memory(judged, mine.solution));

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
        if (!judged.report.fault) race(judged);
    });
}

}  // namespace knight
