// Loops that go through every walk, and loops that are merely too many.
#include "tools/coach/tracing/growth.h"

namespace coach {
namespace {

constexpr double kAsSteep = 0.8;  // of the steepest growth

// A size is that of a table which a statement makes without a loop of its own.
enum class Counted { kRounds, kSize, kCalls };

struct Counter {
    Counted what;
    Range head;
    Range around;  // where entries for it may be added
    double before = 0;
    double after = 0;

    std::string_view noun() const {
        return what == Counted::kRounds ? "loop" : what == Counted::kSize ? "table" : "function";
    }
    double growth() const { return after < kFewestCounted || before == 0 ? 0 : after / before; }
};

std::vector<Counter> add_counters(const Code& code, std::vector<Site>& sites) {
    std::vector<Counter> counters;
    for (const Statement& statement : code.outline.statements) {
        const auto [first, last] = statement.range;
        const Variable* made = code.tokens[first + 1].is("=") ? code.variable_at(first) : nullptr;
        if (made != nullptr && !code.dialect.size.empty() && code.block_at(first).role == Role::kLoop) {
            Gap after = gap_before(code, statement);
            ++after.index;
            sites.push_back({after, {fill(code.dialect.size, {{"table", std::string(made->name)}})}});
            counters.push_back({Counted::kSize, statement.range, statement.range});
        }
        for (const int id : statement.bodies) {
            const Block& body = code.outline.blocks[id];
            if ((body.role != Role::kLoop && body.role != Role::kFunction) || body.statements.empty())
                continue;
            sites.push_back({{&body, 0}});
            counters.push_back({body.role == Role::kLoop ? Counted::kRounds : Counted::kCalls,
                                {first, body.inside.first - (body.braced ? 1 : 0)},
                                body.inside});
        }
    }
    return counters;
}

// The first statement there that puts something into a list or a queue.
std::optional<Range> adding_in(const Code& code, Range range) {
    for (int i = range.first; i < range.last; ++i) {
        const Statement& statement = code.statement_at(i);
        const bool adds = code.dialect.adds.contains(code.tokens[i].text) ||
                          (code.tokens[i].is("++") && statement.bodies.empty() &&
                           code.tokens[code.tokens[i].around].is("["));
        if (adds && i < code.assignment_in(statement) + 2) return statement.range;
    }
    return std::nullopt;
}

Evidence unmerged_entries(const Subject& subject, const Counter& counter, const Growth& growth) {
    const Code& code = subject.code;
    Evidence evidence{"", {code.span_of(counter.head)}};
    const std::optional<Range> adding = adding_in(code, counter.around);
    if (adding) evidence.places.push_back(code.span_of(*adding));
    const bool has_entries = adding || counter.what == Counted::kSize;
    evidence.sentence =
        text("At {}, the {} on line {} {} {} {}, against {} at {}.", growth.at, counter.noun(),
             evidence.places[0].line, has_entries ? "goes through" : "is run", counter.after,
             has_entries ? "entries" : "times", counter.before, growth.smaller);
    if (const auto axes = subject.suite.problem.board()) {
        const auto side = [&](size_t axis) {
            return subject.suite.problem.max_of(axis, growth.input) -
                   subject.suite.problem.parameters[axis].min + 1;
        };
        evidence.sentence +=
            text(" The board has only {} squares: walks that meet on one can go on together.",
                 side((*axes)[0]) * side((*axes)[1]));
    }
    return evidence;
}

Evidence busiest_among(const Code& code, std::vector<Counter> counters, const Growth& growth) {
    std::erase_if(counters,
                  [](const Counter& one) { return one.what == Counted::kSize || one.before == one.after; });
    if (counters.empty()) return {};
    const Counter& busiest = *std::ranges::max_element(counters, {}, &Counter::after);
    const Span place = code.span_of(busiest.head);
    return {text("It is too slow, but not exponential. At {}, the {} on line {} is run {} times, against {} "
                 "at {}. No other loop or function whose count changes is run more often.",
                 growth.at, busiest.noun(), place.line, busiest.after, busiest.before, growth.smaller),
            {place}};
}

}  // namespace

Waste waste_in_loops(const Subject& subject, size_t grown) {
    std::vector<Site> sites;
    std::vector<Counter> counters = add_counters(subject.code, sites);
    const auto growth = sites.empty() ? std::nullopt : growth_of(subject, sites, grown);
    if (!growth) return {};
    // An event has the value 1, or a size.
    for (const Event& event : growth->before)
        counters[event.site].before += std::atof(event.values[0].c_str());
    for (const Event& event : growth->after) counters[event.site].after += std::atof(event.values[0].c_str());
    const double steepest = std::ranges::max_element(counters, {}, &Counter::growth)->growth();
    if (steepest < growth->exponential) return {busiest_among(subject.code, counters, *growth)};

    // The outermost loop that grows so has the entries. Inner loops and helpers only follow it.
    std::stable_partition(counters.begin(), counters.end(),
                          [](const Counter& one) { return one.what != Counted::kCalls; });
    const auto is_steep = [&](const Counter& one) {
        return one.growth() >= std::max(growth->exponential, kAsSteep * steepest);
    };
    return {unmerged_entries(subject, *std::ranges::find_if(counters, is_steep), *growth),
            Pace::kExponential};
}

}  // namespace coach
