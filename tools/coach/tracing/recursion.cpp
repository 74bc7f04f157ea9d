#include "tools/coach/tracing/recursion.h"

namespace coach {
namespace {

std::string_view without_owner(std::string_view name) { return name.substr(name.find_last_of(".>") + 1); }

// What stands between the commas in that bracket, but for Python's `self`.
std::vector<Range> items_in(const Tokens& tokens, int open) {
    std::vector<Range> items;
    for (int first = open + 1, at = first; at <= tokens[open].partner; at = tokens.after(at)) {
        if (at < tokens[open].partner && (!tokens[at].is(",") || tokens[at].kind == Kind::kType)) continue;
        if (first < at && tokens[first].kind != Kind::kKeyword) items.push_back({first, at});
        first = at + 1;
    }
    return items;
}

struct Argument {
    std::string_view name;
    bool can_be_shown;
};

std::vector<Argument> parameters_of(const Code& code, const Block& function) {
    const Tokens& tokens = code.tokens;
    const Dialect& dialect = code.dialect;
    const std::vector<Range> items =
        items_in(tokens, tokens.find({code.name_of(function), function.inside.first}, "("));
    std::vector<Argument> parameters;
    for (const Range item : items) {
        const bool name_leads = dialect.is_script || dialect.type_follows_name;
        const int name = name_leads ? item.first : tokens.find(item, "= [") - 1;
        const std::string_view type = tokens[name - 1].text;
        const bool is_number =
            dialect.number_types.contains(type.substr(0, type.find(' '))) && !tokens[name + 1].is("[");
        parameters.push_back(
            {tokens[name].opens() ? code.text_of({name, tokens.after(name)}) : tokens[name].text,
             name_leads || is_number});
    }
    return parameters;
}

bool is_changed_in(const Code& code, Range body, std::string_view name) {
    for (int i = body.first; i < body.last; ++i) {
        const bool is_set = code.tokens[i + 1].assigns() || code.tokens[i + 1].among("++ --") ||
                            code.tokens[i - 1].among("++ --");
        if (code.tokens[i].is(name) && is_set) return true;
    }
    return false;
}

// A C++ lambda calls itself through its first parameter.
std::vector<int> own_calls(const Code& code, const Block& function, const std::vector<Argument>& parameters) {
    std::vector<int> calls;
    for (int i = function.inside.first; i < function.inside.last; ++i) {
        const std::string_view called = without_owner(code.tokens[i].text);
        const bool is_own = called == without_owner(code.tokens[code.name_of(function)].text) ||
                            (!parameters.empty() && called == parameters[0].name);
        if (is_own && code.tokens[i].kind == Kind::kWord && code.tokens[i + 1].is("(") &&
            !code.tokens[i - 1].is("."))
            calls.push_back(i);
    }
    return calls;
}

Strings varying_among(const Code& code, const Block& function, const std::vector<Argument>& parameters,
                      const std::vector<int>& calls) {
    Strings varying;
    for (size_t i = 0; i < parameters.size(); ++i) {
        const auto passes_it_on = [&](int call) {
            const std::vector<Range> given = items_in(code.tokens, call + 1);
            return i >= given.size() || code.text_of(given[i]) == parameters[i].name;
        };
        if (std::ranges::all_of(calls, passes_it_on) &&
            !is_changed_in(code, function.inside, parameters[i].name))
            continue;
        if (!parameters[i].can_be_shown) return {};
        varying.emplace_back(parameters[i].name);
    }
    return varying;
}

// Before the first call, in the innermost block that holds them all and runs at most once.
Gap gap_before_calls(const Code& code, const Block& block, Range calls) {
    const auto holds_first = [&](int id) { return code.outline.statements[id].range.holds(calls.first); };
    const auto holder = std::ranges::find_if(block.statements, holds_first);
    if (holder == block.statements.end()) return {&block, 0};
    for (const int id : code.outline.statements[*holder].bodies) {
        const Block& body = code.outline.blocks[id];
        if (body.role == Role::kBranch && body.inside.holds(calls))
            return gap_before_calls(code, body, calls);
    }
    Gap gap{&block, static_cast<size_t>(holder - block.statements.begin())};
    const auto is_decorator = [&](int id) {
        return code.tokens[code.outline.statements[id].range.first].is("@");
    };
    while (gap.index > 0 && is_decorator(block.statements[gap.index - 1])) --gap.index;
    return gap;
}

// The tokens of a condition, and of each earlier statement of the function that has one of its local
// variables.
std::set<int> sources_of(const Code& code, const Block& function, Range condition) {
    std::set<int> sources;
    std::set<const Variable*> locals;
    const auto add = [&](Range range) {
        for (int i = range.first; i < range.last; ++i) {
            sources.insert(i);
            const Variable* used = code.variable_at(i);
            if (used != nullptr && function.inside.holds(used->origin)) locals.insert(used);
        }
    };
    add(condition);
    for (int i = condition.first - 1; i >= function.inside.first; --i) {
        if (locals.contains(code.variable_at(i)) && code.statement_at(i).bodies.empty())
            add(code.statement_at(i).range);
    }
    return sources;
}

// A literal may hold names too, as `${r},${c}` does.
void add_words(std::string_view text, Words& words) {
    std::string spaced(text);
    std::ranges::replace_if(
        spaced, [](char c) { return c == '$' || !is_word_character(c); }, ' ');
    for (const std::string& word : split(spaced, ' ')) words.insert(word);
}

std::optional<LookUp> as_look_up(const Code& code, const Block& function, const Statement& statement,
                                 Range calls, int work) {
    if (!code.tokens[statement.range.first].is("if") || statement.bodies.empty()) return std::nullopt;
    const Block& body = code.outline.blocks[statement.bodies[0]];
    const Range condition{statement.range.first + 1, body.inside.first - (body.braced ? 1 : 0)};
    const std::set<int> sources = sources_of(code, function, condition);
    const auto keeps_results = [&](int token) {
        const Variable* used = code.variable_at(token);
        return used != nullptr && used->is_table && used->carries_answer;
    };
    if (body.statements.empty() || std::ranges::none_of(sources, keeps_results)) return std::nullopt;
    LookUp look_up{&statement, condition, {&body, 0}, {}};
    for (const int token : sources) add_words(code.tokens[token].text, look_up.key);
    if (body.inside.holds(calls)) return look_up;
    if (statement.range.first >= work) return std::nullopt;
    if (!code.tokens[code.outline.statements[body.statements.back()].range.first].is("return"))
        return std::nullopt;
    look_up.missed = statement.range.holds(work) ? Gap{&code.block_at(work), 0} : gap_before(code, statement);
    look_up.missed.index += statement.range.holds(work) ? 0 : 1;
    return look_up;
}

}  // namespace

std::string Recursion::call_with(const Code& code, const Strings& values) const {
    Strings arguments;
    for (size_t i = 0; i < std::min(varying.size(), values.size()); ++i)
        arguments.push_back(text("{}={:.40}", varying[i], values[i]));
    return text("{}({})", code.tokens[name].text, join(arguments, ", "));
}

std::vector<Recursion> recursions_in(const Code& code) {
    std::vector<Recursion> found;
    for (const Block& function : code.outline.blocks) {
        const bool is_named =
            function.role == Role::kFunction && code.tokens[function.inside.first - 1].around <
                                                    code.outline.statements[function.owner].range.first;
        if (!is_named) continue;
        const std::vector<Argument> parameters = parameters_of(code, function);
        const std::vector<int> calls = own_calls(code, function, parameters);
        if (calls.empty()) continue;
        const Range all_calls{calls[0], calls.back() + 1};
        Recursion recursion{code.name_of(function),
                            {calls[0], code.tokens.after(calls[0] + 1)},
                            gap_before_calls(code, function, all_calls),
                            varying_among(code, function, parameters, calls)};
        const int work = recursion.work.token(code);
        for (const Statement& statement : code.outline.statements) {
            if (!function.inside.holds(statement.range)) continue;
            if (auto look_up = as_look_up(code, function, statement, all_calls, work))
                recursion.look_ups.push_back(*look_up);
        }
        found.push_back(std::move(recursion));
    }
    return found;
}

RecursionSites::RecursionSites(const Code& code, const Recursion& recursion, std::vector<Site>& sites) {
    for (const LookUp& look_up : recursion.look_ups) {
        arrivals.push_back(sites.size());
        sites.push_back({gap_before(code, *look_up.statement), recursion.varying});
        sites.push_back({look_up.missed});
    }
    work = sites.size();
    sites.push_back({recursion.work, recursion.varying});
}

bool RecursionSites::is_hit(const Trace& trace, size_t event, size_t look_up) const {
    return trace[event].site == arrivals[look_up] &&
           (event + 1 == trace.size() || trace[event + 1].site != arrivals[look_up] + 1);
}

}  // namespace coach
