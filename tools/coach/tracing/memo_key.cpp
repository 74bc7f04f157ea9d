#include "tools/coach/tracing/memo_key.h"

#include "tools/coach/tracing/recursion.h"

namespace coach {
namespace {

Strings left_out_of(const LookUp& look_up, const Recursion& recursion) {
    Strings names = recursion.varying;
    std::erase_if(names, [&](const std::string& name) { return look_up.key.contains(name); });
    return names;
}

// The parameters in which two calls differ.
Strings differences(const Recursion& recursion, const Strings& a, const Strings& b) {
    Strings names;
    for (size_t i = 0; i < std::min({recursion.varying.size(), a.size(), b.size()}); ++i) {
        if (a[i] != b[i]) names.push_back(recursion.varying[i]);
    }
    return names;
}

// A call finds an entry though it was never worked out, and one that differs only outside the key was.
Evidence borrowed_entry(const Code& code, const Recursion& recursion, const RecursionSites& sites,
                        size_t which, const Trace& trace) {
    const LookUp& look_up = recursion.look_ups[which];
    const auto is_in_key = [&](const std::string& name) { return look_up.key.contains(name); };
    std::vector<Strings> worked_out;
    for (size_t i = 0; i < trace.size(); ++i) {
        if (trace[i].site == sites.work) worked_out.push_back(trace[i].values);
        if (!sites.is_hit(trace, i, which) || has(worked_out, trace[i].values)) continue;
        for (size_t back = worked_out.size(); back-- > 0;) {
            const Strings& earlier = worked_out[back];
            const Strings names = differences(recursion, earlier, trace[i].values);
            if (names.empty() || std::ranges::any_of(names, is_in_key)) continue;
            const Span place = code.span_of(look_up.condition);
            return {text("{} and {} share one entry. The look-up on line {} leaves out {}, so the second is "
                         "never worked out.",
                         recursion.call_with(code, earlier), recursion.call_with(code, trace[i].values),
                         place.line, join(names, " and ")),
                    {place}};
        }
    }
    return {};
}

}  // namespace

Evidence shared_memo_entry(const Subject& subject, const Cases& failing) {
    for (const Recursion& recursion : recursions_in(subject.code)) {
        const auto is_suspect = [&](const LookUp& look_up) {
            return !left_out_of(look_up, recursion).empty();
        };
        if (std::ranges::none_of(recursion.look_ups, is_suspect)) continue;
        std::vector<Site> all;
        const RecursionSites sites(subject.code, recursion, all);
        const Trace trace = TracedCopy(subject, all).run(failing).value_or(Trace{});
        for (size_t which = 0; which < recursion.look_ups.size(); ++which) {
            Evidence evidence = borrowed_entry(subject.code, recursion, sites, which, trace);
            if (!evidence) continue;
            evidence.sentence.insert(0, text("At {}, ", subject.suite.problem.in_words(failing.input(0))));
            return evidence;
        }
        break;  // one build is all that a verdict waits for
    }
    return {};
}

}  // namespace coach
