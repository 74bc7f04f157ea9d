// Calls that are worked out again and again, with no memo or with one that never finds anything.
#include "tools/coach/tracing/growth.h"
#include "tools/coach/tracing/recursion.h"

namespace coach {
namespace {

constexpr double kMoreRepeats = 1.35;  // of each call, for one step more; Fibonacci numbers have 1.43

std::map<Strings, size_t> times_by_values(size_t site, const Trace& trace) {
    std::map<Strings, size_t> times;
    for (const Event& event : trace) {
        if (event.site == site) ++times[event.values];
    }
    return times;
}

double times_at(size_t site, const Trace& trace) {
    return static_cast<double>(std::ranges::count(trace, site, &Event::site));
}

Evidence dead_memo(const Code& code, const Recursion& recursion, const RecursionSites& sites,
                   const Growth& growth) {
    for (size_t which = 0; which < recursion.look_ups.size(); ++which) {
        const double arrivals = times_at(sites.arrivals[which], growth.after);
        bool is_hit = false;
        for (size_t i = 0; i < growth.after.size(); ++i) is_hit |= sites.is_hit(growth.after, i, which);
        if (is_hit || arrivals < kFewestCounted) continue;
        const Span place = code.span_of(recursion.look_ups[which].condition);
        return {text("At {}, the memo look-up on line {} is made {} times and never finds anything. Is each "
                     "result stored where the next call looks, under a key that compares equal?",
                     growth.at, place.line, arrivals),
                {place}};
    }
    return {};
}

Waste repeated_calls(const Code& code, const Recursion& recursion, const RecursionSites& sites,
                     const Growth& growth) {
    const std::map<Strings, size_t> times = times_by_values(sites.work, growth.after);
    const double calls = times_at(sites.work, growth.after);
    const double fewer = times_at(sites.work, growth.before);
    const double each = calls / static_cast<double>(times.size());
    const double each_before = fewer / static_cast<double>(times_by_values(sites.work, growth.before).size());
    const bool repeats = !recursion.varying.empty() && each >= 2;
    const bool explodes =
        calls >= growth.exponential * fewer || (repeats && each >= kMoreRepeats * each_before);
    if (calls < kFewestCounted || (!repeats && !explodes)) return {};
    const Pace pace = explodes ? Pace::kExponential : Pace::kUnknown;
    if (Evidence memo = dead_memo(code, recursion, sites, growth)) return {std::move(memo), pace, true};

    const std::vector<Span> places{code.span_of({recursion.name, recursion.name + 1}),
                                   code.span_of(recursion.first_call)};
    if (!repeats) {
        return {{text("At {}, {} is worked out {} times, against {} at {}. Calls that have the same work "
                      "ahead of them do not share it.",
                      growth.at, code.tokens[recursion.name].text, calls, fewer, growth.smaller),
                 places},
                pace};
    }
    const auto most = std::ranges::max_element(times, {}, [](const auto& entry) { return entry.second; });
    return {{text("At {}, {} is worked out {} times. Of {} calls that go deeper, only {} are different.",
                  growth.at, recursion.call_with(code, most->first), most->second, calls, times.size()),
             places},
            pace};
}

}  // namespace

Waste waste_in_recursions(const Subject& subject, size_t grown) {
    const std::vector<Recursion> recursions = recursions_in(subject.code);
    std::vector<Site> all;
    std::vector<RecursionSites> sites;
    sites.reserve(recursions.size());
    for (const Recursion& recursion : recursions) sites.emplace_back(subject.code, recursion, all);
    const auto growth = all.empty() ? std::nullopt : growth_of(subject, all, grown);
    for (size_t i = 0; growth && i < recursions.size(); ++i) {
        Waste waste = repeated_calls(subject.code, recursions[i], sites[i], *growth);
        if (waste.evidence) return waste;
    }
    return {};
}

}  // namespace coach
