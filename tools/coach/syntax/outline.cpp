#include "tools/coach/syntax/outline.h"

#include <algorithm>

namespace coach {
namespace {

class Parser {
public:
    Parser(const Tokens& tokens, std::string_view text, const Dialect& dialect)
        : tokens_(tokens), text_(text), dialect_(dialect) {}

    Outline parse() {
        outline_.statement_of.resize(tokens_.size(), -1);
        add_block(Role::kTop, -1, {0, tokens_.size()}, false);
        return std::move(outline_);
    }

private:
    // Reads the statements in a range, or only the first. Gives their end.
    int add_block(Role role, int owner, Range inside, bool braced, bool only_one = false) {
        const int id = static_cast<int>(outline_.blocks.size());
        int function = role == Role::kFunction ? id : -1;
        if (role == Role::kLoop || role == Role::kBranch)
            function = outline_.blocks[outline_.statements[owner].block].function;
        outline_.blocks.push_back({role, owner, function, inside, braced});
        if (owner >= 0) outline_.statements[owner].bodies.push_back(id);
        int at = inside.first;
        while (at < inside.last && (!only_one || at == inside.first)) {
            if (!dialect_.indented && tokens_[at].among("public private protected case default")) {
                const int colon = tokens_.find({at, inside.last}, ": ; { (");
                if (tokens_[colon].is(":")) at = colon + 1;
            }
            if (at < inside.last) at = add_statement(id, {at, inside.last});
        }
        outline_.blocks[id].inside.last = at;
        return at;
    }

    int add_statement(int block, Range rest) {
        const int id = static_cast<int>(outline_.statements.size());
        outline_.statements.push_back({rest, block});
        outline_.blocks[block].statements.push_back(id);
        const int end = dialect_.indented ? read_indented(id, rest) : read_braced(id, rest);
        Statement& statement = outline_.statements[id];
        statement.range.last = std::clamp(end, rest.first + 1, rest.last);
        statement.declares = !statement.controls && is_declaration(statement.range);
        for (int i = rest.first; i < statement.range.last; ++i) {
            if (outline_.statement_of[i] < 0) outline_.statement_of[i] = id;
        }
        return statement.range.last;
    }

    bool is_declaration(Range range) const {
        int at = range.first;
        while (tokens_[at + 1].among(":: .")) at += 2;
        if (tokens_[at].kind == Kind::kType || tokens_.find(range, ":=") < range.last) return true;
        if (dialect_.line_ends || tokens_[at].kind != Kind::kWord) return false;
        const bool is_array = tokens_[at + 1].is("[") && tokens_[at + 2].is("]");
        return is_array || tokens_[at + (tokens_[at + 1].among("* ** &") ? 2 : 1)].kind == Kind::kWord;
    }

    int line_end(Range rest) const {
        int at = tokens_.after(rest.first);
        while (at < rest.last && !tokens_[at].starts_line) at = tokens_.after(at);
        return std::min(at, rest.last);
    }

    int read_indented(int id, Range rest) {
        const auto depth = [&](int token) { return indent_at(text_, tokens_[token].begin).size(); };
        if (!tokens_[rest.first].among("if for while def class try with"))
            return std::min(tokens_.find({rest.first, line_end(rest)}, ";") + 1, line_end(rest));
        outline_.statements[id].controls = !tokens_[rest.first].among("def class");
        int at = rest.first;
        do {
            int end = line_end({at, rest.last});
            const int colon = tokens_.find({at, end}, ":");
            while (end < rest.last && depth(end) > depth(rest.first)) end = line_end({end, rest.last});
            add_block(role_of(at), id, {std::min(colon + 1, end), end}, false);
            at = end;
        } while (at < rest.last && tokens_[at].among("elif else except finally"));
        return at;
    }

    Role role_of(int head) const {
        if (tokens_[head].is("def")) return Role::kFunction;
        if (tokens_[head].is("class")) return Role::kTop;
        const bool is_loop = tokens_[head].among("for while do") || tokens_[head].kind == Kind::kWord;
        return is_loop ? Role::kLoop : Role::kBranch;
    }

