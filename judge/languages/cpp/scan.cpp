#include "judge/languages/cpp/scan.h"

#include <algorithm>

#include "judge/source.h"
#include "judge/text.h"

namespace judge::native {
namespace {

using Tokens = std::vector<std::string_view>;

struct Scope {
    enum Kind { kNamespace, kClass, kBody } kind;
    std::string name = {};     // qualified
    bool is_public = true;     // what is being declared in it
    bool is_reachable = true;  // not itself private to another class
};

// Drops preprocessor lines, and notes the headers in quotes.
Tokens code_tokens(std::string_view code, std::vector<std::string>& local_headers) {
    Tokens kept;
    size_t directive_end = 0;
    for (const std::string_view token : tokenize(code, "//")) {
        const size_t at = token.data() - code.data();
        if (at < directive_end) continue;
        if (token != "#") {
            kept.push_back(token);
            continue;
        }
        directive_end = code.find('\n', at);
        while (directive_end != code.npos && code[directive_end - 1] == '\\') {
            directive_end = code.find('\n', directive_end + 1);
        }
        const Strings parts = split(code.substr(at, directive_end - at), '"');
        if (parts.size() > 1 && trim(parts[0], "# \t") == "include") local_headers.push_back(parts[1]);
    }
    return kept;
}

std::string qualify(const std::string& outer, std::string_view name) {
    return text("{}{}{}", outer, outer.empty() || name.empty() ? "" : "::", name);
}

class Scanner {
public:
    explicit Scanner(std::string_view code)
        : code_(code), tokens_(code_tokens(code, result_.local_headers)) {}

    Scan finish() {
        for (; at_ < tokens_.size(); ++at_) step();
        result_.is_balanced = result_.is_balanced && scopes_.size() == 1;
        return result_;
    }

private:
    std::string_view token(size_t index) const { return index < tokens_.size() ? tokens_[index] : ""; }

    // Where `word` stands in the declaration so far, or the current position.
    size_t find(std::string_view word) const {
        return std::find(&tokens_[declaration_], &tokens_[at_], word) - tokens_.data();
    }
    bool declares(std::string_view word) const { return find(word) < at_; }

    void step() {
        const std::string_view now = token(at_);
        const bool in_body = scopes_.back().kind == Scope::kBody;
        if (now == "{") {
            scopes_.push_back(opened_scope());
        } else if (now == "}") {
            if (scopes_.size() == 1) result_.is_balanced = false;
            if (scopes_.size() > 1) scopes_.pop_back();
        } else if (now == ":" && (token(at_ - 1) == "public" || token(at_ - 1) == "private" ||
                                  token(at_ - 1) == "protected")) {
            scopes_.back().is_public = token(at_ - 1) == "public";
        } else if (now == "template" && token(at_ + 1) == "<" && !in_body) {
            at_ = closing_angle(at_ + 1);
            after_template_ = at_ + 1;
        } else if (now == ";") {
            if (!in_body) note_alias();
        } else {
            if (now == "(" && !in_body) note_function();
            return;
        }
        declaration_ = at_ + 1;
    }

    size_t closer_of(size_t opener, std::string_view closer) const {
        size_t at = opener;
        for (int depth = 1; depth > 0 && at + 1 < tokens_.size();) {
            ++at;
            depth += (token(at) == token(opener)) - (token(at) == closer);
        }
        return at;
    }

    // A "<" may be an operator too, so this goes no further than the declaration's head.
    size_t closing_angle(size_t opener) const {
        size_t at = opener;
        for (int depth = 1;
             depth > 0 && !token(at + 1).empty() && token(at + 1) != "{" && token(at + 1) != ";";) {
            if (token(++at) == "(") at = closer_of(at, ")");
            depth += (token(at) == "<") - (token(at) == ">");
        }
        return at;
    }

