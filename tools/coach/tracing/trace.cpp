#include "tools/coach/tracing/trace.h"

#include "judge/system/confinement.h"

namespace coach {
namespace {

constexpr size_t kLongestTracedText = 32 << 10;
constexpr double kTraceSeconds = 0.2;  // the judge allows three times that to a case that prints
constexpr std::string_view kTraceMark = "\n#trace ";

std::string traced_text(const Code& code, const std::vector<Site>& sites) {
    std::vector<Change> changes;
    for (size_t id = 0; id < sites.size(); ++id) {
        Strings statements;
        for (const std::string& value : sites[id].values.empty() ? Strings{"1"} : sites[id].values)
            statements.push_back(fill(code.dialect.trace, {{"site", text("{}", id)}, {"value", value}}));
        std::ranges::copy(insertion(code, sites[id].gap, join(statements, "; ") + code.dialect.terminator),
                          std::back_inserter(changes));
    }
    return applied(code.text, changes);
}

}  // namespace

Cases Subject::example_with(size_t parameter, int64_t steps) const {
    Cases one(suite.problem.arity());
    if (suite.problem.examples.empty()) return one;
    Values input = suite.problem.examples[0];
    input[parameter] = suite.problem.parameters[parameter].min + steps;
    if (suite.problem.range_complaint(input).empty()) one.add(input);
    return one;
}

std::unique_ptr<const Code> traceable_code(const Source& source, const std::optional<Dialect>& dialect) {
    if (!dialect || dialect->trace.empty() || source.text.size() > kLongestTracedText ||
        !Confinement::missing().empty())
        return nullptr;
    return std::make_unique<Code>(source.text + "\n", *dialect);
}

Gap gap_before(const Code& code, const Statement& statement) {
    const Block& block = code.outline.blocks[statement.block];
    const auto place = std::ranges::find(block.statements, &statement - code.outline.statements.data());
    return {&block, static_cast<size_t>(place - block.statements.begin())};
}

TracedCopy::TracedCopy(const Subject& subject, std::vector<Site> sites)
    : sites_(std::move(sites)), solution_(within(kTraceSeconds, subject.solution)) {
    solution_.show_prints = true;
    solution_.program =
        build(subject.suite.kit, subject.suite.problem,
              subject.source.edited(traced_text(subject.code, sites_)), solution_.program.built_as);
}

std::optional<Trace> TracedCopy::run(const Cases& one) const {
    const Outcome outcome = judge::run(solution_, one);
    return outcome.fault ? std::nullopt : std::optional(read(outcome.prints));
}

// Each value has a line of its own: the mark, the site, a space and the value.
Trace TracedCopy::read(const std::string& prints) const {
    Trace trace;
    for (size_t at = 0; (at = prints.find(kTraceMark, at)) != prints.npos;) {
        at += kTraceMark.size();
        const size_t site = std::strtoul(&prints[at], nullptr, 10);
        const size_t value = prints.find(' ', at) + 1;
        if (site >= sites_.size()) continue;
        if (trace.empty() || trace.back().site != site ||
            trace.back().values.size() >= sites_[site].values.size())
            trace.push_back({site, {}});
        trace.back().values.push_back(prints.substr(value, prints.find('\n', value) - value));
    }
    return trace;
}

}  // namespace coach
