// The edits that the rules describe.
#include <algorithm>

#include "judge/system/process.h"
#include "tools/coach/edits/edit.h"
#include "tools/coach/edits/pattern.h"

namespace coach {
namespace {

// Each way in which the rule's `given` fits, with variables that can be named at the token.
std::vector<Bindings> contexts(const Code& code, const Rule& rule, const Bindings& bound, int token,
                               Range rewritten = {}) {
    stop_if_called_off();
    if (rule.given.empty()) return {bound};
    std::vector<Bindings> all;
    for (const std::string& pattern : rule.given) {
        for (Match& match : find_matches(code, pattern, {0, code.tokens.size()}, bound)) {
            const auto is_usable = [&](const auto& hole) {
                int at = match.range.first;
                while (at < match.range.last && code.tokens[at].text.data() != hole.second.data()) ++at;
                int end = at;
                while (end < match.range.last &&
                       code.tokens[end].text.data() < std::to_address(hole.second.end()))
                    ++end;
                const bool is_used =
                    std::any_of(rule.to.begin(), rule.to.end(), [&](const std::string& form) {
                        return (form + rule.when).find(hole.first) != std::string::npos;
                    });
                return !is_used || code.can_use_at({at, end}, token);
            };
            if (!rewritten.holds(match.range) &&
                std::all_of(match.holes.begin(), match.holes.end(), is_usable) &&
                std::find(all.begin(), all.end(), match.holes) == all.end())
                all.push_back(std::move(match.holes));
        }
    }
    return all;
}

// Whether the range is declared or assigned, so that no other expression can stand there.
bool is_set(const Code& code, Range range) {
    const Variable* first = code.variable_at(range.first);
    return first != nullptr &&
           (first->origin == range.first || code.tokens[range.last].assigns() ||
            code.tokens[range.last].among("++ --") || code.tokens[range.first - 1].among("++ --"));
}

void add_rewrites(const Code& code, const Rule& rule, const std::string& pattern, Edits& edits) {
    for (const Match& match : find_matches(code, pattern, {0, code.tokens.size()})) {
        if (pattern.find_first_of(" ([") == std::string::npos && is_set(code, match.range)) continue;
        for (const Bindings& bound : contexts(code, rule, match.holes, match.range.last - 1, match.range)) {
            const std::string new_line =
                "\n" + std::string(indent_at(code.text, code.tokens[match.range.first].begin));
            for (const std::string& form : rule.to) {
                for (const Filling& filling :
                     fillings(code, replace_all(form, "\n", new_line), bound, match.range.last - 1)) {
                    edits.push_back({{replacement(code, match.range, filling.text)},
                                     rule.cost + filling.cost,
                                     pattern + "\t" + form + "\t" + filling.choices});
                }
            }
        }
    }
}

void add_literal_rewrites(const Code& code, const Rule& rule, const std::string& part, Edits& edits) {
    for (int i = 0; i < code.tokens.size(); ++i) {
        const Token& token = code.tokens[i];
        if (token.kind != Kind::kText || token.text.find(part) == std::string_view::npos) continue;
        for (const std::string& form : rule.to) {
            for (const Filling& filling : fillings(code, form, {}, i)) {
                const std::string text = replace_all(token.text, part, filling.text);
                edits.push_back(
                    {{replacement(code, {i, i + 1}, text)}, rule.cost + filling.cost, filling.text});
            }
        }
    }
}

bool is_gap_of_kind(const Code& code, Gap gap, std::string_view kind) {
    const Block& block = *gap.block;
    const bool is_last = gap.index == block.statements.size();
    const auto starts_with = [&](size_t index, std::string_view words) {
        return index < block.statements.size() &&
               code.tokens[code.outline.statements[block.statements[index]].range.first].among(words);
    };
    if (kind == "loop start") return block.role == Role::kLoop && gap.index == 0;
    if (kind == "loop end") return block.role == Role::kLoop && is_last;
    if (kind == "branch start") return block.role == Role::kBranch && gap.index == 0;
    if (kind == "function start") return block.role == Role::kFunction && gap.index == 0;
    if (kind == "function end") return block.role == Role::kFunction && is_last;
    if (kind == "after declaration")
        return gap.index > 0 && code.outline.statements[block.statements[gap.index - 1]].declares;
    if (kind == "before loop") return starts_with(gap.index, "for while");
    if (kind == "after if") return starts_with(gap.index - 1, "if");
    if (kind == "before return") return block.role == Role::kFunction && starts_with(gap.index, "return");
    if (kind != "in loop") fail("a rule has '{}', which is no kind of gap", kind);
    return block.role == Role::kLoop && !is_last;
}

void add_insertions(const Code& code, const Rule& rule, Gap gap, Edits& edits) {
    for (const Bindings& bound : contexts(code, rule, {}, gap.token(code))) {
        for (std::string form : rule.to) {
            if (!code.dialect.is_script && form.starts_with("return") &&
                !code.returns_value(gap.block->function))
                continue;
            if (!form.ends_with('}')) form += code.dialect.terminator;
            if (!rule.when.empty())
                form = fill(code.dialect.guard, {{"condition", rule.when}, {"statement", form}});
            for (const Filling& filling : fillings(code, form, bound, gap.token(code)))
                edits.push_back(
                    {insertion(code, gap, filling.text), rule.cost + filling.cost + gap.cost(code)});
        }
    }
}

}  // namespace

void add_rule_edits(const Code& code, const Rules& rules, Edits& edits) {
    const std::vector<Gap> gaps = gaps_of(code);
    for (const Rule& rule : rules) {
        for (const std::string& pattern : rule.from) add_rewrites(code, rule, pattern, edits);
        for (const std::string& part : rule.inside) add_literal_rewrites(code, rule, part, edits);
        for (const Gap gap : gaps) {
            const auto is_kind = [&](const std::string& kind) { return is_gap_of_kind(code, gap, kind); };
            if (std::any_of(rule.at.begin(), rule.at.end(), is_kind)) add_insertions(code, rule, gap, edits);
        }
    }
}

}  // namespace coach