    Scope opened_scope() {
        const Scope& outer = scopes_.back();
        if (outer.kind == Scope::kBody || declares("(") || declares("=") || declares("enum"))
            return {Scope::kBody};
        if (token(at_ - 1) == "extern") return {Scope::kNamespace, outer.name};
        if (declares("namespace")) {
            const Tokens name(&tokens_[find("namespace") + 1], &tokens_[at_]);
            return {Scope::kNamespace, qualify(outer.name, join(name, ""))};
        }
        const size_t keyword = std::min(find("class"), find("struct"));
        const bool is_alias = declares("typedef") && keyword + 1 == at_;  // it has no name of its own
        if (keyword + (is_alias ? 0 : 1) >= at_) return {Scope::kBody};
        const size_t name = is_alias ? closer_of(at_, "}") + 1 : keyword + 1;
        return {Scope::kClass, note_class(token(name), is_alias), token(keyword) == "struct",
                outer.is_public && outer.is_reachable};
    }

    void note_alias() {
        if (token(declaration_) == "typedef") note_class(token(at_ - 1), true);
        if (token(declaration_) == "using" && declares("=")) note_class(token(declaration_ + 1), true);
    }

    // It is built on the classes that its declaration names, outside template arguments.
    std::string note_class(std::string_view name, bool is_alias) {
        Class type;
        type.is_alias = is_alias;
        type.is_template = declaration_ == after_template_;
        for (size_t i = declaration_; i < at_; ++i) {
            const auto base = result_.classes.find(std::string(token(i)));
            if (base != result_.classes.end()) {
                type.built_on.insert(base->first);
                type.built_on.insert(base->second.built_on.begin(), base->second.built_on.end());
            }
            if (token(i) == "<") i = closing_angle(i);
        }
        std::string qualified = qualify(scopes_.back().name, name);
        result_.classes[qualified] = type;
        return qualified;
    }

    // At the "(" of "type name(...)" or of "name = [...](...)". Moves on to its ")".
    void note_function() {
        const Scope& scope = scopes_.back();
        const size_t name = token(at_ - 1) == "]" && declares("=") ? find("=") - 1 : at_ - 1;
        const std::string_view before = token(name - 1);
        const bool has_type = name > declaration_ && (is_word(before) || before == ">" || before == ")" ||
                                                      before == "*" || before == "&");
        const bool is_call = name == at_ - 1 && declares("=");
        Function function{token(name), scope.name, scope.kind == Scope::kClass, declares("static"),
                          scope.is_public && scope.is_reachable};
        count_parameters(function);

        const bool is_member = function.is_method && !is_call;
        const size_t after = at_ + (token(at_ + 1) == "const" ? 2 : 1);
        if (function.name == "main" && name == declaration_) {
            result_.untyped_main = function.name.data() - code_.data();
        } else if (is_member && ("::" + scope.name).ends_with(text("::{}", function.name)) && before != "~") {
            std::optional<bool>& needs_arguments = result_.classes[scope.name].needs_arguments;
            needs_arguments = needs_arguments.value_or(true) && function.required > 0;
        } else if (is_member && token(after) == "=") {
            if (token(after + 1) == "0") result_.classes[scope.name].is_abstract = true;
        } else if (is_word(function.name) && has_type && !is_call && !declares("friend")) {
            result_.functions.push_back(function);
        }
    }

    void count_parameters(Function& function) {
        size_t defaults = 0;
        function.parameters = token(at_ + 1) == ")" || token(at_ + 1) == "void" ? 0 : 1;
        for (int depth = 1, angles = 0; depth > 0 && at_ + 1 < tokens_.size();) {
            const std::string_view now = token(++at_);
            depth += (now == "(" || now == "{") - (now == ")" || now == "}");
            angles = std::max(0, angles + (now == "<") - (now == ">"));
            function.parameters += now == "," && depth == 1 && angles == 0;
            defaults += now == "=" && depth == 1;
        }
        function.required = function.parameters - std::min(defaults, function.parameters);
    }

    std::string_view code_;
    Scan result_;
    Tokens tokens_;
    size_t at_ = 0;
    size_t declaration_ = 0;  // where the current one began
    std::optional<size_t> after_template_;
    std::vector<Scope> scopes_{{Scope::kNamespace}};
};

}  // namespace

Scan scan(std::string_view code) { return Scanner(code).finish(); }

}  // namespace judge::native
