// How `knight why` reads: the place, the evidence for it, and what the answers show.
#pragma once

#include "tools/coach/search/repair.h"
#include "tools/knight/output/judged.h"

namespace knight {

// Searches, with its progress shown, until a fixed time after the verdict. Finds nothing for a solution
// without a failing case, without text, or that is still the starter.
coach::Repair search_for_repair(const Judged& judged, const JudgeOptions& options,
                                Clock::time_point verdict_at = Clock::now());

// The lines with the line before each, and their spans marked.
std::string marked_lines(const std::string& code, const std::vector<coach::Span>& places);

// Why the file could not be searched, or not to the end, as a sentence; or nothing.
std::string search_obstacle(const coach::Repair& repair);

// What follows the verdict of a solution that has a failing case. Each part is shown as soon as it is known.
void explain_failure(const Judged& judged, const JudgeOptions& options, bool names_mistake,
                     const std::function<void(const std::string&)>& show);

std::string explanation_for_scripts(const Judged& judged, const coach::Repair& repair);

}  // namespace knight
