#include <sys/resource.h>

#include <random>

#include "judge/judge.h"

namespace judge {

static std::string limit_below(rlim_t few, int resource, char option, rlim_t unit = 1) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_cur < few ? text(" (ulimit -{} is {})", option, limit.rlim_cur / unit) : "";
}

std::string machine_trouble(const Kit& kit, const Reading& reading, const Fault& fault) {
    const Language& language = *reading.solution.program.language;
    const std::string memory =
        limit_below(RLIM_INFINITY, RLIMIT_AS, 'v', 1024) + limit_below(RLIM_INFINITY, RLIMIT_DATA, 'd', 1024);
    const std::string caps = memory + limit_below(RLIM_INFINITY, RLIMIT_CPU, 't');
    if (fault.kind == "machine" || (fault.kind == "memory" && !memory.empty()) ||
        (fault.cause.starts_with("killed") && !caps.empty()))
        return fault.cause + caps;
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
    return text("a trivial solution fails too{}{}{}: {}\n{:.600}", caps, limit_below(512, RLIMIT_NOFILE, 'n'),
                limit_below(512, RLIMIT_NPROC, 'u'), outcome.fault.cause, outcome.fault.log + outcome.prints);
}

}  // namespace judge
