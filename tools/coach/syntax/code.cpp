#include "tools/coach/syntax/code.h"

#include <algorithm>
#include <map>

namespace coach {

Span span_in(std::string_view text, size_t begin, size_t end) {
    const size_t length = std::max(std::min(end, text.find('\n', begin)), begin + 1) - begin;
    return {static_cast<int>(std::ranges::count(text.substr(0, begin), '\n')) + 1,
            begin - line_start(text, begin), length};
}

Code::Code(std::string source, const Dialect& language)
    : text(std::move(source)),
      dialect(language),
      tokens(text, language),
      outline(outline_of(tokens, text, language)) {
    for (int i = 0; i < tokens.size(); ++i) levels_.push_back(find_level(i));
    find_variables();
    follow_answer();
    measure_lists();
}

std::string_view Code::text_of(Range range) const {
    const size_t begin = tokens[range.first].begin;
    return std::string_view(text).substr(begin,
                                         range.last > range.first ? tokens[range.last - 1].end() - begin : 0);
}

const Statement& Code::statement_at(int token) const {
    static const Statement kNone{};
    const bool has_one = token >= 0 && token < tokens.size() && outline.statement_of[token] >= 0;
    return has_one ? outline.statements[outline.statement_of[token]] : kNone;
}

Level Code::find_level(int index) const {
    const Token& token = tokens[index];
    if (token.among("&& || and or")) return Level::kTest;
    if (token.kind == Kind::kKeyword) return token.among("new sizeof") ? Level::kOperand : Level::kValue;
    if (token.kind != Kind::kMark) return Level::kOperand;
    if (token.assigns() || token.among(", ; : ? => #")) return Level::kValue;
    // The brackets of a block or a header are no part of an expression.
    const int open = token.closes() ? token.partner : index;
    if (tokens[open].is("(") && tokens[open - 1].among("if for while") && dialect.bracketed_conditions)
        return Level::kValue;
    if (tokens[open].is("{") &&
        outline.statement_of[open] != outline.statement_of[std::min(open + 1, tokens.size() - 1)])
        return Level::kValue;
    if (!tokens[index - 1].ends_operand() || tokens[index - 1].kind == Kind::kType) return Level::kOperand;
    if (token.among("< <= > >= == != === !== << >> & | ^ ??")) return Level::kSum;
    if (token.among("+ -")) return Level::kProduct;
    return token.among("* / // % **") ? Level::kTerm : Level::kOperand;
}

bool Code::starts_expression(int first, Level level) const {
    const bool is_after_break =
        first == statement_at(first).range.first || tokens[first - 1].opens() || level_of(first - 1) <= level;
    return is_after_break && (tokens[first].kind != Kind::kType || tokens[first + 1].is("("));
}

int Code::expression_end(int first, Level level) const {
    const Range statement = statement_at(first).range;
    int at = first;
    while (at < statement.last && level_of(at) > level && !tokens[at].closes()) at = tokens.after(at);
    return at;
}

int Code::assignment_in(const Statement& statement) const {
    int at = statement.controls ? statement.range.last : statement.range.first;
    while (at < statement.range.last && !tokens[at].assigns()) at = tokens.after(at);
    return std::min(at, statement.range.last);
}

int Code::name_of(const Block& function) const {
    const Statement& owner = outline.statements[function.owner];
    const int assignment = assignment_in(owner);
    return (assignment < function.inside.first ? assignment : tokens.find(owner.range, "(")) - 1;
}

bool Code::returns_value(int function) const {
    return std::any_of(outline.statements.begin(), outline.statements.end(), [&](const Statement& statement) {
        const auto [first, last] = statement.range;
        return outline.blocks[statement.block].function == function && tokens[first].is("return") &&
               first + 1 < last && !tokens[first + 1].is(";");
    });
}

const Variable* Code::variable_at(int token) const {
    return token < 0 || token >= tokens.size() || variable_of_[token] < 0 ? nullptr
                                                                          : &variables_[variable_of_[token]];
}

std::vector<const Variable*> Code::visible_at(int token) const {
    std::vector<const Variable*> visible;
    for (const Variable& variable : variables_) {
        if (variable.scope.holds(token) && !variable.name.starts_with('_')) visible.push_back(&variable);
    }
    return visible;
}

bool Code::can_use_at(Range range, int token) const {
    for (int i = range.first; i < range.last; ++i) {
        const Variable* used = variable_at(i);
        if (used == nullptr || (range.holds(used->origin) && range.last > range.first + 1)) continue;
        const auto stands_in = [&](const Variable& other) {
            return other.name == used->name && other.scope.holds(token);
        };
        if (std::none_of(variables_.begin(), variables_.end(), stands_in)) return false;
    }
    return true;
}

void Code::measure_lists() {
    constexpr int kShortest = 4;
    std::map<int, int> commas;
    for (int i = 0; i < tokens.size(); ++i) {
        const int open = tokens[i].around;
        const bool is_call = tokens[open].is("(") && tokens[open - 1].kind == Kind::kWord;
        if (tokens[i].is(",") && !tokens[i + 1].closes() && !is_call && level_of(open) != Level::kValue)
            ++commas[open];
    }
    for (const auto& [open, count] : commas) {
        if (count + 1 >= kShortest) list_lengths.insert(count + 1);
    }
}

}  // namespace coach
