#include "tools/coach/search/switched.h"

#include <algorithm>
#include <map>

#include "judge/system/text.h"

namespace coach {
namespace {

// A part of the text that can be chosen at run time.
struct Region {
    enum Form { kBody, kBefore, kAfter, kStatements, kCondition, kNumber };
    Range range;
    Form form;
    std::string_view type = {};  // of a number

    bool only_adds() const { return form == kBefore || form == kAfter; }

    // Outer ones first.
    bool operator<(const Region& other) const {
        return std::tuple(range.first, other.range.last, form) <
               std::tuple(other.range.first, range.last, other.form);
    }
};

std::optional<Region> condition_around(const Code& code, const Statement& statement, Range about) {
    const Tokens& tokens = code.tokens;
    const int head = statement.range.first;
    if (!tokens[head].among("if while for") || statement.bodies.empty()) return std::nullopt;
    Range range{head + 1, code.outline.blocks[statement.bodies[0]].inside.first - 1};
    if (code.dialect.bracketed_conditions) range = {head + 2, tokens[head + 1].partner};
    if (const int semicolon = tokens.find(range, ";"); semicolon < range.last)
        range = {semicolon + 1, tokens.find({semicolon + 1, range.last}, ";")};
    if (!range.holds(about) || tokens.find(range, ": := = range") < range.last) return std::nullopt;
    return Region{range, Region::kCondition};
}

// The value in `int name = value`.
std::optional<Region> number_around(const Code& code, const Statement& statement, Range about) {
    const Tokens& tokens = code.tokens;
    const int type = statement.range.first + (tokens[statement.range.first].is("for") ? 2 : 0);
    if (!code.dialect.number_types.contains(tokens[type].text)) return std::nullopt;
    for (int name = type + 1; tokens[name + 1].is("=") && !tokens[name + 2].is("{");) {
        const Range value{name + 2, tokens.find({name, statement.range.last}, ", ;")};
        if (value.holds(about)) return Region{value, Region::kNumber, tokens[type].text};
        if (!tokens[value.last].is(",")) break;
        name = value.last + 1;
    }
    return std::nullopt;
}

// Java wants to see a variable set on every path, so its declaration is copied with what sets it.
const Statement& with_declaration(const Code& code, const Statement& statement) {
    const Statement* widest = &statement;
    for (int i = statement.range.first; i < statement.range.last && code.dialect.checks_assignment; ++i) {
        const Variable* set = code.tokens[i + 1].is("=") ? code.variable_at(i) : nullptr;
        if (set != nullptr && !set->is_given && code.tokens[set->origin + 1].among(", ;") &&
            set->origin < widest->range.first)
            widest = &code.statement_at(set->origin);
    }
    return *widest;
}

// The variants of a function share its stack frame, which one huge array would make too large for all.
bool makes_huge_array(const Code& code, const Change& change) {
    constexpr long kDigits = 4;
    const bool is_bound = code.tokens[code.tokens[change.about.first].around].is("[") &&
                          code.statement_at(change.about.first).declares;
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    return is_bound && std::count_if(change.text.begin(), change.text.end(), is_digit) >= kDigits;
}

// A lambda without a result type takes that from its returns, so it is copied whole when one of them changes.
const Block* changed_lambda(const Code& code, const Statement& statement, const Change& change) {
    const Block& function = code.outline.blocks[code.outline.blocks[statement.block].function];
    const bool is_nested = code.outline.blocks[code.outline.statements[function.owner].block].function >= 0;
    const bool changes_return =
        code.tokens[statement.range.first].is("return") || change.text.find("return") != std::string::npos;
    return is_nested && changes_return && code.tokens[function.inside.first - 2].among(") ->") ? &function
                                                                                               : nullptr;
}

std::optional<Region> region_of(const Code& code, const Change& change) {
    if (makes_huge_array(code, change)) return std::nullopt;
    const Statement* statement = &code.statement_at(change.about.first);
    while (!statement->range.holds(change.about) && code.outline.blocks[statement->block].owner >= 0)
        statement = &code.outline.statements[code.outline.blocks[statement->block].owner];
    if (code.outline.blocks[statement->block].function < 0) return std::nullopt;
    if (const Block* lambda = changed_lambda(code, *statement, change)) {
        const Range owner = code.outline.statements[lambda->owner].range;
        return region_of(code, {0, 0, "", owner});
    }
    if (change.is_statement && !change.declares) {
        if (change.begin <= code.tokens[change.about.first].begin)
            return Region{change.about, Region::kBefore};
        if (!statement->declares) return Region{change.about, Region::kAfter};
    }
    if (const auto condition = condition_around(code, *statement, change.about)) return condition;
    if (const auto number = number_around(code, *statement, change.about)) return number;
    // What is declared must be seen by the rest of its block.
    statement = &with_declaration(code, *statement);
    const bool declares = statement->declares || change.declares;
    const int last = declares ? code.outline.blocks[statement->block].inside.last : statement->range.last;
    return Region{{statement->range.first, last}, Region::kStatements};
}

std::string on_one_line(const std::string& text, const Dialect& dialect) {
    const Tokens tokens(text, dialect);
    std::string line;
    for (int i = 0; i < tokens.size(); ++i) {
        if (i > 0 && tokens[i].begin > tokens[i - 1].end())
            line += dialect.line_ends && tokens.breaks_before(i) ? "; " : " ";
        line += tokens[i].text;
    }
    return line;
}

// The edit's changes, by the outermost of their regions. Empty when one of them has none.
std::map<Region, std::vector<Change>> pieces_of(const Code& code, const Edit& edit) {
    std::multimap<Region, const Change*> all;
    for (const Change& change : edit.changes) {
        const std::optional<Region> region = region_of(code, change);
        if (!region) return {};
        all.emplace(*region, &change);
    }
    std::map<Region, std::vector<Change>> pieces;
    const Region* outer = nullptr;
    for (const auto& [region, change] : all) {
        const bool is_inner = outer != nullptr && outer->range.holds(region.range);
        pieces[is_inner ? *outer : region].push_back(*change);
        if (!is_inner && !region.only_adds()) outer = &region;
    }
    return pieces;
}

// What stands in for the region, or is added to it.
std::string text_of(const Code& code, const Region& region, const std::vector<Change>& changes) {
    if (region.only_adds()) return changes[0].text;
    return applied(code.text, changes, code.tokens[region.range.first].begin,
                   code.tokens[region.range.last - 1].end());
}

class Writer {
public:
    Writer(const Code& code, const std::vector<const Edit*>& variants, size_t number) : code_(code) {
        for (const Edit* edit : variants) {
            for (const auto& [region, changes] : pieces_of(code, *edit)) {
                regions_[region].emplace(number, on_one_line(text_of(code, region, changes), code.dialect));
            }
            ++number;
        }
        for (const Block& block : code.outline.blocks) {
            if (block.role == Role::kFunction && code.returns_value(block.function) &&
                !code.tokens[code.name_of(block)].is("main"))
                regions_[{block.inside, Region::kBody}];
        }
        next_ = regions_.begin();
    }

