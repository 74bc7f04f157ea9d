#include "tools/coach/mistakes/guide.h"

namespace coach {

Guide::Guide(const Problem& problem) {
    const Settings& file = problem.settings.value();
    hints = file.get("hints", Strings{});
    for (const Settings& table : file.get("fitting_hints", std::vector<Settings>{})) {
        table.allow_only("when say");
        for (const std::string& state : table.get<Strings>("when"))
            hints_by_state[state] = table.get<std::string>("say");
    }
    for (const Settings& table : file.get("questions", std::vector<Settings>{})) {
        table.allow_only("ask answer");
        questions.push_back({table.get<std::string>("ask"), table.get<std::string>("answer")});
    }
    grows_with = problem.parameter_named_by(file, "grows_with");
    modulus = file.get<int64_t>("modulus", 0);
    file.require(!file.has("modulus") || (modulus > 1 && problem.integer_answers), "modulus",
                 "must be above 1, and needs integer answers");
    for (const Settings& table : file.get("mistakes", std::vector<Settings>{})) {
        table.allow_only("id advice only_at_min_of must_change_with");
        mistakes.push_back({table.get<std::string>("id"), table.get<std::string>("advice"),
                            problem.parameter_named_by(table, "only_at_min_of")});
        for (const Settings& change : table.get("must_change_with", std::vector<Settings>{})) {
            change.allow_only("from to");
            for (const std::string& from : change.get<Strings>("from")) {
                change.require(!from.empty(), "from", "holds an empty text");
                mistakes.back().must_change_with[from] = change.get<std::string>("to");
            }
        }
    }
}

std::string Guide::advice_on(const std::string& id) const {
    for (const Mistake& mistake : mistakes) {
        if (mistake.id == id) return mistake.advice;
    }
    const Placeholders general{
        {"rounding", "the answers are close, but not close enough. Round nothing, and keep full precision."},
        {"sampling", "the answers scatter around the right ones, as random trials do. Compute them exactly."},
        {"no-memo",
         "right, but the time grows exponentially. The same subproblems are solved again and again."},
        {"wrong-idea", "it answers another question than the one that was asked."},
        {"memo-key", "the memo's key leaves out part of the state, so one call gets the result of another."},
        {"no-modulus", text("the answer is right modulo {}, but has not been reduced.", modulus)},
        {"state-kept", "it passes alone but fails after other cases. Global or static data outlives a call."},
        {"test-count",
         "it reads a count of tests first. Here the input is one case, with no count before it."},
        {"file-io",
         "it reads or writes a file by its name. Here the case comes on standard input, and the answer goes "
         "to standard output."},
        {"unset-memory",
         "it reads memory that it never set: the result changes with what that memory held. malloc, new "
         "and local arrays do not start at zero."}};
    return general.contains(id) ? general.at(id) : "";
}

Cases ladder_to(const Problem& problem, Values input, size_t parameter, size_t limit) {
    Cases ladder(problem.arity());
    const Number top = input[parameter];
    const Number bottom = problem.parameters[parameter].min;
    for (size_t step = 0; step < limit && bottom + step <= top; ++step) {
        input[parameter] = static_cast<int64_t>(bottom + step);
        if (problem.range_complaint(input).empty()) ladder.add(input);
    }
    return ladder;
}

}  // namespace coach
