#include "judge/run/run.h"

#include <regex.h>

namespace judge {

using Groups = std::array<regmatch_t, 3>;

static std::optional<Groups> search(const std::string& pattern, std::string subject) {
    std::replace(subject.begin(), subject.end(), '\0', ' ');
    regex_t compiled;
    if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0)
        fail("bad pattern: {}", pattern);
    Groups groups{};
    const bool found = regexec(&compiled, subject.c_str(), groups.size(), groups.data(), 0) == 0;
    regfree(&compiled);
    return found ? std::optional(groups) : std::nullopt;
}

static Settings rules_of(const Language& language) {
    return Settings(language.folder / language.settings.get<std::string>("faults_from", "language.toml"));
}

// By the first of the rules that fits.
static Fault explain(Fault fault, const Language& language, std::string_view rules,
                     const std::string& report) {
    const auto text_of = [&](regmatch_t group) {
        return group.rm_so < 0 ? "" : report.substr(group.rm_so, group.rm_eo - group.rm_so);
    };
    for (const Settings& rule : rules_of(language).get(rules, std::vector<Settings>{})) {
        rule.allow_only("pattern say kind");
        const auto groups = search(rule.get<std::string>("pattern"), report);
        if (!groups) continue;
        fault.cause = fill(rule.get<std::string>("say", "{1}"),
                           {{"1", text_of((*groups)[1])}, {"2", text_of((*groups)[2])}});
        fault.kind = rule.get<std::string>("kind", "");
        break;
    }
    if (fault.kind == "memory") fault = {Verdict::MLE, fault.cause, fault.kind};
    if (fault.kind == "unusable") fault.verdict = Verdict::CE;
    if (const auto place = search(language.source_name() + ":([0-9]{1,9})", report))
        fault.line = std::stoi(text_of((*place)[1]));
    return fault;
}

std::string_view code_of(Verdict verdict) {
    constexpr std::array<std::string_view, 7> kCodes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
    return kCodes.at(static_cast<size_t>(verdict));
}

Fault read_compile_fault(const Language& language, const std::string& log) {
    // Later errors may only follow from the first, as a missing return does from an unknown name in one.
    const size_t first = log.find("error: ");
    const size_t second = first == log.npos ? first : log.find("error: ", log.find('\n', first));
    const std::string start = log.substr(0, second == log.npos ? second : log.rfind('\n', second));
    return explain({.verdict = Verdict::CE, .log = log}, language, "compile_faults", start);
}

Fault read_run_fault(const Language& language, std::string& prints, const std::string& ending) {
    const auto start = search(rules_of(language).get<std::string>("fault_starts", "^#fault"), prints);
    if (!start) return {Verdict::RE, ending};
    const std::string report = prints.substr((*start)[0].rm_so);
    prints.resize((*start)[0].rm_so);
    return explain({Verdict::RE, ending}, language, "run_faults", report);
}

}  // namespace judge
