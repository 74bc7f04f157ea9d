#include "tools/coach/search/experiment.h"

namespace coach {
namespace {

// The `if` that the edit deletes, when that returns an element of a table; or null.
const Statement* deleted_look_up(const Code& code, const Edit& edit) {
    const Statement& statement = code.statement_at(edit.changes[0].about.first);
    const auto [first, last] = statement.range;
    if (edit.changes.size() > 1 || !edit.changes[0].text.empty() || edit.changes[0].about != statement.range)
        return nullptr;
    bool reads_table = false;
    bool returns_name = false;
    for (int i = first; i < last; ++i) {
        reads_table |= code.variable_at(i) != nullptr && code.variable_at(i)->is_table;
        returns_name |= code.tokens[i].is("return") && code.tokens[i + 1].kind == Kind::kWord;
    }
    return code.tokens[first].is("if") && reads_table && returns_name ? &statement : nullptr;
}

// The look-up, where its key is made, and where its table is written or made.
std::vector<Range> memo_places(const Code& code, const Statement& look_up) {
    std::vector<Range> keys;
    std::vector<Range> stores;
    std::vector<Range> tables;
    for (int i = look_up.range.first; i < look_up.range.last; ++i) {
        const Variable* used = code.variable_at(i);
        if (used == nullptr) continue;
        const Statement& origin = code.statement_at(used->origin);
        if (origin.bodies.empty()) (origin.block == look_up.block ? keys : tables).push_back(origin.range);
        for (int j = look_up.range.last; j < code.block_at(look_up.range.first).inside.last; ++j) {
            if (used->is_table && used->carries_answer && code.variable_at(j) == used)
                stores.push_back(code.statement_at(j).range);
        }
    }
    keys.insert(keys.begin(), look_up.range);
    keys.insert(keys.end(), stores.begin(), stores.end());
    keys.insert(keys.end(), tables.begin(), tables.end());
    return keys;
}

}  // namespace

Repair best_experiment(const Problem& problem, const ScoredEdit& unchanged,
                       const std::vector<ScoredEdit>& scores, size_t small_cases) {
    const Draft& original = *unchanged.draft;
    Repair repair;
    const auto worth = [](const ScoredEdit& scored) {
        return scored.merit - (scored.draft->cost + scored.edit->cost) / 2;
    };
    const ScoredEdit* best = nullptr;
    for (const ScoredEdit& scored : scores) {
        const bool is_further = scored.passed > 0 || 2 * scored.right >= small_cases + unchanged.right + 1;
        if (!is_further) continue;
        const Statement* look_up =
            scored.draft == &original ? deleted_look_up(original.code, *scored.edit) : nullptr;
        if (look_up != nullptr && scored.right == small_cases) {
            repair.places = original.places_of(memo_places(original.code, *look_up));
            repair.experiment = text(
                "Without the memo look-up on line {} the small cases pass, so the key or the stored value is "
                "at fault.",
                repair.places[0].line);
            return repair;
        }
        if (best == nullptr || worth(scored) > worth(*best)) best = &scored;
    }
    if (best == nullptr) return repair;
    repair.places = best->draft->places_of(*best->edit);
    const std::string gain = best->passed > 0 ? text("gets it through the first {} cases", best->passed)
                                              : text("takes it from {} to {} of {} small cases",
                                                     unchanged.right, best->right, small_cases);
    repair.experiment =
        text("A small change {} {}, but does not fix it.",
             repair.places.size() > 1 ? "on these lines" : text("on line {}", repair.places[0].line), gain);
    if (!best->fails_next.empty()) {
        repair.experiment +=
            text(" It {} at {}.", best->is_too_slow_there ? "is then too slow" : "then fails",
                 problem.in_words(best->fails_next));
    }
    return repair;
}

}  // namespace coach
