#include "judge/choose/choose.h"

#include <numeric>
#include <set>

namespace judge {
namespace {

constexpr size_t kOrderProbes = 6;
constexpr size_t kMaxOrders = 120;
constexpr double kProbeSeconds = 0.2;

// Small cases that tell orders apart: with as many different values as can be, and no answer twice.
Cases order_probes(const Cases& corpus) {
    std::multimap<std::pair<size_t, Number>, size_t> best_first;
    for (size_t i = 0; i < corpus.size(); ++i) {
        const Input input = corpus.input(i);
        const size_t repeats = corpus.arity - std::set(input.begin(), input.end()).size();
        const auto add_size = [](Number sum, Number value) { return sum + std::abs(value); };
        best_first.emplace(std::pair(repeats, std::accumulate(input.begin(), input.end(), 0.0L, add_size)),
                           i);
    }
    Cases probes(corpus.arity);
    for (const auto& [key, i] : best_first) {
        if (probes.size() < kOrderProbes && !has(probes.expected, corpus.expected[i]))
            probes.add(corpus.input(i), corpus.expected[i]);
    }
    return probes;
}

// The first order that passes the probes, by the number of swaps from the usual one; or else the usual one.
Order find_order(const Solution& solution, const Order& usual, const Cases& corpus) {
    const Cases probes = order_probes(corpus);
    std::vector<Order> orders{usual};
    for (size_t i = 0; i < std::min(orders.size(), kMaxOrders) && probes.size() > 0; ++i) {
        Solution trial = within(kProbeSeconds, solution);
        trial.order = orders[i];
        const Outcome outcome = run(trial, probes);
        if (!outcome.fault) return orders[i];
        if (!outcome.failed) break;
        for (size_t at = usual.size() - 1; at > 0; --at) {
            Order next = trial.order;
            std::swap(next[at - 1], next[at]);
            if (!has(orders, next)) orders.push_back(next);
        }
    }
    return usual;
}

Order order_for(const Solution& solution, const Offer& offer, const Cases& corpus) {
    const Problem& problem = *solution.problem;
    if (fold_name(offer.name) == fold_name(problem.method)) return {};
    Order usual(problem.arity());
    std::iota(usual.begin(), usual.end(), 0);
    for (const Form& form : problem.forms) {
        if (fold_name(offer.name) == fold_name(form.method)) usual = form.order;
    }
    const Order found = find_order(solution, usual, corpus);
    return std::is_sorted(found.begin(), found.end()) ? Order{} : found;
}

}  // namespace

bool mentions(const Problem& problem, const std::string& text) {
    const std::string folded = fold_name(text);
    const auto is_there = [&](const Form& form) {
        return folded.find(fold_name(form.method)) != folded.npos;
    };
    return is_there({problem.method, {}}) ||
           std::any_of(problem.forms.begin(), problem.forms.end(), is_there);
}

std::vector<Reading> choose(const Kit& kit, const Source& source, const Solution& unread, const Cases& corpus,
                            const std::string& entry) {
    const Problem& problem = *unread.problem;
    const auto built = [&](bool as_program) {
        Solution solution = unread;
        solution.program = build(kit, problem, source, {unread.program.way.mode, as_program});
        return solution;
    };
    const Offer main{.name = "main"};
    if (entry == "main" || source.language->list("run").empty()) return {{built(true), main}};

    // It is a program when it reads the first example, and prints one number or crashes.
    std::optional<Reading> program;
    WorkerEnd trial;
    const auto is_program = [&] {
        if (program || !entry.empty() || corpus.size() == 0 || source.language->list("program").empty())
            return false;
        Cases example(problem.arity());
        example.add(problem.examples.empty() ? corpus.input(0) : problem.examples[0]);
        bool printed_number = false;
        const auto on_answer = [&](size_t, const Answer& got) {
            printed_number = parse_plain_number(trim(got.text)).has_value();
        };
        trial = run_worker(program.emplace(Reading{built(true), main}).solution, example, {on_answer});
        return trial.read_input && (printed_number || trial.fault);
    };
    if (!mentions(problem, source.text) && is_program()) return {*program};  // spares it a second build

    const Solution functions = built(false);
    WorkerEnd listed = run_worker(functions, Cases(problem.arity()));
    const Offers offers = read_offers(listed.listing);
    Offers chosen = entry.empty() || listed.fault ? named_solutions(problem, offers)
                                                  : entry_solutions(problem, offers, entry);
    const auto is_callable = [](const Offer& offer) { return offer.is("site") || !offer.is("misfit"); };
    if (std::none_of(chosen.begin(), chosen.end(), is_callable) && !listed.fault && is_program())
        return {*program};
    if (chosen.empty()) chosen = other_solutions(problem, offers);
    if (chosen.empty() && trial.read_input) return {*program};
    listed.fault.output = listed.fault.verdict == Verdict::CE ? "" : listed.prints;
    if (listed.fault) return {{functions, {}, {}, listed.fault}};
    if (chosen.empty()) return {{functions, {}, offers, {Verdict::CE, "", "none"}}};

    std::vector<Reading> readings;
    for (const Offer& offer : chosen) {
        Solution& solution = readings.emplace_back(Reading{functions, offer, offers}).solution;
        solution.offer = offer.index;
        solution.order = order_for(solution, offer, corpus);
    }
    return readings;
}

}  // namespace judge
