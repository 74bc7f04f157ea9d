// The cases on which candidates are screened, and how near a reply comes to passing them.
#pragma once

#include "judge/judge.h"
#include "tools/coach/repair/screen.h"

namespace coach::repair {

// Cheap cases with distinct answers, cheapest first.
Probe small_probe(const judge::Exam& exam, const judge::Report& rejected);

// Adds the case that the report failed on, after the cases that may have left something behind for it.
void add_failure(Probe& probe, const judge::Report& report);

// One for each right answer, and part of one for an answer that is near, or off by the same factor as the
// one before it.
double merit(const Reply& reply, const Probe& probe, double tolerance);

}  // namespace coach::repair
