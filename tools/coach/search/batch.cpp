#include "tools/coach/search/batch.h"

#include "tools/coach/search/switched.h"

namespace coach {
namespace {

constexpr double kMostUsualSeconds = 0.1;
constexpr double kTimesUsual = 3;

// Some solutions fill a table of the largest size for every case. The first run only warms the driver up.
double usual_seconds(VariantRunner& runner, Input simplest) {
    double least = kMostUsualSeconds;
    for (int run = 0; run < 2; ++run) {
        runner.select(0);
        const std::optional<Answer> answer = runner.answer(simplest, kMostUsualSeconds);
        if (!answer) return 0;
        least = std::min(least, answer->seconds);
    }
    return least;
}

Reply screen(VariantRunner& runner, const Probe& probe, double usual) {
    Reply reply{.was_run = true};
    while (probe.wants_more_of(reply)) {
        const size_t next = reply.answers.size();
        const auto answer =
            runner.answer(probe.cases.input(next), probe.seconds_for(next) + kTimesUsual * usual);
        if (!answer) break;
        reply.answers.push_back(answer->value);
    }
    return reply;
}

// A text without its unused functions lists the others in new places.
size_t place_of(const Offer& wanted, const Solution& solution) {
    for (const Offer& offer : read_offers(run_worker(solution, Cases(solution.problem->arity())).listing)) {
        if (offer.full_name() == wanted.full_name() && !offer.is("remark")) return offer.index;
    }
    return wanted.index;
}

}  // namespace

void sort_by_place(std::vector<const Edit*>& edits) {
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit* a, const Edit* b) { return a->changes[0].begin < b->changes[0].begin; });
}

Batch::Batch(const ChosenSolution& chosen, const Draft& draft, std::vector<const Edit*> edits)
    : solution_(chosen.solution) {
    // Those that are switched come first, by their places.
    const Code& code = draft.code;
    const auto is_switched = [&](const Edit* edit) { return switched_size(code, *edit).has_value(); };
    sort_by_place(edits);
    const auto first_copy = std::stable_partition(edits.begin(), edits.end(), is_switched);
    Strings texts{first_copy == edits.begin() ? applied(code.text, draft.quiet)
                                              : switched_text(code, {edits.begin(), first_copy}, 1)};
    numbers_[nullptr] = 0;
    for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
        numbers_[*edit] = texts.size();
        std::vector<Change> changes = draft.quiet;
        changes.insert(changes.end(), (*edit)->changes.begin(), (*edit)->changes.end());
        texts.push_back(edit < first_copy ? "" : applied(code.text, changes));
    }
    if (!code.dialect.shares_builds && first_copy != edits.end()) texts[0] = std::exchange(texts.back(), "");

    const Variants variants = build_variants(solution_.program, texts);
    solution_.program = variants.program;
    std::erase_if(numbers_,
                  [&](const auto& entry) { return refusal() || has(variants.dropped, entry.second); });
    if (draft.is_abridged() && !solution_.program.built_as.as_program)
        solution_.offer = place_of(chosen.offer, solution_);
}

size_t Batch::run(const std::vector<const Edit*>& edits, const Probe& probe,
                  const std::function<bool(const Edit*, const Reply&)>& goes_on) const {
    if (refusal() || edits.empty()) return edits.size();
    VariantRunner runner(solution_);
    const double usual = usual_seconds(runner, probe.simplest);
    for (size_t i = 0; i < edits.size(); ++i) {
        if (!numbers_.contains(edits[i])) continue;
        runner.select(numbers_.at(edits[i]));
        if (!goes_on(edits[i], screen(runner, probe, usual))) return i + 1;
    }
    return edits.size();
}

}  // namespace coach
