#include <random>

#include "judge/judge.h"

namespace judge {

std::string machine_trouble(const Kit& kit, const Solution& solution, const Fault& fault) {
    const Language& language = *solution.program.language;
    const auto caps = low_ulimits();
    if (fault.kind == "memory" && (caps.contains('v') || caps.contains('d'))) return fault.cause;
    if (fault.kind == "machine" || (fault.cause.starts_with("killed") && caps.contains('t')))
        return fault.cause;
    // A line in the file shows that the tools got as far as reading it.
    const bool is_doubt =
        fault.verdict == Verdict::RE || fault.verdict == Verdict::CE || fault.kind == "idle";
    if (!is_doubt || fault.line > 0 || fault.kind == "none" || !language.settings.has("control")) return {};

    Problem one;
    one.method = "one";
    one.parameters.resize(1);
    Cases cases(1);
    cases.add(Values{0}, 1);
    // A build from the cache would say nothing about the compiler.
    const Placeholders fresh{{"fresh", text("{}", fault.log.empty() ? 0 : std::random_device{}())}};
    const Source source{language.folder / "one", &language,
                        fill(language.settings.get<std::string>("control"), fresh)};
    const Program program = build(kit, one, source, {solution.program.built_as.mode});
    const Outcome got = run({&one, program, default_limits(*solution.problem, language)}, cases);
    if (!got.fault) return {};
    return text("a trivial solution fails too: {}\n{:.600}", got.fault.cause, got.fault.log + got.prints);
}

}  // namespace judge
