#include "tools/coach/search/draft.h"

#include <cmath>

#include "tools/coach/search/switched.h"

namespace coach {
namespace {

constexpr size_t kMostPlaces = 3;
constexpr double kCharactersPerCandidate = 100;  // take as long to compile as a candidate takes to screen
constexpr double kLoneBuildCost = 3.3;
constexpr double kLoneShare = 0.6;
constexpr double kLargestGroup = 1500;  // a Java method holds at most 64 KiB

// The whole value that the tokens are part of, so that the mark does not give the change away.
Range widened(const Code& code, Range range) {
    const Range statement = code.statement_at(range.first).range;
    const auto is_inside = [&](int token) {
        return statement.holds(token) && code.level_of(token) != Level::kValue;
    };
    while (is_inside(range.first - 1) && !code.tokens[range.first].starts_line) --range.first;
    while (is_inside(range.last) && !code.tokens[range.last].starts_line) ++range.last;
    return range;
}

// What goes wrong without an added statement: the next use of a variable that it has, in that block. In a
// loop, that may be in the next round.
std::optional<Range> first_to_need(const Code& code, const Change& added) {
    const Tokens words(added.text, code.dialect);
    const Block& block = code.block_at(added.about.first);
    const int next = added.shown[0].last;
    const int size = block.inside.last - block.inside.first;
    for (int step = 0; step < (block.role == Role::kLoop ? size : block.inside.last - next); ++step) {
        const int at = block.inside.first + (next - block.inside.first + step) % size;
        const Variable* used = code.variable_at(at);
        for (int i = 0; used != nullptr && used->carries_answer && i < words.size(); ++i) {
            if (words[i].is(used->name)) return Range{at, code.expression_end(at, Level::kValue)};
        }
    }
    return std::nullopt;
}

}  // namespace

Draft::Draft(const std::string& text, const Dialect& dialect, const Rules& rules, const Clues& clues,
             std::vector<int> line_numbers)
    : code(text, dialect),
      quiet(without_own_tests(code, clues)),
      rules_(rules),
      line_numbers_(std::move(line_numbers)) {
    fill_queues(clues);
}

Draft::Draft(const Draft& parent, const Edit& edit, const Clues& clues)
    : code(applied(parent.code.text, edit.changes), parent.code.dialect),
      quiet(without_own_tests(code, clues)),
      parent(&parent),
      made_by(&edit),
      cost(parent.cost + edit.cost),
      rules_(parent.rules_) {
    fill_queues(clues);
}

void Draft::fill_queues(const Clues& clues) {
    edits_ = ranked_edits(code, rules_, clues);
    std::multimap<double, const Edit*> order;
    for (const Edit& edit : edits_) {
        stop_if_called_off();
        if (!code.dialect.shares_builds && !switched_size(code, edit)) {
            lone_builds_.push_back(&edit);
        } else {
            order.emplace(edit.cost + std::log2(weight_of(edit)) / 2, &edit);
        }
    }
    for (const auto& [rank, edit] : order) queue_.push_back(edit);
}

double Draft::weight_of(const Edit& edit) const {
    const std::optional<size_t> size = switched_size(code, edit);
    return size ? 1 + static_cast<double>(*size) / kCharactersPerCandidate : code.dialect.copy_weight;
}

std::vector<std::vector<const Edit*>> Draft::take(double weight) {
    // An even number of groups of like weight, whatever the machine, so that the result is the same anywhere.
    const double largest = code.dialect.selector.empty() ? weight : kLargestGroup;
    std::vector<std::vector<const Edit*>> groups(2 * static_cast<size_t>(std::ceil(weight / 2 / largest)));
    double dearest = INFINITY;
    double taken = 0;
    for (size_t i = 0; taken < weight && !queue_.empty(); ++i, queue_.pop_front()) {
        groups[i % groups.size()].push_back(queue_.front());
        taken += weight_of(*queue_.front());
        dearest = queue_.size() > 1 ? queue_.front()->cost : INFINITY;
    }
    for (taken = 0; taken < weight * kLoneShare && !lone_builds_.empty(); lone_builds_.pop_front()) {
        if (lone_builds_.front()->cost + kLoneBuildCost > dearest) break;
        groups.push_back({lone_builds_.front()});
        taken += code.dialect.copy_weight;
    }
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    return groups;
}

size_t Draft::offset_in_original(size_t offset) const {
    if (parent == nullptr) return offset;
    std::vector<Change> changes = made_by->changes;
    std::stable_sort(changes.begin(), changes.end(),
                     [](const Change& a, const Change& b) { return a.begin < b.begin; });
    for (const Change& change : changes) {
        if (offset <= change.begin) break;
        offset = offset < change.begin + change.text.size()
                     ? change.begin
                     : offset - change.text.size() + (change.end - change.begin);
    }
    return parent->offset_in_original(offset);
}

std::vector<Span> Draft::places_of(const std::vector<Range>& ranges) const {
    const Draft* root = this;
    while (root->parent != nullptr) root = root->parent;
    const std::string& original = root->code.text;
    std::vector<Span> places;
    for (const Range range : ranges) {
        Span place = span_in(original, offset_in_original(code.tokens[range.first].begin),
                             offset_in_original(code.tokens[range.last - 1].end()));
        if (place.line <= std::ssize(root->line_numbers_)) place.line = root->line_numbers_[place.line - 1];
        if (places.size() < kMostPlaces && std::ranges::count(places, place.line, &Span::line) == 0)
            places.push_back(place);
    }
    return places;
}

std::vector<Span> Draft::places_of(const Edit& edit) const {
    // One place of each edit comes before the further places of any.
    std::vector<Span> firsts;
    std::vector<Span> others;
    const Edit* step = &edit;
    for (const Draft* draft = this; draft != nullptr; step = draft->made_by, draft = draft->parent) {
        std::vector<Range> ranges;
        if (const auto needy =
                step->only_adds() ? first_to_need(draft->code, step->changes[0]) : std::nullopt)
            ranges.push_back(*needy);
        for (const Change& change : step->changes) {
            for (const Range range : change.shown) ranges.push_back(widened(draft->code, range));
        }
        const std::vector<Span> places = draft->places_of(ranges);
        firsts.insert(firsts.begin(), places.front());
        others.insert(others.begin(), places.begin() + 1, places.end());
    }
    std::vector<Span> all;
    firsts.insert(firsts.end(), others.begin(), others.end());
    for (const Span& place : firsts) {
        const bool is_new =
            std::none_of(all.begin(), all.end(), [&](const Span& s) { return s.line == place.line; });
        if (is_new && all.size() < kMostPlaces) all.push_back(place);
    }
    return all;
}

}  // namespace coach
