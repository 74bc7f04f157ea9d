#include "tools/coach/tracing/meter.h"

#include "tools/coach/tracing/trace.h"

namespace coach {
namespace {

constexpr double kMeteredSlowdown = 10;
constexpr std::string_view kMeterMark = "\n#meter ";

// Below the imports, and what must stand first, such as "use strict".
Change meter_itself(const Code& code) {
    int first = 0;
    for (const int id : code.outline.blocks[0].statements) {
        first = code.outline.statements[id].range.first;
        if (!code.tokens[first].among("import from package") && code.tokens[first].kind != Kind::kText) break;
    }
    return {code.tokens[first].begin, code.tokens[first].begin, code.dialect.meter, {}};
}

// The ends of the arrows of functions that have no braces, and so no place for a statement.
std::vector<size_t> bare_arrows(const Code& code) {
    std::vector<size_t> ends;
    for (int i = 0; i < code.tokens.size(); ++i) {
        if (code.tokens[i].is(code.dialect.arrow) && !code.tokens[i + 1].is("{"))
            ends.push_back(code.tokens[i].end());
    }
    return ends;
}

std::string metered_text(const Code& code) {
    std::vector<Change> changes{meter_itself(code)};
    for (const Block& block : code.outline.blocks) {
        const bool repeats = block.role == Role::kLoop || block.role == Role::kFunction;
        if (repeats && !block.statements.empty() && !code.dialect.count.empty())
            std::ranges::copy(insertion(code, {&block, 0}, code.dialect.count), std::back_inserter(changes));
    }
    for (const size_t end : bare_arrows(code))
        changes.push_back({end, end, code.dialect.count_after_arrow, {}});
    return applied(code.text, changes);
}

}  // namespace

MeteredCopy::MeteredCopy(const TestSuite& suite, const Source& source, const ChosenSolution& chosen) {
    const std::optional<Dialect> dialect = load_dialect(suite.kit, *source.language);
    const auto code = traceable_code(source, dialect);
    if (!code || code->dialect.meter.empty()) return;
    sees_every_step_ = bare_arrows(*code).empty() || !code->dialect.count_after_arrow.empty();

    Solution unread{&suite.problem, {.built_as = {"fast"}}, chosen.solution.limits};
    unread.limits.cpu_seconds *= kMeteredSlowdown;
    const std::string entry = chosen.solution.program.built_as.as_program ? "main" : chosen.offer.full_name();
    // The meter's own functions may move this one in the driver's list.
    const ChosenSolution copy =
        choose(suite.kit, source.edited(metered_text(*code)), unread, Cases(suite.problem.arity()), entry)
            .at(0);
    if (copy.fault) return;
    solution_ = copy.solution;
    solution_->order = chosen.solution.order;
    solution_->show_prints = true;
}

std::optional<Usage> MeteredCopy::run(const Cases& one) const {
    if (!solution_) return std::nullopt;
    const Outcome outcome = judge::run(*solution_, one);
    Usage used;
    double byte_steps = 0;
    for (size_t at = 0; (at = outcome.prints.find(kMeterMark, at)) != std::string::npos;) {
        at += kMeterMark.size();
        char* rest = nullptr;
        const double earlier = std::exchange(used.steps, std::strtod(&outcome.prints[at], &rest));
        used.bytes = std::strtod(rest, nullptr);
        byte_steps += used.bytes * (used.steps - earlier);
    }
    if (outcome.fault || used.steps == 0) return std::nullopt;
    return Usage{sees_every_step_ ? used.steps : 0, used.bytes, byte_steps / used.steps};
}

}  // namespace coach
