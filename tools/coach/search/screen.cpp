#include "tools/coach/search/screen.h"

#include "tools/coach/search/switched.h"

namespace coach {
namespace {

// The cases, in the order of the call's arguments, with their limits.
std::string task_of(const Solution& solution, const Probe& probe) {
    std::string task = text("{} {} {}", probe.seconds, probe.tolerance, probe.misses);
    for (size_t i = 0; i < probe.cases.size(); ++i) {
        task += text(" {}", static_cast<double>(probe.cases.expected[i]));
        for (size_t j = 0; j < probe.cases.arity; ++j)
            task += text(" {}", probe.cases.input(i)[solution.order.empty() ? j : solution.order[j]]);
    }
    return task;
}

Reply read_reply(const Answer& answer) {
    const std::string words = answer.text.value_or("");
    Reply reply{{}, answer.seconds, std::hash<std::string>{}(words), true};
    for (const std::string& word : split(trim(words), ' '))
        reply.answers.push_back(static_cast<double>(parse_plain_number(word).value_or(NAN)));
    return reply;
}

}  // namespace

void sort_by_place(std::vector<const Edit*>& edits) {
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit* a, const Edit* b) { return a->changes[0].begin < b->changes[0].begin; });
}

Batch::Batch(const ChosenSolution& chosen, const Code& code, std::vector<const Edit*> edits,
             const std::vector<Change>& quiet)
    : screener_(*chosen.solution.program.language), solution_(chosen.solution) {
    screener_.settings = Settings(screener_.folder / "edits.toml");
    Program& program = solution_.program;
    program.language = &screener_;
    program.is_confined = true;
    program.folder = std::make_shared<TempFolder>();
    program.built_as.as_program = false;  // the screen captures a program's output itself
    const fs::path& folder = program.folder->path();
    program.values["build"] = folder;
    program.values["owner"] = chosen.offer.owner;
    program.values["name"] = chosen.offer.name;

    // Those that are switched come first, by their places.
    const auto is_switched = [&](const Edit* edit) { return switched_size(code, *edit).has_value(); };
    sort_by_place(edits);
    const auto first_copy = std::stable_partition(edits.begin(), edits.end(), is_switched);
    Strings texts{first_copy == edits.begin() ? applied(code.text, quiet)
                                              : switched_text(code, {edits.begin(), first_copy}, 1)};
    numbers_[nullptr] = 0;
    for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
        numbers_[*edit] = std::ssize(texts);
        std::vector<Change> changes = quiet;
        changes.insert(changes.end(), (*edit)->changes.begin(), (*edit)->changes.end());
        texts.push_back(edit < first_copy ? "" : applied(code.text, changes));
    }
    const bool is_lone_copy = !code.dialect.shares_builds && first_copy != edits.end();
    write_new_file(folder / screener_.source_name(), is_lone_copy ? texts.back() : texts[0]);
    write_new_file(folder / "texts", join(texts, std::string_view("\0", 1)));

    const Command compile = program.command("compile");
    const Finished built = compile.arguments.empty() ? Finished{true, ""} : run_to_end(compile, folder);
    if (!built.succeeded) numbers_.clear();
    log_ = built.output;
    const Strings dropped = split(read_bytes(folder / "dropped"), '\n');
    std::erase_if(numbers_, [&](const auto& entry) { return has(dropped, std::to_string(entry.second)); });
}

std::vector<Reply> Batch::run(const std::vector<const Edit*>& wanted, const Probe& probe,
                              const std::function<bool(const Reply&)>& is_enough) const {
    Solution solution = solution_;
    solution.task = task_of(solution, probe);
    // The screen keeps its own time. The judge's limit catches what gets past it.
    solution.limits.cpu_seconds = 0.5 + 3 * probe.seconds;
    solution.limits.idle_seconds = 0.5;
    std::vector<Reply> replies(wanted.size());
    std::vector<size_t> places;
    Cases numbers(probe.cases.arity);
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (!numbers_.contains(wanted[i])) continue;
        places.push_back(i);
        numbers.add(Values(numbers.arity, numbers_.at(wanted[i])));
    }

    bool is_done = false;
    for (size_t first = 0; first < places.size() && !is_done;) {
        const auto on_answer = [&](size_t position, const Answer& answer) {
            if (is_done) return;
            const Reply& reply = replies[places[first + position]] = read_reply(answer);
            is_done = is_enough && is_enough(reply);
        };
        const auto wants = [&](size_t, double) { return !is_done; };
        const WorkerEnd end = run_worker(solution, numbers.slice(first, places.size()), {on_answer, wants});
        if (!end.loaded) fail("the search for a fix cannot run: {} {}", end.fault.cause, excerpt(end.prints));
        first += end.answered;
        if (!end.fault || first == places.size()) continue;
        const Reply& stopped = replies[places[first++]] = {
            {NAN}, solution.limits.cpu_seconds, 0, true, end.fault.verdict != Verdict::RE};
        is_done |= is_enough && is_enough(stopped);
    }
    return replies;
}

}  // namespace coach
