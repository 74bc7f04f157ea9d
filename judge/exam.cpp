#include "judge/judge.h"

#include "judge/build/cache.h"
#include "judge/cases/cases.h"
#include "judge/choose/choose.h"

namespace judge {

void fill_expected(const Kit& kit, const Problem& problem, Cases& cases, const Progress& progress) {
    std::vector<size_t> open;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (std::isnan(cases.expected[i])) open.push_back(i);
    }
    if (open.empty()) return;
    const Source source = kit.read_source(problem.reference);
    const Solution unread{&problem, {.way = {"fast"}}, default_limits(problem, *source.language)};
    const Reading reference = choose(kit, source, unread, Cases(problem.arity()), "").at(0);
    if (const Fault& fault = reference.fault) {
        fail("the reference solution {} cannot be used: {}\n{}", problem.reference.string(),
             fault.kind == "none" ? "it has no " + problem.method : fault.cause, fault.log.substr(0, 2000));
    }
    const RunOptions collect{.compare = false, .progress = progress};
    const Outcome outcome = open.size() == cases.size() ? run(reference.solution, cases, collect)
                                                        : run(reference.solution, cases.pick(open), collect);
    for (size_t i = 0; i < open.size(); ++i) {
        if (i >= outcome.answered() || !std::isfinite(outcome.answers[i])) {
            fail("the reference solution {} fails on {}: {}", problem.reference.string(),
                 join(cases.input(open[i]), ","),
                 i < outcome.answered() ? "its answer is no finite number of 64 bits" : outcome.fault.cause);
        }
        cases.expected[open[i]] = outcome.answers[i];
    }
}

Exam::Exam(const Kit& kit, const Problem& problem)
    : kit(kit), problem(problem), corpus(load_corpus(problem)) {
    const auto is_known = [](Number answer) { return !std::isnan(answer); };
    if (std::all_of(corpus.expected.begin(), corpus.expected.end(), is_known)) return;

    // The reference may be slow, so its answers are kept for as long as the files in its folder are
    // unchanged.
    std::string recipe = text("{}|{}|", problem.reference.string(), problem.method);
    for (size_t i = 0; i < corpus.size(); ++i)
        recipe += text("{} {}|", join(corpus.input(i), " "), digits_of(problem, corpus.expected[i]));
    for (const fs::path& file : sorted_entries(problem.reference.parent_path())) {
        if (fs::is_regular_file(file) && fs::file_size(file) <= kMaxSourceBytes) recipe += read_bytes(file);
    }
    const CacheEntry entry(kit.cache, hash_of(recipe + read_bytes(problem.folder / "problem.toml")));
    const auto kept = entry.ensure([&](const fs::path& folder) {
        std::string lines;
        for (const Number answer : solved(corpus).expected) lines += digits_of(problem, answer) + "\n";
        write_new_file(folder / "answers", lines);
        return true;
    });
    const Strings answers = split(read_bytes(kept.value() / "answers"), '\n');
    for (size_t i = 0; i < corpus.size(); ++i) corpus.expected[i] = parse_plain_number(answers.at(i)).value();
}

}  // namespace judge
