#include "tools/coach/mistakes/fitting_hint.h"

#include "tools/coach/mistakes/diagnose.h"
#include "tools/coach/tracing/recursion.h"

namespace coach {
namespace {

bool has_recursion(const Kit& kit, const Source& source) {
    const std::optional<Dialect> dialect = load_dialect(kit, *source.language);
    const auto code = traceable_code(source, dialect);
    return code && !recursions_in(*code).empty();
}

}  // namespace

std::string fitting_hint(const TestSuite& suite, const Source& source, const Report& report) {
    if (report.fault.kind == "none") return {};  // there is no solution in it yet
    const Diagnosis diagnosis = report.history.size() > 0 ? diagnose(suite, source, report) : Diagnosis{};
    const bool only_lacks_a_memo = diagnosis.mistake == "no-memo" && has_recursion(suite.kit, source);
    const std::string mistake = only_lacks_a_memo ? "plain-recursion" : diagnosis.mistake;

    Placeholders hints = Guide(suite.problem).hints_by_state;
    hints.insert(
        {{"plain-recursion",
          "Your recursion is right, and only too slow. Which arguments repeat? Keep each result under the "
          "arguments that decide it, and look there before you recurse."},
         {"AC", "It is right. Could you say how much time and memory it needs, and whether less would do?"},
         {"CE", "It does not run yet. Mend the first error only: the others often follow from it."}});
    if (hints.contains(mistake)) return hints[mistake];
    if (!mistake.empty()) return text("Likely mistake ({}): {}", mistake, diagnosis.advice);
    return hints[std::string(code_of(report.fault.verdict))];
}

}  // namespace coach
