// Functions that call themselves, and what may be their memos. The text only proposes; a trace decides.
#pragma once

#include "tools/coach/tracing/trace.h"

namespace coach {

// An `if` that consults a table, and can spare the function its calls.
struct LookUp {
    const Statement* statement;
    Range condition;
    Gap missed;  // where a call goes on when nothing was found
    Words key;   // the names that the condition depends on
};

struct Recursion {
    int name;  // a token
    Range first_call;
    Gap work;         // where a call has passed its base cases and its memo
    Strings varying;  // the parameters that differ from call to call; none if one of them cannot be shown
    std::vector<LookUp> look_ups = {};

    // Such as "go(r=1, c=2)".
    std::string call_with(const Code& code, const Strings& values) const;
};

std::vector<Recursion> recursions_in(const Code& code);

// The sites of a recursion, in a trace that may hold others too.
struct RecursionSites {
    RecursionSites(const Code& code, const Recursion& recursion, std::vector<Site>& sites);

    // Whether the event is a call's arrival at that look-up, and the call then finds something there.
    bool is_hit(const Trace& trace, size_t event, size_t look_up) const;

    std::vector<size_t> arrivals;  // for each look-up; the site after it is that of a miss
    size_t work;
};

}  // namespace coach
