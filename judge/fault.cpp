#include "judge/fault.h"

#include <regex.h>

#include <algorithm>
#include <array>

#include "judge/text.h"

namespace judge {
namespace {

using Groups = std::array<regmatch_t, 3>;

std::optional<Groups> search(const std::string& pattern, std::string subject) {
    std::replace(subject.begin(), subject.end(), '\0', ' ');
    regex_t compiled;
    if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0)
        fail("bad pattern: {}", pattern);
    Groups groups{};
    const bool found = regexec(&compiled, subject.c_str(), groups.size(), groups.data(), 0) == 0;
    regfree(&compiled);
    return found ? std::optional(groups) : std::nullopt;
}

void apply_first_rule(const std::vector<FaultRule>& rules, Fault& fault) {
    for (const FaultRule& rule : rules) {
        const auto groups = search(rule.pattern, fault.log);
        if (!groups) continue;
        const auto text_of = [&](regmatch_t group) {
            return group.rm_so < 0 ? "" : fault.log.substr(group.rm_so, group.rm_eo - group.rm_so);
        };
        fault.cause = fill(rule.say, {{"1", text_of((*groups)[1])}, {"2", text_of((*groups)[2])}});
        fault.kind = rule.kind;
        return;
    }
}

}  // namespace

std::string_view code_of(Verdict verdict) {
    constexpr std::array<std::string_view, 7> kCodes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
    return kCodes.at(static_cast<size_t>(verdict));
}

Fault read_compile_fault(const Language& language, const std::string& output) {
    Fault fault{.verdict = Verdict::CE, .log = output};
    apply_first_rule(language.compile_faults, fault);
    return fault;
}

Fault read_run_fault(const Language& language, std::string& output, const std::string& ending) {
    Fault fault{.verdict = Verdict::RE, .cause = ending};
    const auto start = search(language.fault_starts, output);
    if (!start) return fault;
    fault.log = output.substr((*start)[0].rm_so);
    output.resize((*start)[0].rm_so);

    apply_first_rule(language.run_faults, fault);
    if (fault.kind == "memory") fault.verdict = Verdict::MLE;
    if (fault.kind == "unusable") fault.verdict = Verdict::CE;
    if (const auto place = search(language.source_name() + ":([0-9]{1,9})", fault.log)) {
        fault.line = std::stoi(fault.log.substr((*place)[1].rm_so, 9));
    }
    fault.log.clear();  // a stack trace through our driver would only distract
    return fault;
}

}  // namespace judge
