#include "tools/coach/syntax/reach.h"

#include <map>
#include <optional>
#include <utility>

namespace coach {
namespace {

// Without `self.` and the like.
std::string_view bare_name(const Token& token) {
    return token.text.substr(token.text.find_last_of(".>") + 1);
}

class Reach {
public:
    Reach(const Tokens& tokens, const Outline& outline, const Dialect& dialect, const std::string& entry)
        : tokens_(tokens),
          outline_(outline),
          dialect_(dialect),
          is_program_(entry.empty()),
          entry_(is_program_ ? "main" : entry) {}

    std::vector<Range> rest() {
        sort_out(outline_.blocks[0]);
        // Setting a variable can have an effect, through one of the file's own functions.
        for (const auto& [name, range] : variables_) {
            if (calls_own_function(range))
                reached_.push_back(range);
            else
                definitions_.emplace(name, range);
        }
        for (const std::string_view name : {std::string_view(entry_), {"constructor"}, {"init"}, {"run"}})
            reach(name);
        while (!reached_.empty()) {
            const Range range = reached_.back();
            reached_.pop_back();
            for (int i = range.first; i < range.last; ++i) reach(bare_name(tokens_[i]));
        }
        for (const auto& [name, range] : definitions_) tests_.push_back(range);
        return tests_;
    }

private:
    void reach(std::string_view name) {
        const auto [first, last] = definitions_.equal_range(name);
        for (auto one = first; one != last; ++one) reached_.push_back(one->second);
        definitions_.erase(first, last);
    }

    bool calls_own_function(Range range) const {
        for (int i = range.first; i < range.last; ++i) {
            if (tokens_[i + 1].is("(") && definitions_.contains(bare_name(tokens_[i]))) return true;
        }
        return false;
    }

    const Block* body_of(const Statement& statement) const {
        return statement.bodies.empty() || statement.controls ? nullptr
                                                              : &outline_.blocks[statement.bodies[0]];
    }

    // The token that names what the statement defines, or -1.
    int name_of(const Statement& statement) const {
        const auto [first, last] = statement.range;
        const Block* body = body_of(statement);
        if (tokens_[first].is("#")) return first + 2;
        if (statement.controls || tokens_[first].is("@")) return -1;
        if (body != nullptr && body->role == Role::kTop)
            return tokens_.find(statement.range, "class struct interface record") + 1;
        if (body != nullptr) {
            const bool is_called_at_once = tokens_[body->inside.last + 1].among("( )") && body->braced;
            return is_called_at_once ? -1 : tokens_.find(statement.range, "= (") - 1;
        }
        const int assignment = tokens_.find(statement.range, "=");
        const int name = tokens_.find(statement.range, "= [ ; { ( :") - 1;
        const bool has_several =
            tokens_.find(statement.range, ",") < last || tokens_.find({assignment + 1, last}, "=") < last;
        const bool is_variable =
            (assignment < last || statement.declares) && tokens_[first].kind != Kind::kKeyword;
        return is_variable && !has_several && !tokens_[name - 1].is(".") ? name : -1;
    }

    bool holds_entry(const Block& block) const {
        return std::ranges::any_of(block.statements, [&](int id) {
            const Statement& member = outline_.statements[id];
            const Block* body = body_of(member);
            return body != nullptr &&
                   (body->role == Role::kTop ? holds_entry(*body) : tokens_[name_of(member)].is(entry_));
        });
    }

    // Another class goes whole or not at all, since libraries call its methods by their own names.
    void sort_out(const Block& block) {
        std::optional<int> decorated_from;
        for (const int id : block.statements) {
            const Statement& statement = outline_.statements[id];
            const auto [first, last] = statement.range;
            if (dialect_.indented && tokens_[first].is("@")) {
                decorated_from = decorated_from.value_or(first);
                continue;
            }
            const Range range{std::exchange(decorated_from, std::nullopt).value_or(first), last};
            const Block* body = body_of(statement);
            const Token& name = tokens_[name_of(statement)];
            if (body != nullptr && body->role == Role::kTop && holds_entry(*body)) {
                reached_.push_back({range.first, body->inside.first});
                sort_out(*body);
            } else if (!is_program_ &&
                       (tokens_[first + 1].is("__name__") || dialect_.prints.contains(tokens_[first].text)) &&
                       !statement.declares) {
                tests_.push_back(range);
            } else if (name.kind == Kind::kMark || name.kind == Kind::kKeyword ||
                       name.text.starts_with("__")) {
                reached_.push_back(range);
            } else {
                (body != nullptr || tokens_[first].is("#") ? definitions_ : variables_)
                    .emplace(bare_name(name), range);
            }
        }
    }

    const Tokens& tokens_;
    const Outline& outline_;
    const Dialect& dialect_;
    const bool is_program_;
    const std::string entry_;
    std::multimap<std::string_view, Range> definitions_;  // that have not been reached
    std::multimap<std::string_view, Range> variables_;
    std::vector<Range> reached_;  // whose names have not been followed
    std::vector<Range> tests_;
};

}  // namespace

std::vector<Range> out_of_reach(const Tokens& tokens, const Outline& outline, const Dialect& dialect,
                                const std::string& entry) {
    return Reach(tokens, outline, dialect, entry).rest();
}

}  // namespace coach