    // Contest code hides loops in macros: `rep(i, n) ...`.
    bool is_macro_loop(int id, int at) const {
        const Token& next = tokens_[tokens_.after(at + 1)];
        return !dialect_.line_ends && outline_.blocks[outline_.statements[id].block].function >= 0 &&
               tokens_[at].kind == Kind::kWord && tokens_[at + 1].is("(") &&
               (next.is("{") || next.kind != Kind::kMark);
    }

    int read_braced(int id, Range rest) {
        int at = rest.first;
        if (tokens_[at].is("#")) return line_end(rest);
        if (!tokens_[at].among("if for while do switch try {") && !is_macro_loop(id, at))
            return read_plain(id, rest);
        outline_.statements[id].controls = true;
        do {
            const int body = body_after(at, rest.last);
            at = tokens_[body].is("{") ? add_braces(role_of(at), id, body)
                                       : add_block(role_of(at), id, {body, rest.last}, false, true);
        } while (at < rest.last &&
                 tokens_[at].among(tokens_[rest.first].is("if") ? "else" : "catch finally") &&
                 (tokens_[rest.first].is("try") || outline_.statements[id].bodies.size() == 1));
        return tokens_[rest.first].is("do") ? read_plain(id, {at, rest.last}) : at;
    }

    int body_after(int head, int last) const {
        if (tokens_[head].is("{")) return head;
        if (tokens_[head].among("else do try finally")) return head + 1;
        if (dialect_.bracketed_conditions)
            return std::min(tokens_.after(tokens_.find({head, last}, "(")), last);
        int brace = tokens_.find({head, last}, "{");
        if (tokens_[tokens_.after(brace)].is("{")) brace = tokens_.after(brace);  // that one was a literal
        return std::min(brace, last);
    }

    int add_braces(Role role, int owner, int open) {
        add_block(role, owner, {open + 1, tokens_.after(open) - 1}, true);
        return tokens_.after(open);
    }

    // A function's brace follows its parameters, with at most a result type and qualifiers between.
    bool opens_function(int brace, int first) const {
        if (tokens_[brace - 1].among("=> ->")) return true;
        int at = brace - 1;
        while (at > first && !tokens_[at].is(")") && !tokens_[at].is("new") &&
               (tokens_[at].kind != Kind::kMark || tokens_[at].among("-> :: * & [ ]")))
            --at;
        const bool is_literal =
            tokens_[tokens_[at].partner - 1].among("= , ( { ? : return");  // as in `= (Pair){1, 2}`
        return tokens_[at].is(")") && !is_literal;
    }

    int read_plain(int id, Range rest) {
        const int outside = tokens_[rest.first].around;
        bool is_definition = true;
        bool is_class = false;
        for (int at = rest.first; at < rest.last; ++at) {
            const Token& token = tokens_[at];
            if (token.around == outside) {
                if (token.is(";")) return at + 1;
                if (dialect_.line_ends && at > rest.first && !token.closes() && tokens_.breaks_before(at))
                    return at;
                is_definition &= !token.assigns() && !token.is("return");
                is_class = (is_class || token.among("class struct namespace interface record")) &&
                           (is_definition || dialect_.line_ends);
            }
            if (!token.is("{")) continue;
            const bool is_function = opens_function(at, rest.first);
            if (!is_function && !is_class && !tokens_[at - 1].is("static")) continue;
            at = add_braces(is_function || !is_class ? Role::kFunction : Role::kTop, id, at) - 1;
            if (is_definition && token.around == outside) return at + (tokens_[at + 1].is(";") ? 2 : 1);
        }
        return rest.last;
    }

    const Tokens& tokens_;
    std::string_view text_;
    const Dialect& dialect_;
    Outline outline_;
};

}  // namespace

Outline outline_of(const Tokens& tokens, std::string_view text, const Dialect& dialect) {
    return Parser(tokens, text, dialect).parse();
}

size_t line_start(std::string_view text, size_t offset) {
    return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

std::string_view indent_at(std::string_view text, size_t offset) {
    const std::string_view line = text.substr(line_start(text, offset));
    return line.substr(0, line.find_first_not_of(" \t"));
}

}  // namespace coach
