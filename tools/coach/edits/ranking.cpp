// Puts the edits of all families in the order in which they are tried.
#include <algorithm>
#include <map>
#include <unordered_set>

#include "judge/system/process.h"
#include "tools/coach/edits/edit.h"
#include "tools/coach/syntax/reach.h"

namespace coach {
namespace {

constexpr size_t kMostRankedPlaces = 8;
constexpr double kRepeatCost = 1;  // of making one slip in several places
constexpr double kCrashLineBonus = 1;
constexpr double kDummyCost = 4;
constexpr double kSymmetricTableCost = 9;

// What the solution cannot reach, imports, and prints that nobody judges.
std::vector<bool> idle_tokens(const Code& code, const Clues& clues) {
    const Tokens& tokens = code.tokens;
    std::vector<bool> idle(tokens.size());
    const auto set_idle = [&](Range range) {
        std::fill(idle.begin() + range.first, idle.begin() + range.last, true);
    };
    for (const Statement& statement : code.outline.statements) {
        const Token& first =
            tokens[statement.range.first + (tokens[statement.range.first].is("std") ? 2 : 0)];
        if (first.among("import from using package") ||
            (!clues.entry.empty() && code.dialect.prints.contains(first.text)))
            set_idle(statement.range);
    }
    for (const Range range : out_of_reach(tokens, code.outline, code.dialect, clues.entry)) set_idle(range);
    return idle;
}

// Edits of one kind together: all of them, those of a statement, and those with the same neighbours.
void add_repeats(const Code& code, Edits& edits) {
    std::map<std::string, std::vector<size_t>> groups;
    for (size_t i = 0; i < edits.size(); ++i) {
        if (edits[i].kind.empty()) continue;
        const Range about = edits[i].changes[0].about;
        const Statement& statement = code.statement_at(about.first);
        const std::string kind = edits[i].kind + "\n";
        const std::string before(code.tokens[about.first - 1].text);
        const std::string after(code.tokens[about.last].text);
        const std::string same(code.text_of(about));
        const std::string head(code.tokens[statement.range.first].text);
        for (const std::string& key :
             {kind, kind + std::to_string(statement.range.first), kind + "<" + before + same,
              kind + ">" + same + after, kind + "=" + same, kind + "^" + head + same + after})
            groups[key].push_back(i);
    }
    std::set<std::vector<size_t>> distinct;
    for (const auto& [key, members] : groups) {
        if (members.size() > 1 && members.size() <= kMostRankedPlaces) distinct.insert(members);
        // Rows and columns are handled in two like steps, one after the other.
        for (size_t i = 1; i < members.size() && key.find("\n^") != std::string::npos; ++i) {
            if (edits[members[i]].changes[0].about.first - edits[members[i - 1]].changes[0].about.first < 25)
                distinct.insert({members[i - 1], members[i]});
        }
    }
    for (const std::vector<size_t>& members : distinct) {
        Edit together{{}, kRepeatCost};
        for (const size_t member : members) {
            together.cost += edits[member].cost / static_cast<double>(members.size());
            together.changes.insert(together.changes.end(), edits[member].changes.begin(),
                                    edits[member].changes.end());
        }
        const bool is_one_statement = code.statement_at(together.changes[0].about.first).range ==
                                      code.statement_at(together.changes.back().about.first).range;
        if (!is_one_statement) together.cost += kRepeatCost;
        edits.push_back(std::move(together));
    }
}

// An added assignment that undoes the statement before it, or that the one after it undoes. A person would
// change that one.
bool is_a_dummy(const Code& code, const Edit& edit) {
    if (!edit.only_adds()) return false;
    const Change& added = edit.changes[0];
    return std::ranges::any_of(added.shown, [&](Range beside) {
        const Statement& statement = code.statement_at(beside.first);
        const int sign = code.assignment_in(statement);
        if (sign == statement.range.last || !code.tokens[sign].is("=")) return false;
        return trim(added.text).starts_with(code.text_of({statement.range.first, sign + 1}));
    });
}

bool overlaps(const Edit& edit) {
    for (const Change& a : edit.changes) {
        for (const Change& b : edit.changes) {
            if (&a != &b && a.begin < b.end && b.begin < a.end) return true;
        }
    }
    return false;
}

size_t fingerprint(const Code& code, std::string text) {
    if (!code.dialect.indented) std::erase(text, ' ');
    return std::hash<std::string>{}(text);
}

}  // namespace

std::vector<Change> without_own_tests(const Code& code, const Clues& clues) {
    std::vector<Change> removals;
    for (const int id : code.outline.blocks[0].statements) {
        const Statement& statement = code.outline.statements[id];
        if (!clues.entry.empty() && code.dialect.prints.contains(code.tokens[statement.range.first].text))
            removals.push_back(removal(code, statement));
    }
    return removals;
}

Edits ranked_edits(const Code& code, const Rules& rules, const Clues& clues) {
    Edits edits;
    add_rule_edits(code, rules, edits);
    add_statement_edits(code, edits);
    add_word_edits(code, clues, edits);
    const std::vector<Range> symmetric = add_offset_edits(code, edits);
    const std::vector<bool> idle = idle_tokens(code, clues);
    std::erase_if(edits, [&](const Edit& edit) { return idle[edit.changes[0].about.first]; });
    for (Edit& edit : edits) {
        const Change& change = edit.changes[0];
        const auto is_touched = [&](Range number) {
            return number.holds(change.about.first) || number.holds(change.about.last - 1);
        };
        if (std::any_of(symmetric.begin(), symmetric.end(), is_touched)) {
            edit.cost += kSymmetricTableCost;
            edit.kind.clear();
        }
        if (is_a_dummy(code, edit)) edit.cost += kDummyCost;
        if (clues.crash_line > 0 &&
            std::count(code.text.data(), &code.text[change.begin], '\n') + 1 == clues.crash_line)
            edit.cost -= kCrashLineBonus;
    }
    add_repeats(code, edits);
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& a, const Edit& b) { return a.cost < b.cost; });
    std::unordered_set<size_t> seen{fingerprint(code, code.text)};
    std::erase_if(edits, [&](const Edit& edit) {
        stop_if_called_off();
        return overlaps(edit) || !seen.insert(fingerprint(code, applied(code.text, edit.changes))).second;
    });
    return edits;
}

}  // namespace coach
