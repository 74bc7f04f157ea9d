#include <sys/resource.h>

#include <random>

#include "judge/judge.h"

namespace judge {

constexpr rlim_t kFew = 512;

static std::string ulimit(int resource, char option, rlim_t few = RLIM_INFINITY) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_cur < few ? text(" (ulimit -{} is set)", option) : "";
}

std::string machine_trouble(const Kit& kit, const Reading& reading, const Fault& fault) {
    const Language& language = *reading.solution.program.language;
    const std::string memory = ulimit(RLIMIT_AS, 'v') + ulimit(RLIMIT_DATA, 'd');
    const std::string caps = memory + ulimit(RLIMIT_CPU, 't');
    const bool was_capped =
        fault.kind == "memory" ? !memory.empty() : fault.cause.starts_with("killed") && !caps.empty();
    if (was_capped || fault.kind == "machine") return fault.cause + caps;
    // A line in the file shows that the tools got as far as reading it.
    const bool is_doubtful = fault.verdict == Verdict::RE || fault.verdict == Verdict::CE;
    if (!is_doubtful || fault.line > 0 || fault.kind == "none" || !language.settings.has("control"))
        return {};

    Problem one;
    one.method = "one";
    one.parameters.resize(1);
    Cases cases(1);
    cases.add(Values{0}, 1);
    // A build from the cache would say nothing about the compiler.
    const std::string code = fill(language.settings.get<std::string>("control"),
                                  {{"fresh", text("{}", fault.log.empty() ? 0 : std::random_device{}())}});
    const Program control =
        build(kit, one, {language.folder / "control", &language, code}, {reading.solution.program.way.mode});
    const Outcome outcome = run({&one, control, default_limits(*reading.solution.problem, language)}, cases);
    if (!outcome.fault) return {};
    return text("a trivial solution fails too{}{}{}: {}\n{:.600}", caps, ulimit(RLIMIT_NOFILE, 'n', kFew),
                ulimit(RLIMIT_NPROC, 'u', kFew), outcome.fault.cause, outcome.fault.log + outcome.prints);
}

}  // namespace judge
