#include "tools/coach/edits/edit.h"

#include <algorithm>

#include "judge/system/text.h"

namespace coach {
namespace {

// Whether the two characters would run together into one token.
bool joins(char left, char right) {
    constexpr std::string_view kOperators = "+-*/<>=!&|";
    return (is_word_character(left) && (is_word_character(right) || (right == '.' && left <= '9'))) ||
           (kOperators.find(left) != kOperators.npos && kOperators.find(right) != kOperators.npos);
}

size_t after_line(const Code& code, int token) {
    return std::min(code.text.find('\n', code.tokens[token].end()), code.text.size() - 1) + 1;
}

const Statement& neighbour(const Code& code, Gap gap) {
    return code.outline
        .statements[gap.block->statements[std::min(gap.index, gap.block->statements.size() - 1)]];
}

}  // namespace

std::string applied(std::string_view text, std::vector<Change> changes, size_t begin, size_t end) {
    std::stable_sort(changes.begin(), changes.end(), [](const Change& a, const Change& b) {
        return std::pair(a.begin, a.end) < std::pair(b.begin, b.end);
    });
    std::string result;
    for (const Change& change : changes) {
        if (change.begin > begin) result += text.substr(begin, change.begin - begin);
        result += change.text;
        begin = change.end;
    }
    if (end > begin) result += text.substr(begin, end - begin);
    return result;
}

Change replacement(const Code& code, Range range, std::string_view text) {
    const Tokens& tokens = code.tokens;
    Range rest = range;
    for (; rest.first < rest.last; ++rest.first) {
        const std::string_view kept = tokens[rest.first].text;
        const std::string_view bare = text.substr(std::min(text.find_first_not_of(" \n"), text.size()));
        if (!bare.starts_with(kept) || (bare.size() > kept.size() && joins(kept.back(), bare[kept.size()])))
            break;
        text = bare.substr(kept.size());
    }
    for (; rest.first < rest.last; --rest.last) {
        const std::string_view kept = tokens[rest.last - 1].text;
        const std::string_view bare = text.substr(0, text.find_last_not_of(" \n") + 1);
        const size_t before = bare.size() - kept.size();
        if (!bare.ends_with(kept) || (before > 0 && joins(bare[before - 1], kept[0]))) break;
        text = bare.substr(0, before);
    }
    Change change{rest.first > range.first ? tokens[rest.first - 1].end() : tokens[range.first].begin,
                  rest.last < range.last ? tokens[rest.last].begin : tokens[range.last - 1].end(),
                  std::string(text), rest};
    if (rest.first == rest.last) {
        change.about =
            rest.first > range.first ? Range{rest.first - 1, rest.first} : Range{rest.first, rest.first + 1};
    } else if (!trim(text).empty()) {  // the user's own spacing stays
        change = {tokens[rest.first].begin, tokens[rest.last - 1].end(), std::string(trim(text)), rest};
    }
    if (!change.text.empty() && change.begin > 0 && joins(code.text[change.begin - 1], change.text[0]))
        change.text.insert(0, " ");
    if (!change.text.empty() && joins(change.text.back(), code.text[change.end])) change.text += ' ';
    change.shown = {change.about};
    return change;
}

Change removal(const Code& code, const Statement& statement) {
    const Block& block = code.outline.blocks[statement.block];
    const auto [first, last] = statement.range;
    Change change{code.tokens[first].begin, code.tokens[last - 1].end(), "", statement.range};
    if (!block.braced && block.owner >= 0 && block.statements.size() == 1) {
        change.text = code.dialect.nothing;
    } else if (!code.tokens[last].starts_line) {
        change.end = code.tokens[last].begin;
    } else if (code.tokens[first].starts_line) {
        change.begin = line_start(code.text, change.begin);
        change.end = after_line(code, last - 1);
    }
    return change;
}

int Gap::token(const Code& code) const { return neighbour(code, *this).range.first; }

int Gap::position(const Code& code) const {
    return index < block->statements.size() ? token(code) : neighbour(code, *this).range.last;
}

double Gap::cost(const Code& code) const {
    double depth = 0;
    for (const Block* at = block; at->role == Role::kLoop || at->role == Role::kBranch; ++depth)
        at = &code.outline.blocks[code.outline.statements[at->owner].block];
    const bool lacks_braces = !code.dialect.indented && !block->braced;
    return std::max(depth - 1, 0.0) + (lacks_braces ? 1.5 : 0);
}

std::vector<Gap> gaps_of(const Code& code) {
    std::vector<Gap> gaps;
    for (const Block& block : code.outline.blocks) {
        const bool is_script = block.owner < 0 && code.dialect.is_script;
        if ((block.role == Role::kTop && !is_script) || block.statements.empty()) continue;
        for (size_t index = 0; index <= block.statements.size(); ++index) {
            const int previous =
                index == 0 ? -1 : code.outline.statements[block.statements[index - 1]].range.first;
            if (!code.tokens[previous].among("return break continue")) gaps.push_back({&block, index});
        }
    }
    return gaps;
}

std::vector<Change> insertion(const Code& code, Gap gap, std::string_view lines) {
    const Tokens& tokens = code.tokens;
    const Range beside = neighbour(code, gap).range;
    const bool goes_last = gap.index == gap.block->statements.size();
    const bool adds_braces = !code.dialect.indented && !gap.block->braced && gap.block->owner >= 0;
    const std::string indent(indent_at(code.text, tokens[beside.first].begin));
    const std::string body = replace_all(lines, "\n", "\n" + indent);
    const bool is_ended = goes_last ? tokens[beside.last - 1].is(";") : body.ends_with(';');
    const std::string on_one_line = code.dialect.line_ends && !is_ended ? "; " : " ";
    const std::string separator = tokens[beside.first].starts_line ? "\n" + indent : on_one_line;
    const int next = goes_last ? beside.last : beside.first;
    Change change{tokens[next].begin, 0, body + separator, beside, {{next - 1, next}}};
    if (next < tokens.size()) change.shown.push_back({next, next + 1});
    const bool takes_lines = goes_last && tokens[next].starts_line && separator[0] == '\n';
    if (goes_last) {
        change.begin = takes_lines ? after_line(code, next - 1) : tokens[next - 1].end();
        change.text = takes_lines ? indent + body + "\n" : separator + body;
    }
    change.end = change.begin;
    change.is_statement = !adds_braces;
    if (!adds_braces) return {change};
    const size_t open = tokens[beside.first - 1].end();
    const size_t close = goes_last ? change.begin : tokens[beside.last - 1].end();
    const std::string brace = takes_lines ? std::string(indent_at(code.text, open)) + "}\n" : " }";
    return {{open, open, " {", beside, {}}, change, {close, close, brace, beside, {}}};
}

}  // namespace coach
