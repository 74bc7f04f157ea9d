#include "tools/knight/inputs/problems.h"

#include "judge/build/cache.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {

using namespace judge;

std::vector<Problem> in_practice_order(const Kit& kit) {
    std::multimap<int64_t, Problem> by_order;
    for (const Problem& problem : kit.problems)
        by_order.emplace(problem.settings.value().get<int64_t>("practice_order", 0), problem);
    std::vector<Problem> all;
    for (const auto& [order, problem] : by_order) all.push_back(problem);
    return all;
}

bool is_default(const Problem& problem) { return problem.settings.value().get("default", false); }

Problem problem_named(const Kit& kit, const std::string& name) {
    Strings ids;
    for (const Problem& problem : kit.problems) {
        if (name.empty() ? is_default(problem) : problem.id == name) return problem;
        ids.push_back(problem.id);
    }
    if (fs::is_directory(name)) return load_problem(name);
    fail("'{}' is neither a problem's folder nor one of: {}{}", name, join(ids, ", "), kit.complaints);
}

TestSuite suite_for(const Kit& kit, const Problem& problem) {
    TestSuite suite{kit, problem, load_corpus(problem)};
    std::vector<Number>& expected = suite.corpus.expected;
    if (std::none_of(expected.begin(), expected.end(), [](Number answer) { return std::isnan(answer); }))
        return suite;

    std::string recipe = read_bytes(problem.folder / "problem.toml") +
                         read_bytes(problem.folder / "cases.tsv") + join(suite.corpus.inputs, " ");
    for (const fs::path& file : sorted_entries(problem.reference.parent_path())) {
        if (fs::is_regular_file(file) && fs::file_size(file) <= kMaxSourceBytes)
            recipe += file.string() + read_bytes(file);
    }
    const CacheEntry entry(kit.cache, hash_of(recipe));
    const auto kept = entry.ensure([&](const fs::path& folder) {
        std::string lines;
        for (const Number answer : suite.solved(suite.corpus).expected)
            lines += digits_of(problem, answer) + "\n";
        write_new_file(folder / "answers", lines);
        return true;
    });
    const Strings answers = split(read_bytes(kept.value() / "answers"), '\n');
    for (size_t i = 0; i < expected.size(); ++i) expected[i] = parse_plain_number(answers.at(i)).value();
    return suite;
}

}  // namespace knight
