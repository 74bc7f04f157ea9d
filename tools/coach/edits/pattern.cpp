#include "tools/coach/edits/pattern.h"

#include <algorithm>
#include <cmath>

namespace coach {
namespace {

// $sum2 is another hole of the sort $sum.
std::string_view sort_of(std::string_view hole) { return hole.substr(0, hole.find_first_of("0123456789")); }

bool fits(const Variable& variable, std::string_view sort) {
    if (sort == "$table") return variable.is_table;
    if (sort == "$grid") return variable.is_table && variable.carries_answer;
    if (sort == "$amount" || sort == "$part") return !variable.is_table && variable.carries_answer;
    if (sort == "$size") return !variable.is_table && !variable.carries_answer && variable.is_given;
    if (sort == "$int") return !variable.is_table && !variable.carries_answer;
    return sort == "$name";
}

// The bound text, at any spacing.
int repeat_end(const Tokens& tokens, int at, std::string_view text) {
    for (; !text.empty() && at < tokens.size() && text.starts_with(tokens[at].text); ++at) {
        text.remove_prefix(tokens[at].text.size());
        text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    }
    return text.empty() ? at : -1;
}

// Where a hole of that sort can end.
std::vector<int> hole_ends(const Code& code, std::string_view sort, int at, bool is_first) {
    static const std::map<std::string_view, Level> kLevels{{"$value", Level::kValue},
                                                           {"$test", Level::kTest},
                                                           {"$sum", Level::kSum},
                                                           {"$product", Level::kProduct},
                                                           {"$term", Level::kTerm}};
    static const std::map<std::string_view, Kind> kKinds{
        {"$word", Kind::kWord}, {"$number", Kind::kNumber}, {"$text", Kind::kText}, {"$type", Kind::kType}};
    std::vector<int> ends;
    if (const auto level = kLevels.find(sort); level != kLevels.end()) {
        if (const int end = code.expression_end(at, level->second);
            end > at && (!is_first || code.starts_expression(at, level->second)))
            ends.push_back(end);
    } else if (const auto kind = kKinds.find(sort); kind != kKinds.end()) {
        if (code.tokens[at].kind == kind->second && !code.tokens[at - 1].among(". -> ::"))
            ends.push_back(at + 1);
    } else if (sort == "$negative") {
        if (code.tokens[at].is("-") && code.level_of(at) == Level::kOperand) ends.push_back(at + 1);
    } else if (sort == "$any") {
        for (int end = at; end < code.statement_at(at).range.last && !code.tokens[end].closes() &&
                           !code.tokens[end].is(";");)
            ends.push_back(end = code.tokens.after(end));
    } else if (const Variable* variable = code.variable_at(at); variable != nullptr) {
        if ((sort == "$cell" || sort == "$part") && variable->carries_answer && variable->origin != at &&
            code.tokens[at + 1].is("[")) {
            ends.push_back(at + 1);
            while (code.tokens[ends[0]].is("[")) ends[0] = code.tokens.after(ends[0]);
        } else if (fits(*variable, sort)) {
            ends.push_back(at + 1);
        }
    }
    return ends;
}

void extend(const Code& code, const Tokens& pattern, int part, Match& match, std::vector<Match>& found) {
    if (part == pattern.size()) return found.push_back(match);
    const int at = match.range.last;
    const auto go_on = [&](int end) {
        match.range.last = end;
        extend(code, pattern, part + 1, match, found);
        match.range.last = at;
    };
    const std::string_view wanted = pattern[part].text;
    if (wanted == "$start") {
        if (code.statement_at(at).range.first == at) go_on(at);
    } else if (wanted == "$close") {
        if (code.tokens[at].closes()) go_on(at);
    } else if (wanted == "$end") {
        if (code.level_of(at) == Level::kValue || code.tokens[at].closes() ||
            code.statement_at(at - 1).range.last == at)
            go_on(at);
    } else if (!wanted.starts_with('$')) {
        const bool is_type_mark =
            part == 0 && pattern[0].kind == Kind::kMark && code.tokens[at].kind == Kind::kType;
        if (code.tokens[at].is(wanted) && !is_type_mark) go_on(at + 1);
    } else if (const auto bound = match.holes.find(wanted); bound != match.holes.end()) {
        if (const int end = repeat_end(code.tokens, at, bound->second); end > at) go_on(end);
    } else {
        for (const int end : hole_ends(code, sort_of(wanted), at, at == match.range.first)) {
            const auto hole = match.holes.emplace(wanted, code.text_of({at, end})).first;
            go_on(end);
            match.holes.erase(hole);
        }
    }
}

using Choice = std::pair<std::string, double>;  // with its cost

// Whether the variable can take the subscripts that start the rest of a form.
bool takes_subscripts(const Variable& variable, std::string_view rest) {
    int count = 0;
    for (; rest.starts_with('['); ++count) rest.remove_prefix(std::min(rest.find(']'), rest.size() - 1) + 1);
    return count == 0 || count == variable.depth || (count < variable.depth && !rest.starts_with(" ="));
}

std::vector<Choice> choices_for(const Code& code, std::string_view sort, std::string_view rest,
                                const Bindings& bound, int token) {
    std::vector<Choice> choices;
    if (sort == "$count") {  // a list may be computed, and is then some power of two long, if it is symmetric
        for (const int length : code.list_lengths) choices.emplace_back(std::to_string(length), 0);
        for (const int length : {2, 4, 8}) {
            if (!code.list_lengths.contains(length))
                choices.emplace_back(std::to_string(length), code.list_lengths.empty() ? 1 : 4);
        }
        return choices;
    }
    for (const Variable* variable : code.visible_at(token)) {
        const auto has_it = [&](const auto& hole) { return hole.second == variable->name; };
        if (fits(*variable, sort) && takes_subscripts(*variable, rest) &&
            std::none_of(bound.begin(), bound.end(), has_it))
            choices.emplace_back(variable->name, 0);
    }
    for (Choice& choice : choices) choice.second = std::log2(choices.size());
    return choices;
}

}  // namespace

std::vector<Match> find_matches(const Code& code, const std::string& pattern, Range range,
                                const Bindings& bound) {
    const Tokens parts(pattern, code.dialect);
    std::vector<Match> found;
    for (int i = 0; i < parts.size(); ++i) {
        if (!parts[i].text.starts_with('$') && code.text.find(parts[i].text) == std::string::npos)
            return found;
    }
    Match match{{}, bound};
    for (int at = range.first; at < range.last; ++at) {
        match.range = {at, at};
        extend(code, parts, 0, match, found);
    }
    return found;
}

std::vector<Filling> fillings(const Code& code, std::string_view form, const Bindings& bound, int token) {
    std::string text;
    for (size_t at = 0; at < form.size();) {
        size_t end = at + 1;
        while (form[at] == '$' && end < form.size() && is_word_character(form[end])) ++end;
        const std::string_view piece = form.substr(at, end - at);
        at = end;
        if (const auto known = bound.find(piece); piece.size() == 1 || known != bound.end()) {
            text += piece.size() == 1 ? piece : known->second;
            continue;
        }
        const std::vector<Choice> choices = choices_for(code, sort_of(piece), form.substr(at), bound, token);
        std::vector<Filling> all;
        for (const auto& [choice, cost] : choices) {
            Bindings more = bound;
            more.emplace(piece, choice);
            for (Filling& filling : fillings(code, form, more, token)) {
                filling.choices += choice + " ";
                filling.cost += cost;
                all.push_back(std::move(filling));
            }
        }
        return all;
    }
    return {{text}};
}

}  // namespace coach
