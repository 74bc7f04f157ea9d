// The part of Code that finds the variables, and which of them carry the answer.
#include <algorithm>

#include "tools/coach/syntax/code.h"

namespace coach {

bool Code::names_variable(int index, const Words& functions) const {
    const Token& token = tokens[index];
    if (token.kind != Kind::kWord || functions.contains(token.text) || outline.statement_of[index] < 0)
        return false;
    if (tokens[index - 1].among(". -> :: ?. new class struct namespace @") || tokens[index + 1].is("::"))
        return false;
    const Statement& statement = statement_at(index);
    if (tokens[statement.range.first].among("import from using package typedef")) return false;
    const bool names_class =
        std::isupper(token.text[0]) != 0 && token.text.size() > 2 && std::islower(token.text[1]) != 0;
    return !names_class && !(statement.declares && index == statement.range.first && !dialect.line_ends);
}

// No declaration is parsed: a variable lives from its first appearance to the end of what encloses that.
Range Code::scope_from(int token) const {
    const Statement& statement = statement_at(token);
    const Block& block = block_at(token);
    const bool is_nested = tokens[token].around >= statement.range.first;
    const int assignment = assignment_in(statement);
    if (tokens[token].text.find_first_of(".>") != std::string_view::npos) return {0, tokens.size()};
    if (statement.controls || (is_nested && (assignment < token || assignment == statement.range.last)))
        return {statement.range.first + 1, statement.range.last};
    return block.role == Role::kTop ? block.inside : Range{token, block.inside.last};
}

// A global or a member.
bool Code::is_shared(int token) const {
    const Range scope = scope_from(token);
    return scope.first == 0 || (block_at(token).role == Role::kTop && scope == block_at(token).inside);
}

void Code::note_use(int token) {
    const auto is_it = [&](const Variable& v) {
        return v.name == tokens[token].text && v.scope.holds(token);
    };
    auto variable = std::find_if(variables_.begin(), variables_.end(), is_it);
    if (variable == variables_.end()) {
        variable = variables_.insert(variable, {tokens[token].text, token, scope_from(token)});
        const Statement& statement = statement_at(token);
        variable->is_given = is_shared(token) || (!statement.controls && !statement.bodies.empty());
        const int type = tokens[token - 1].is("&") ? token - 2 : token - 1;
        variable->is_table = tokens[type].among("] > >> * **") && !tokens[token].starts_line;
    }
    variable_of_[token] = static_cast<int>(variable - variables_.begin());
    int depth = 0;
    for (int at = token + 1; tokens[at].is("[") && !tokens[at].starts_line; at = tokens.after(at)) ++depth;
    ++variable->uses;
    variable->depth = std::max(variable->depth, depth);
    variable->is_table |= depth > 0 || tokens[token + 1].among(". ->") ||
                          tokens[token - 1].among("in of range") ||
                          (tokens[token + 1].among("= :=") && tokens[token + 2].among("[ { new make") &&
                           !tokens[token - 1].is(","));
}

void Code::find_variables() {
    for (const Block& block : outline.blocks) {
        if (block.role == Role::kFunction &&
            tokens[block.inside.first - 1].around < outline.statements[block.owner].range.first)
            own_functions.emplace(tokens[name_of(block)].text);
    }
    Words functions = own_functions;
    for (int i = 0; i < tokens.size(); ++i) {
        const bool constructs = tokens[i - 1].kind == Kind::kType && statement_at(i).bodies.empty() &&
                                block_at(i).role != Role::kTop;
        const bool is_next_declarator = tokens[i - 1].is(",") && statement_at(i).declares &&
                                        tokens[i].around < statement_at(i).range.first;
        if (tokens[i + 1].is("(") && !constructs && !is_next_declarator && !tokens[i - 1].is("."))
            functions.emplace(tokens[i].text);
    }
    variable_of_.resize(tokens.size(), -1);
    for (const bool outside : {true, false}) {  // a member may be declared below its first use
        for (int i = 0; i < tokens.size(); ++i) {
            if (names_variable(i, functions) && is_shared(i) == outside) note_use(i);
        }
    }
}

// The names whose values go into the range's value.
Words Code::names_in(Range range) const {
    Words names;
    for (int at = range.first; at < range.last; ++at) {
        if (tokens[at].kind != Kind::kWord || tokens[at].is("_")) continue;
        const bool is_own = own_functions.contains(tokens[at].text);
        if (is_own || variable_at(at) != nullptr) names.emplace(tokens[at].text);
        const bool takes_key = is_own || tokens[at].among("get getOrDefault range pow len");
        while (tokens[at + 1].is("[") || (takes_key && tokens[at + 1].is("("))) at = tokens.after(at + 1) - 1;
    }
    return names;
}

// What a statement sets, and what from. Returning or printing sets the answer, whose name is empty.
std::pair<std::string_view, Words> Code::flow_of(const Statement& statement) const {
    auto [first, last] = statement.range;
    if (tokens[first].is("return") || dialect.prints.contains(tokens[first].text))
        return {"", names_in({first, last})};
    int source = assignment_in(statement);
    int target = source - 1;
    if (tokens[first].is("for")) {  // over the elements of a table
        last = outline.blocks[statement.bodies[0]].inside.first;
        source = tokens.find({first + (tokens[first + 1].is("(") ? 2 : 1), last}, "in of := :");
        target = source - (tokens[source - 1].closes() ? 2 : 1);
    } else if (!statement.bodies.empty()) {
        return {};
    } else if (source == last && tokens[first + 1].is(".")) {  // table.put(key, value)
        source = tokens.find({first + 4, last}, ",");
        target = first;
    }
    while (tokens[target].is("]") && tokens[target].partner > first) target = tokens[target].partner - 1;
    return {tokens[target].text, names_in({source + 1, last})};
}

void Code::follow_answer() {
    Words indices;
    for (int i = 0; i < tokens.size(); ++i) {
        const bool bounds =
            tokens[i + 1].among("< <=") || tokens[i - 1].among("< <=") || tokens[i - 2].is("range");
        const bool is_index = tokens[tokens[i].around].is("[") && tokens[tokens[i].around - 1].ends_operand();
        const bool is_parameter = !statement_at(i).controls && !statement_at(i).bodies.empty();
        const bool is_divided = tokens[i - 1].is("%");
        const bool is_real =
            tokens[i - 1].is(dialect.real_type) || tokens[i + 2].text.find('.') != std::string_view::npos;
        if (variable_at(i) != nullptr && !variable_at(i)->is_table &&
            (is_index || is_divided || bounds || is_parameter) && !is_real)
            indices.emplace(tokens[i].text);
    }
    // Both ways, since the statement that would pass a value on may be the one that is missing.
    answer_names = {""};
    for (size_t known = 0; known != answer_names.size();) {
        known = answer_names.size();
        for (const Statement& statement : outline.statements) {
            auto [target, names] = flow_of(statement);
            std::erase_if(names, [&](const std::string& name) { return indices.contains(name); });
            const auto is_known = [&](std::string_view name) { return answer_names.contains(name); };
            if (indices.contains(target)) continue;
            if (is_known(target)) answer_names.insert(names.begin(), names.end());
            if (std::any_of(names.begin(), names.end(), is_known)) answer_names.emplace(target);
        }
    }
    for (Variable& variable : variables_) variable.carries_answer = answer_names.contains(variable.name);
}

}  // namespace coach
