// Statements that are too many, in the wrong place, or needed once more.
#include <algorithm>
#include <cmath>

#include "judge/system/text.h"
#include "tools/coach/edits/edit.h"

namespace coach {
namespace {

constexpr long kMostLinesMoved = 5;
constexpr double kDeleteCost = 4;
// Below that of any edit within it, which could pass only by making it unreachable.
constexpr double kDeleteShortcutCost = 2;
constexpr double kMoveCost = 3.5;
constexpr double kCopyCost = 6;
constexpr double kSwapLoopsCost = 5;

std::string unindented(const Code& code, Range range) {
    const std::string indent(indent_at(code.text, code.tokens[range.first].begin));
    return replace_all(code.text_of(range), "\n" + indent, "\n");
}

// The blocks from this one out to its function.
std::vector<const Block*> nesting(const Code& code, const Block* block) {
    std::vector<const Block*> blocks{block};
    while (blocks.back()->role == Role::kLoop || blocks.back()->role == Role::kBranch)
        blocks.push_back(&code.outline.blocks[code.outline.statements[blocks.back()->owner].block]);
    return blocks;
}

// Straight in or out of loops is likely; the more statements are passed, the less so. Negative when the
// gap is out of reach.
double distance(const Code& code, Range range, Gap gap) {
    const auto from = nesting(code, &code.block_at(range.first));
    const auto to = nesting(code, gap.block);
    const bool is_in_line = has(from, to[0]) || has(to, from[0]);
    if (!is_in_line || range.holds(gap.block->inside)) return -1;
    const Range between{std::min(range.last, gap.position(code)), std::max(range.first, gap.position(code))};
    const auto is_passed = [&](const Statement& other) { return between.holds(other.range); };
    const auto passed =
        std::count_if(code.outline.statements.begin(), code.outline.statements.end(), is_passed);
    const bool is_at_edge = gap.index == 0 || gap.index == gap.block->statements.size() || to[0] == from[0];
    return 0.5 * std::abs(std::ssize(from) - std::ssize(to)) + 0.6 * std::log2(1 + passed) +
           (is_at_edge ? 0 : 0.5);
}

// Whether all uses of what the range declares are within reach.
bool keeps_uses(const Code& code, Range range, Range reach) {
    for (int i = range.last; i < code.tokens.size(); ++i) {
        const Variable* used = code.variable_at(i);
        if (used != nullptr && range.holds(used->origin) && !reach.holds(i)) return false;
    }
    return true;
}

void add_moves(const Code& code, std::span<const int> run, const std::vector<Gap>& gaps, Edits& edits) {
    const Statement& first = code.outline.statements[run.front()];
    const Statement& last = code.outline.statements[run.back()];
    const Range range{first.range.first, last.range.last};
    const std::string lines = unindented(code, range);
    const long breaks = std::count(lines.begin(), lines.end(), '\n');
    if (breaks >= kMostLinesMoved) return;
    const bool declares = first.declares || last.declares;
    // A copy of a declaration assigns: it starts at the name.
    const int name = code.assignment_in(first) - 1;
    const bool assigns = code.variable_at(name) != nullptr && code.tokens[name + 1].is("=");
    const std::string copy = first.declares && assigns ? unindented(code, {name, range.last}) : lines;
    const Range needed = first.declares ? Range{name + 1, range.last} : range;
    for (const Gap gap : gaps) {
        const double far = distance(code, range, gap) + static_cast<double>(run.size() - 1) +
                           static_cast<double>(breaks) / 2;
        if (distance(code, range, gap) < 0 || !code.can_use_at(range, gap.token(code))) continue;
        const bool sees_name = !declares || (assigns && code.variable_at(name)->scope.holds(gap.token(code)));
        const bool repeats_a_loop =
            code.tokens[range.first].among("for while") && gap.block == &code.block_at(range.first);
        if (run.size() == 1 && !repeats_a_loop && sees_name && code.can_use_at(needed, gap.token(code)) &&
            !code.tokens[range.first].among("if return"))
            edits.push_back({insertion(code, gap, copy), kCopyCost + far + gap.cost(code) / 2});
        if (declares && !keeps_uses(code, range, {gap.position(code), gap.block->inside.last})) continue;
        const bool empties = run.size() == code.outline.blocks[first.block].statements.size();
        const bool enters_branch = gap.block->role == Role::kBranch && !gap.block->inside.holds(range);
        Edit move{{}, kMoveCost + far + (empties ? 4 : 0) + (enters_branch ? 1.5 : 0)};
        for (const int id : run) move.changes.push_back(removal(code, code.outline.statements[id]));
        const Range leaves = code.outline.blocks[first.block].inside;
        const bool stays = gap.block->inside == leaves && gap.position(code) >= range.first &&
                           gap.position(code) <= range.last;
        for (Change& change : insertion(code, gap, lines)) {
            change.declares = declares;
            move.changes.push_back(std::move(change));
        }
        if (!stays) edits.push_back(std::move(move));
    }
}

void add_header_edits(const Code& code, const Statement& outer, Edits& edits) {
    const Block& body = code.outline.blocks[outer.bodies[0]];
    if (body.statements.empty()) return;
    const Range header{outer.range.first, body.inside.first - (body.braced ? 1 : 0)};
    if (code.tokens[header.first].is("if") && outer.bodies.size() == 1)  // the body without its condition
        edits.push_back({{replacement(code, outer.range, unindented(code, body.inside))}, kDeleteCost + 2});
    if (body.role != Role::kLoop) return;
    for (const Statement& inner : code.outline.statements) {
        if (!body.inside.holds(inner.range) || !code.tokens[inner.range.first].is("for") ||
            inner.bodies.empty())
            continue;
        const Block& inner_body = code.outline.blocks[inner.bodies[0]];
        const Range other{inner.range.first, inner_body.inside.first - (inner_body.braced ? 1 : 0)};
        if (!code.can_use_at(other, header.first) || !keeps_uses(code, header, inner_body.inside)) continue;
        edits.push_back(
            {{replacement(code, header, code.text_of(other)), replacement(code, other, code.text_of(header))},
             kSwapLoopsCost});
    }
}

// An `if` that only leaves, with a constant if with anything.
bool is_shortcut(const Code& code, const Statement& statement) {
    if (!code.tokens[statement.range.first].is("if") || statement.bodies.size() != 1) return false;
    const auto [first, last] = code.outline.blocks[statement.bodies[0]].inside;
    const int end = last - (code.tokens[last - 1].is(";") ? 1 : 0);
    return code.tokens[first].among("return continue break") &&
           end - first == (code.tokens[first + 1].kind == Kind::kNumber ? 2 : 1);
}

}  // namespace

void add_statement_edits(const Code& code, Edits& edits) {
    const std::vector<Gap> gaps = gaps_of(code);
    for (const Gap gap : gaps) {
        const std::span<const int> rest = std::span(gap.block->statements).subspan(gap.index);
        if (rest.empty()) continue;
        const Statement& statement = code.outline.statements[rest[0]];
        if (!statement.bodies.empty() && !statement.controls) continue;
        if (statement.controls && !statement.bodies.empty()) add_header_edits(code, statement, edits);
        const bool is_vital =
            code.tokens[statement.range.first].among("for while return") || gap.block->statements.size() == 1;
        if (!statement.declares)
            edits.push_back(
                {{removal(code, statement)},
                 is_shortcut(code, statement) ? kDeleteShortcutCost : kDeleteCost + (is_vital ? 3 : 0)});
        const size_t most = gap.block->statements.size() == 2 && !gap.block->braced ? 1 : 2;
        for (size_t count = 1; count <= std::min(most, rest.size()); ++count)
            add_moves(code, rest.first(count), gaps, edits);
    }
}

}  // namespace coach
