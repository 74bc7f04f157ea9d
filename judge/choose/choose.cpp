#include "judge/choose/choose.h"

#include <set>

#include "judge/choose/trial.h"

namespace judge {

constexpr size_t kOrderProbes = 6;
constexpr size_t kMaxOrders = 120;
constexpr double kProbeSeconds = 0.2;

// Small cases that tell orders apart: with as many different values as can be, and no answer twice.
static Cases order_probes(const Cases& corpus) {
    std::multimap<std::pair<size_t, Number>, size_t> best_first;
    for (size_t i = 0; i < corpus.size(); ++i) {
        Number size = 0;
        for (const Number value : corpus.input(i)) size += std::abs(value);
        const std::set distinct(corpus.input(i).begin(), corpus.input(i).end());
        best_first.emplace(std::pair(corpus.arity - distinct.size(), size), i);
    }
    Cases probes(corpus.arity);
    for (const auto& [key, i] : best_first) {
        if (probes.size() < kOrderProbes && !has(probes.expected, corpus.expected[i]))
            probes.add(corpus.input(i), corpus.expected[i]);
    }
    return probes;
}

// The first order that passes the probes, by the number of swaps from the usual one; or else the usual one.
static Order find_order(const Solution& solution, const Offer& offer, const Cases& corpus) {
    const std::vector<Form>& forms = solution.problem->forms;
    const auto form = std::ranges::find_if(forms, [&](const Form& one) { return one.has_name(offer.name); });
    std::vector<Order> orders{(form == forms.end() ? forms[0] : *form).order};
    const Cases probes = form == forms.begin() ? Cases(0) : order_probes(corpus);
    Solution trial = within(kProbeSeconds, solution);
    for (size_t i = 0; i < std::min(orders.size(), kMaxOrders) && probes.size() > 0; ++i) {
        trial.order = orders[i];
        if (!run(trial, probes).fault) return orders[i];
        for (size_t at = corpus.arity - 1; at > 0; --at) {
            Order next = trial.order;
            std::swap(next[at - 1], next[at]);
            if (!has(orders, next)) orders.push_back(next);
        }
    }
    return orders[0];
}

// A right function does not excuse a main that prints nothing, or the wrong numbers.
static void weigh_main(std::vector<ChosenSolution>& all, const ChosenSolution& program,
                       const std::string& output, Number answer) {
    const bool is_shown = shows_answer(*program.solution.problem, output, answer);
    for (ChosenSolution& chosen : all) chosen.main_adds_words = is_shown;
    if (trim(output).empty() || (!is_shown && !numbers_in(output).empty())) all.push_back(program);
}

bool mentions(const Problem& problem, const std::string& code) {
    const auto is_there = [&](const Form& one) {
        return fold_name(code).find(fold_name(one.method)) != code.npos;
    };
    return std::ranges::any_of(problem.forms, is_there);
}

std::vector<ChosenSolution> choose(const Kit& kit, const Source& source, const Solution& unread,
                                   const Cases& corpus, const std::string& entry) {
    const Problem& problem = *unread.problem;
    const auto built = [&](bool as_program) {
        Solution solution = unread;
        solution.program = build(kit, problem, source, {unread.program.built_as.mode, as_program});
        return solution;
    };
    const Offer main{.name = "main"};
    if (entry == "main" || source.language->list("run").empty()) return {{built(true), main}};

    // It is a program when it reads the first example, and prints one number or crashes.
    const size_t example = example_among(problem, corpus);
    std::optional<ChosenSolution> program;
    WorkerEnd trial;
    const auto is_program = [&] {
        if (program || !entry.empty() || corpus.size() == 0 || source.language->list("program").empty())
            return false;
        trial =
            run_worker(program.emplace(ChosenSolution{built(true), main}).solution, corpus.pick({example}));
        return trial.read_input && (parse_plain_number(trim(trial.output)) || trial.fault);
    };
    if (!mentions(problem, source.text) && is_program()) return {*program};  // spares it a second build

    const Solution functions = built(false);
    WorkerEnd listed = run_worker(functions, Cases(problem.arity()));
    const Offers offers = read_offers(listed.listing);
    Offers picked = entry.empty() || listed.fault ? named_solutions(problem, offers)
                                                  : entry_solutions(problem, offers, entry);
    const auto is_callable = [](const Offer& offer) { return offer.is("site") || !offer.is("misfit"); };
    const bool may_be_program = !listed.fault || listed.fault.verdict == Verdict::RE;
    if (std::none_of(picked.begin(), picked.end(), is_callable) && may_be_program && is_program())
        return {*program};
    const bool is_named = !picked.empty();
    if (!is_named) picked = other_solutions(problem, offers);
    if (picked.empty() && program &&
        (trial.read_input || uses_named_files(program->solution, source, corpus.input(example))))
        return {*program};
    listed.fault.output = listed.fault.verdict == Verdict::CE ? "" : listed.prints;
    if (listed.fault) return {{functions, {}, {}, listed.fault}};
    if (picked.empty()) return {{functions, {}, offers, {Verdict::CE, "no solution found", "none"}}};

    std::vector<ChosenSolution> all;
    for (const Offer& offer : picked) {
        Solution& solution = all.emplace_back(ChosenSolution{functions, offer, offers}).solution;
        solution.offer = offer.index;
        solution.order = find_order(solution, offer, corpus);
    }
    if (!is_named && trial.read_input) weigh_main(all, *program, trial.output, corpus.expected[example]);
    return all;
}

}  // namespace judge