    std::string write(size_t begin, size_t end) {
        std::string text;
        while (next_ != regions_.end() && begin_of(next_->first) < end) {
            const auto& [region, variants] = *next_++;
            if (begin_of(region) < begin) continue;
            text += code_.text.substr(begin, begin_of(region) - begin);
            begin = end_of(region);
            text += choice(region, variants, write(begin_of(region), begin));
        }
        return text + code_.text.substr(begin, end - std::min(begin, end));
    }

private:
    using Variants = std::map<size_t, std::string>;

    size_t begin_of(const Region& region) const { return code_.tokens[region.range.first].begin; }
    size_t end_of(const Region& region) const { return code_.tokens[region.range.last - 1].end(); }

    // Whether one of these is running: a test for each run of numbers.
    std::string any_of(const Variants& variants) const {
        Strings tests;
        for (auto first = variants.begin(); first != variants.end();) {
            size_t last = first->first;
            while (variants.contains(last + 1)) ++last;
            tests.push_back(text("{0} >= {1} && {0} <= {2}", code_.dialect.selector, first->first, last));
            first = variants.upper_bound(last);
        }
        return text("{}({})", code_.dialect.tick, join(tests, " || "));
    }

    std::string choice(const Region& region, const Variants& variants, const std::string& original) const {
        if (region.form == Region::kBody) return fill(code_.dialect.body, {{"code", original}});
        std::string lines = "\n";
        for (const auto& [number, code] : variants) {
            const std::string is = text("{} == {}", code_.dialect.selector, number);
            lines += text("/*{}*/", number);
            if (region.form <= Region::kStatements) lines += text("if ({}) {{ {} }}\n", is, code);
            if (region.form == Region::kCondition) lines += text("{} && ({}) ||\n", is, code);
            if (region.form == Region::kNumber) lines += text("{} ? ({})({}) :\n", is, region.type, code);
        }
        const std::string chosen = any_of(variants);
        if (region.form == Region::kBefore) return text("if ({}) {{{}}}\n{}", chosen, lines, original);
        if (region.form == Region::kAfter)  // under an `if`, so that Java takes what follows to be reachable
            return text("if (1 > 0) {{ {} }}\nif ({}) {{{}}}", original, chosen, lines);
        if (region.form == Region::kStatements)
            return text("{{ if ({}) {{{}}} else {{ {} }} }}", chosen, lines, original);
        if (region.form == Region::kCondition)
            return text("({0} && ({1}0 > 1) || !({0}) && ({2}))", chosen, lines, original);
        return text("({0} ? ({1}({2})0) : ({2})({3}))", chosen, lines, region.type, original);
    }

    const Code& code_;
    std::map<Region, Variants> regions_;
    std::map<Region, Variants>::const_iterator next_;
};

}  // namespace

std::optional<size_t> switched_size(const Code& code, const Edit& edit) {
    if (code.dialect.selector.empty()) return std::nullopt;
    const auto pieces = pieces_of(code, edit);
    size_t size = 0;
    for (const auto& [region, changes] : pieces) {
        const std::string text = text_of(code, region, changes);
        size += text.size() - std::count(text.begin(), text.end(), ' ');
    }
    return pieces.empty() ? std::nullopt : std::optional(size);
}

std::string switched_text(const Code& code, const std::vector<const Edit*>& variants, size_t first_number) {
    return Writer(code, variants, first_number).write(0, code.text.size());
}

}  // namespace coach
