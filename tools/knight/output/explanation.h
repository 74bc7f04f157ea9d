// How `knight why` reads: the place, the evidence for it, and what the answers show.
#pragma once

#include "tools/coach/mistakes/diagnose.h"
#include "tools/coach/search/repair.h"
#include "tools/knight/output/judged.h"
#include "tools/knight/terminal/screen.h"

namespace knight {

// The checked fix, or else the best places that a run points to, until a fixed time from now. Finds nothing
// for a solution without a failing case, without text, or that is still the starter.
coach::Repair locate_fault(const Judged& judged, const JudgeOptions& options);

// Why the file could not be searched, or not to the end, as a sentence; or nothing.
std::string search_obstacle(const coach::Repair& repair);

// What follows the verdict of a solution that has a failing case. Each part is shown as soon as it is known.
void explain_failure(const Judged& judged, const JudgeOptions& options, const coach::Diagnosis* shown_already,
                     const std::function<void(const Part&)>& show);

std::string explanation_for_scripts(const Judged& judged, const coach::Repair& repair);

}  // namespace knight
