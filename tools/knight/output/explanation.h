// How `knight why` reads: the place, the evidence for it, and what the answers show.
#pragma once

#include "tools/coach/repair/repair.h"
#include "tools/knight/judging.h"

namespace knight {

// Searches, with its progress shown. Finds nothing for a solution without a failing case or without text.
coach::Repair search_for_repair(const Judged& judged, const JudgeOptions& options);

// The lines with the line before each, and their spans marked.
std::string marked_lines(const std::string& code, const std::vector<coach::Span>& places);

// Why the file could not be searched, as a sentence; or nothing.
std::string search_obstacle(const coach::Repair& repair);

// What follows the verdict of a solution that has a failing case.
std::string explanation(const Judged& judged, const coach::Repair& repair, const JudgeOptions& options);

std::string explanation_for_scripts(const Judged& judged, const coach::Repair& repair);

}  // namespace knight
