#include "tools/knight/inputs/judge_options.h"

#include <random>

#include "tools/knight/terminal/terminal.h"

namespace knight {

constexpr int64_t kMaxRandomCases = 10'000'000;

void JudgeOptions::declare(CommandLine& line) {
    line.add("FILE", files, "Solution files, write-ups, executables, or folders");
    line.add("--entry NAME", entry, "The function, method or class to judge; main for the whole program");
    line.add("--time-limit SECONDS", time_limit, "CPU time for one case");
    line.add("--memory-limit MIB", memory_limit, "Memory for one case");
}

void JudgeOptions::declare_sets(CommandLine& line) {
    line.add("--case INPUT", cases, "Use this input, such as 3,2,0,0, and show its prints; repeatable");
    line.add("--cases FILE", case_files, "Use the inputs in this file");
    line.add("--random N", random, "Use this many random inputs");
    line.add("--seed S", seed, "Draw the same random inputs again");
    line.add("--exhaustive", exhaustive, "Use every legal input");
}

void JudgeOptions::parse(CommandLine& line) {
    line.parse();
    problem = line.problem;
    const bool has_own = !cases.empty() || !case_files.empty();
    if (has_own + exhaustive + !random.empty() > 1)
        fail("each of --exhaustive, --random and your own cases excludes the others");
    if (!time_limit.empty() && !(parse_number(time_limit) > 0)) fail("--time-limit must be a number above 0");
    if (!memory_limit.empty()) whole_number("--memory-limit", memory_limit, 1, INT32_MAX);
    if (!cases.empty() && parse_number(files.back()) && !fs::exists(files.back()))
        fail("the values of a case are one word, as in --case 3,2,0,0");
    if (random.empty() && !seed.empty()) fail("--seed goes with --random");
    if (random.empty()) return;
    random = std::to_string(whole_number("--random", random, 1, kMaxRandomCases));
    seed = std::to_string(seed.empty() ? std::random_device{}() : whole_number("--seed", seed, 0, INT64_MAX));
}

std::string JudgeOptions::repeated() const {
    std::string words;
    for (const auto& [option, value] : {std::pair{"problem", problem},
                                        {"entry", entry},
                                        {"time-limit", time_limit},
                                        {"memory-limit", memory_limit}}) {
        if (!value.empty()) words += text(" --{} {}", option, shell_word(value));
    }
    return words;
}

std::string JudgeOptions::repeated_sets() const {
    std::string words = exhaustive       ? " --exhaustive"
                        : random.empty() ? ""
                                         : text(" --random {} --seed {}", random, seed);
    for (const std::string& input : cases) words += " --case " + shell_word(input);
    for (const std::string& file : case_files) words += " --cases " + shell_word(file);
    return words;
}

}  // namespace knight
