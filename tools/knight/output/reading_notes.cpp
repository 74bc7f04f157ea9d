// What was called and how, and what must change before the file is pasted into the site.
#include "tools/knight/output/report.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

bool is_sites_call(const ChosenSolution& chosen) { return chosen.offer.is("site"); }

std::string what_was_called(const Judged& judged) {
    const ChosenSolution& chosen = judged.report.chosen;
    const Strings names = judged.suite->problem.parameter_names();
    if (chosen.solution.program.built_as.as_program)
        return text("It ran as a program, with {} on one line of standard input.", join(names, " "));
    if (is_sites_call(chosen)) return {};
    Strings order;
    for (const size_t parameter : chosen.solution.order) order.push_back(names[parameter]);
    return text("It was called as {}({}).", chosen.offer.full_name(), join(order, ", "));
}

Strings changes_for_the_site(const Judged& judged) {
    const ChosenSolution& chosen = judged.report.chosen;
    const Problem& problem = judged.suite->problem;
    const bool wants_class =
        read_bytes(judged.source.language->folder / "starter.template").find("class Solution") !=
        std::string::npos;
    Strings changes;
    if (chosen.offer.name != problem.method) changes.push_back("call it " + problem.method);
    if (wants_class && chosen.offer.owner != "Solution")
        changes.emplace_back("make it a method of the only class named Solution");
    if (!wants_class && !chosen.offer.owner.empty()) changes.emplace_back("make it a plain function");
    if (chosen.offer.is("private") && chosen.offer.name == problem.method)
        changes.emplace_back("make it public");
    if (chosen.solution.order != problem.forms[0].order)
        changes.push_back(text("take the arguments as ({})", join(problem.parameter_names(), ", ")));
    const auto is_main = [](const Offer& offer) { return offer.is("main"); };
    if (std::any_of(chosen.others.begin(), chosen.others.end(), is_main))
        changes.emplace_back("remove its own main");
    return changes;
}

}  // namespace

std::string reading_notes(const Judged& judged) {
    const Report& report = judged.report;
    if (report.chosen.fault) return {};
    Strings notes{what_was_called(judged)};
    for (const Offer& offer : report.chosen.others) {
        if (offer.is("note")) notes.push_back(offer.name);
        if (offer.is("replaced"))
            notes.push_back(text("The {} at line {} is replaced by a later one, and was not judged.",
                                 offer.name, offer.line));
    }
    if (report.chosen.main_adds_words)
        notes.emplace_back(
            "Only that function was judged. As a program, the file prints more than the answer, and a "
            "contest judge would refuse the extra words.");
    if (report.chosen.solution.needs_plain_starts)
        notes.emplace_back(
            "Each case got a plain start, which is slower, since the fast start gives other results for this "
            "file.");
    if (report.failed_in == Pass::kLargest)
        notes.push_back(
            text("It passed the first {} cases, slowly, so the largest was tried next. A smaller case may "
                 "fail too.",
                 with_commas(report.passed)));
    else if (report.failed_in != Pass::kWhole)
        notes.push_back(
            text("It passed this case at first, and failed when one process ran {}.",
                 report.failed_in == Pass::kShuffle ? "a shuffled sample" : "neighbouring cases in turn"));
    if (report.unchecked)
        notes.emplace_back("The run-time checks cannot run under this machine's limits, and were off.");
    if (!report.fault && !report.chosen.solution.program.built_as.as_program) {
        const Strings changes = changes_for_the_site(judged);
        if (!changes.empty())
            notes.push_back(text("Before you paste it into the site: {}.", join(changes, "; ")));
    }
    std::string shown;
    for (const std::string& note : notes) shown += note.empty() ? "" : wrapped(printable(note), 2);
    return shown;
}

}  // namespace knight
