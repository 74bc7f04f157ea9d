#include "tools/coach/syntax/tokens.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace coach {
namespace {

constexpr std::string_view kLongMarks =
    "=== !== <<= >>= //= ... == != <= >= && || ++ -- += -= *= /= %= |= &= ^= << >> -> => :: := ** // ?? ?.";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

size_t length_through(std::string_view rest, std::string_view closer, size_t from) {
    const size_t at = rest.find(closer, from);
    return at == std::string_view::npos ? rest.size() : at + closer.size();
}

// Of white space, a comment, or a directive other than #define.
size_t blank_length(std::string_view rest, const Dialect& dialect) {
    if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) return 1;
    if (rest.starts_with("\\\n")) return 2;
    if (dialect.comment == "//" && rest.starts_with("/*")) return length_through(rest, "*/", 2);
    const bool is_directive = rest[0] == '#' && !rest.starts_with("#define");
    return is_directive || rest.starts_with(dialect.comment) ? std::min(rest.find('\n'), rest.size()) : 0;
}

size_t literal_length(std::string_view rest) {
    if (rest.starts_with(R"(""")") || rest.starts_with("'''"))
        return length_through(rest, rest.substr(0, 3), 3);
    size_t at = 1;
    while (at < rest.size() && rest[at] != rest[0] && (rest[at] != '\n' || rest[0] == '`'))
        at += rest[at] == '\\' ? 2 : 1;
    return std::min(at + 1, rest.size());
}

size_t number_length(std::string_view rest) {
    size_t at = 1;
    for (; at < rest.size(); ++at) {
        const bool is_sign = (rest[at] == '-' || rest[at] == '+') && (rest[at - 1] | ' ') == 'e';
        if (!is_word_character(rest[at]) && rest[at] != '.' && rest[at] != '\'' && !is_sign) break;
    }
    return at;
}

Token read_token(std::string_view rest, const Dialect& dialect) {
    if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1])))
        return {rest.substr(0, number_length(rest)), Kind::kNumber};
    size_t length = 0;
    for (const std::string_view owner : {"self.", "this.", "this->"}) {
        if (rest.starts_with(owner)) length = owner.size();
    }
    while (length < rest.size() && is_word_character(rest[length])) ++length;
    if (length <= 1 && length < rest.size() && std::string_view("\"'`").find(rest[length]) != rest.npos)
        return {rest.substr(0, length + literal_length(rest.substr(length))), Kind::kText};
    if (length > 0) {
        const std::string_view word = rest.substr(0, length);
        if (dialect.types.contains(word) || dialect.number_types.contains(word)) return {word, Kind::kType};
        return {word, dialect.keywords.contains(word) ? Kind::kKeyword : Kind::kWord};
    }
    for (length = 3; length > 1 && !Token{rest.substr(0, length)}.among(kLongMarks);) --length;
    return {rest.substr(0, length)};
}

}  // namespace

bool is_word_character(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || (c & 0x80) != 0;
}

bool Token::among(std::string_view spaced_list) const {
    if (text.empty() || text.find(' ') != text.npos) return false;
    for (size_t at = spaced_list.find(text); at != text.npos; at = spaced_list.find(text, at + 1)) {
        const size_t after = at + text.size();
        if ((at == 0 || spaced_list[at - 1] == ' ') &&
            (after == spaced_list.size() || spaced_list[after] == ' '))
            return true;
    }
    return false;
}

bool Token::ends_operand() const {
    return kind == Kind::kMark ? closes() || is("++") || is("--") : kind != Kind::kKeyword;
}

Tokens::Tokens(std::string_view text, const Dialect& dialect) {
    bool starts_line = true;
    for (size_t at = 0; at < text.size();) {
        if (const size_t blank = blank_length(text.substr(at), dialect); blank > 0) {
            starts_line |= text[at] == '\n';
            at += blank;
            continue;
        }
        Token token = read_token(text.substr(at), dialect);
        token.begin = at;
        token.starts_line = std::exchange(starts_line, false);
        at = token.end();
        add(text, token, dialect);
    }
    none_.begin = text.size();
    pair_brackets();
    for (int i = 1; i < size() && !dialect.line_ends; ++i) {
        if (tokens_[i].among("& *") && tokens_[i - 1].kind == Kind::kType) tokens_[i].kind = Kind::kType;
        if (tokens_[i].is("<") && tokens_[i].kind == Kind::kMark) mark_type_arguments(i);
    }
}

void Tokens::add(std::string_view text, Token token, const Dialect& dialect) {
    const Token& last = (*this)[size() - 1];
    const bool continues_type = !token.starts_line && dialect.number_types.contains(token.text) &&
                                last.kind == Kind::kType &&
                                dialect.number_types.contains(last.text.substr(0, last.text.find(' ')));
    if (continues_type) {
        tokens_.back().text = text.substr(last.begin, token.end() - last.begin);
    } else {
        tokens_.push_back(token);
    }
}

void Tokens::pair_brackets() {
    int open = -1;
    for (int i = 0; i < size(); ++i) {
        if (tokens_[i].closes() && open >= 0) {
            tokens_[open].partner = i;
            tokens_[i].partner = open;
            open = tokens_[open].around;
        }
        tokens_[i].around = open;
        if (tokens_[i].opens()) open = i;
    }
}

// A comparison is never closed by `>` with only names and commas between.
void Tokens::mark_type_arguments(int open) {
    if (tokens_[open - 1].kind != Kind::kWord && tokens_[open - 1].kind != Kind::kType) return;
    int depth = 0;
    for (int i = open; i < size(); ++i) {
        const Token& token = tokens_[i];
        depth += token.is("<") ? 1 : token.is(">") ? -1 : token.is(">>") ? -2 : 0;
        const bool is_inner_close = token.closes() && token.partner > open;
        if (token.kind == Kind::kMark && !token.among("< > >> , :: * & ? . ( [") && !is_inner_close) return;
        if (depth > 0) continue;
        if (token.around != tokens_[open].around) return;
        for (int part = open - 1; part <= i; ++part) {
            if (tokens_[part].kind != Kind::kNumber) tokens_[part].kind = Kind::kType;
        }
        return;
    }
}

int Tokens::find(Range range, std::string_view spaced_list) const {
    int at = range.first;
    while (at < range.last && !(*this)[at].among(spaced_list)) at = after(at);
    return std::min(at, range.last);
}

bool Tokens::breaks_before(int index) const {
    const Token& previous = (*this)[index - 1];
    const Token& next = (*this)[index];
    return next.starts_line && (previous.ends_operand() || previous.among("return break continue")) &&
           (next.kind != Kind::kMark || next.among("[ ++ -- }"));
}

}  // namespace coach
