// Another variable, number or type.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "judge/system/text.h"
#include "tools/coach/edits/edit.h"

namespace coach {
namespace {

Change word_change(const Code& code, int token, std::string_view word) {
    return {code.tokens[token].begin, code.tokens[token].end(), std::string(word), {token, token + 1}};
}

int uses_within(const Code& code, Range range, const Variable* variable) {
    int uses = 0;
    for (int i = range.first; i < range.last; ++i) uses += code.variable_at(i) == variable ? 1 : 0;
    return uses;
}

// Without the bodies of a loop or an `if`.
Range own_tokens(const Code& code, int token) {
    const Statement& statement = code.statement_at(token);
    if (statement.bodies.empty()) return statement.range;
    return {statement.range.first, code.outline.blocks[statement.bodies[0]].inside.first};
}

// People mix up variables that are alike, and the one that they meant is then left with too few uses.
double mix_up_cost(const Code& code, int token, const Variable& written, const Variable& meant) {
    const Range statement = own_tokens(code, token);
    double cost = 7;
    if (meant.uses == 1) cost -= 3;
    if (code.statement_at(written.origin).range == code.statement_at(meant.origin).range) cost -= 1;
    if (written.name[0] == meant.name[0] || written.name.back() == meant.name.back()) cost -= 0.7;
    if (uses_within(code, statement, &written) > 1 && uses_within(code, statement, &meant) == 0) cost -= 1;
    if (written.is_table) cost += written.depth == meant.depth ? -2.5 : 1;
    if (written.carries_answer != meant.carries_answer) cost += 3;
    if (written.is_given && !meant.is_given) cost -= 0.5;
    return cost;
}

// A name that is read where it first appears is a slip of the pen.
bool is_introduced(const Code& code, int token) {
    const Statement& statement = code.statement_at(token);
    const int assignment = code.assignment_in(statement);
    const bool is_read =
        code.dialect.is_script && code.tokens.find(statement.range, "for") == statement.range.last &&
        (statement.controls || statement.bodies.empty()) &&
        (assignment < token || assignment == statement.range.last || code.tokens[token + 1].is("["));
    return code.variable_at(token)->origin == token && !is_read;
}

void add_variable_edits(const Code& code, int token, const Variable& written, Edits& edits) {
    const Range statement = own_tokens(code, token);
    for (const Variable* meant : code.visible_at(token)) {
        if (meant->name == written.name || meant->is_table != written.is_table) continue;
        if (code.tokens[token + 1].is("[") && meant->depth > 0 && meant->depth != written.depth) continue;
        const double cost = mix_up_cost(code, token, written, *meant);
        if (!is_introduced(code, token))
            edits.push_back(
                {{word_change(code, token, meant->name)}, cost, text("{} {}", written.name, meant->name)});
        for (int other = token + 1; other < statement.last; ++other) {
            if (code.variable_at(other) != meant ||
                (written.origin == token ? written.is_table || meant->origin != other
                                         : meant->origin == other))
                continue;
            const bool are_neighbours = other - token <= 3;
            edits.push_back({{word_change(code, token, meant->name), word_change(code, other, written.name)},
                             cost + (are_neighbours ? -0.5 : 1),
                             text("swap {} {}", written.name, meant->name)});
        }
    }
}

// Coordinates come in pairs, declared one after the other, and are mixed up in pairs.
void add_pair_edits(const Code& code, int token, const Variable& written, Edits& edits) {
    constexpr int kReach = 14;
    const std::vector<const Variable*> visible = code.visible_at(token);
    const auto partner = [&](const Variable* first) {
        const auto next = std::find(visible.begin(), visible.end(), first) + 1;
        const bool is_alike = next < visible.end() && !(*next)->is_table && !(*next)->carries_answer;
        return is_alike && !first->is_table && !first->carries_answer ? *next : nullptr;
    };
    int other = token + 1;
    while (other < token + kReach && code.variable_at(other) != partner(&written)) ++other;
    if (partner(&written) == nullptr || other == token + kReach || written.origin == token ||
        partner(&written)->origin == other)
        return;
    for (const Variable* meant : visible) {
        if (meant == &written || partner(meant) == nullptr) continue;
        const bool is_shifted = partner(meant) == &written || partner(&written) == meant;
        edits.push_back(
            {{word_change(code, token, meant->name), word_change(code, other, partner(meant)->name)},
             is_shifted ? 8.0 : 5.5,
             text("pair {} {}", written.name, meant->name)});
        Edit throughout{{}, edits.back().cost};
        const Range statement = own_tokens(code, token);
        for (int i = statement.first; i < statement.last; ++i) {
            if (code.variable_at(i) == &written)
                throughout.changes.push_back(word_change(code, i, meant->name));
            if (code.variable_at(i) == partner(&written))
                throughout.changes.push_back(word_change(code, i, partner(meant)->name));
        }
        if (!throughout.changes.empty()) edits.push_back(std::move(throughout));
    }
}

// A loop that takes the name of an outer variable gets one of its own. One use may have meant the outer.
void add_rename_edits(const Code& code, int token, const Variable& hidden, Edits& edits) {
    const Range loop = code.statement_at(token).range;
    const Range header{loop.first + (code.tokens[loop.first + 1].is("(") ? 2 : 1),
                       own_tokens(code, token).last};
    if (!code.tokens[loop.first].is("for") || loop.holds(hidden.origin) ||
        (!hidden.is_given && !code.statement_at(hidden.origin).controls) ||
        token > code.tokens.find(header, "= := : ; in of"))
        return;
    Edit all{{}, 3};
    for (int i = token; i < loop.last; ++i) {
        if (code.variable_at(i) == &hidden)
            all.changes.push_back(word_change(code, i, std::string(hidden.name) + "2"));
    }
    edits.push_back(all);
    for (long kept = 1; kept < std::ssize(all.changes); ++kept) {
        Edit& all_but_one = edits.emplace_back(all);
        all_but_one.changes.erase(all_but_one.changes.begin() + kept);
    }
}

// Another member that the file takes from the same thing, or a field that it declares and names nowhere else.
void add_member_edits(const Code& code, int token, Edits& edits) {
    const Tokens& tokens = code.tokens;
    Words members;
    for (int i = 0; i < tokens.size(); ++i) {
        const Variable* field = code.variable_at(i);
        const bool is_sibling = tokens[i - 1].is(tokens[token - 1].text) &&
                                tokens[i - 2].is(tokens[token - 2].text) &&
                                tokens[i + 1].is("(") == tokens[token + 1].is("(");
        if (is_sibling || (field != nullptr && field->is_given && field->uses == 1))
            members.emplace(tokens[i].text);
    }
    for (const std::string& meant : members)
        edits.push_back({{word_change(code, token, meant)}, 5, text(". {} {}", tokens[token].text, meant)});
}

void add_call_edits(const Code& code, int token, Edits& edits) {
    for (const std::string& meant : code.own_functions) {
        if (!code.tokens[token].is(meant) && meant != "main")
            edits.push_back({{word_change(code, token, meant)}, 5, "call " + meant});
    }
}

std::optional<double> value_of(const Token& token) {
    double value = 0;
    const bool is_read =
        token.kind == Kind::kNumber &&
        std::from_chars(token.text.data(), std::to_address(token.text.end()), value).ec == std::errc{};
    return is_read ? std::optional(value) : std::nullopt;
}

void add_number_edits(const Code& code, const Clues& clues, Edits& edits) {
    std::set<double> others;
    for (int i = 0; i < code.tokens.size(); ++i) others.insert(value_of(code.tokens[i]).value_or(0));
    for (int i = 0; i < code.tokens.size(); ++i) {
        if (!value_of(code.tokens[i])) continue;
        const double value = *value_of(code.tokens[i]);
        const bool is_real = code.tokens[i].text.find('.') != std::string_view::npos;
        const auto offer = [&](double meant, double cost) {
            std::string word = text("{}", meant);
            if (is_real && word.find_first_of(".e") == std::string::npos) word += ".0";
            if (meant == value || (!is_real && meant != std::floor(meant))) return;
            edits.push_back({{replacement(code, {i, i + 1}, word)}, cost, text("{} {}", value, meant)});
        };
        if (value == std::floor(value)) {
            const double cost = code.tokens[i - 1].opens() && code.tokens[i + 1].is("}") ? 7 : 4.2;
            offer(value + 1, cost);
            offer(value - 1, cost + (value == 0 ? 2 : 0));
        }
        for (const double length : code.list_lengths)
            offer(value > 0 && value < 1 ? 1 / length : length,
                  (value > 2 && value < 2 * length) || (is_real && value > 0) ? 3.5 : 8.5);
        for (const double other : others) offer(other, value > 2 ? 7 : 9);
        if (value == 0 || value == std::floor(value)) offer(value * 2, 7.5);
        if (value < 1 && value > 0) offer(0, 5), offer(value / 2, 7);
        if (value < 2 || value != std::floor(value)) continue;
        for (const long long size : clues.sizes) {
            const double growth = std::log2(static_cast<double>(size) / value);
            if (growth > 0 && value > 8)
                offer(static_cast<double>(size), (clues.crash_line > 0 ? 0 : 4) + growth / 2);
        }
        offer(value * 10, 7);
        offer(value * 100, 7.5);
    }
}

// The name that a type is written for: the next one, or after `new` and in casts the one that is assigned.
std::string_view typed_name(const Code& code, int type) {
    const Statement& statement = code.statement_at(type);
    int at = code.assignment_in(statement);
    if (at < type) {
        for (--at; code.tokens[at].is("]") && code.tokens[at].partner >= 0;) at = code.tokens[at].partner - 1;
        return code.tokens[at].text;
    }
    for (at = type; at < statement.range.last && code.tokens[at].kind != Kind::kWord;) ++at;
    const bool is_argument = code.tokens[type].around > statement.range.first &&
                             code.tokens[code.tokens[type].around - 2].kind == Kind::kType &&
                             statement.bodies.empty();
    if (is_argument) return code.tokens[code.tokens[type].around - 1].text;
    return code.tokens[code.dialect.type_follows_name ? type - 1 : at].text;
}

// One type, those of one statement, and all that the answer passes through.
void add_type_edits(const Code& code, const std::string& meant, double cost, Edits& edits) {
    Edit along_answer{{}, cost + 0.5};
    for (int i = 0; i < code.tokens.size(); ++i) {
        const Token& token = code.tokens[i];
        const std::string_view first_word = token.text.substr(0, token.text.find(' '));
        if (!code.dialect.number_types.contains(first_word) || token.is(meant) ||
            token.is(code.dialect.real_type))
            continue;
        const bool is_boxed = std::isupper(token.text[0]) != 0;
        std::string word = meant;
        if (is_boxed) word[0] = static_cast<char>(std::toupper(word[0]));
        if (token.is(word) || token.is("Double")) continue;
        const bool carries_answer = code.answer_names.contains(typed_name(code, i));
        const bool is_key = code.tokens[i - 1].is("<") && code.tokens[i + 1].is(",");
        if (carries_answer && !is_key) along_answer.changes.push_back(word_change(code, i, word));
        const bool is_index = token.is("int") && !carries_answer;
        const double doubt = is_index && meant == code.dialect.real_type ? 7 : 2;
        edits.push_back(
            {{word_change(code, i, word)}, cost + (carries_answer ? 0 : doubt), is_index ? "" : meant});
    }
    if (along_answer.changes.size() > 1) edits.push_back(std::move(along_answer));
}

}  // namespace

void add_word_edits(const Code& code, const Clues& clues, Edits& edits) {
    for (int i = 0; i < code.tokens.size(); ++i) {
        if (const Variable* written = code.variable_at(i)) {
            add_variable_edits(code, i, *written, edits);
            add_pair_edits(code, i, *written, edits);
            add_rename_edits(code, i, *written, edits);
        } else if (code.tokens[i].kind == Kind::kWord && code.tokens[i - 1].among(". ->") &&
                   code.block_at(i).function >= 0) {
            add_member_edits(code, i, edits);
        } else if (code.own_functions.contains(code.tokens[i].text) && code.tokens[i + 1].is("(") &&
                   !code.tokens[i - 1].is("new") && code.block_at(i).function >= 0) {
            add_call_edits(code, i, edits);
        }
    }
    add_number_edits(code, clues, edits);
    if (code.dialect.real_type.empty()) return;
    add_type_edits(code, code.dialect.real_type, 2.5, edits);
    add_type_edits(code, code.dialect.wide_type, clues.has_wide_input ? 2 : 6, edits);
}

}  // namespace coach
