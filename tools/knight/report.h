// How a verdict reads, to people and to scripts.
#pragma once

#include "judge/judge.h"
#include "tools/knight/commands.h"

namespace knight {

struct Judged {
    std::string label;  // the file as it was given, and the solution's name if it holds several
    Report report;
};

Judged labelled(const Source& source, Report report);

std::string for_people(const Judged& judged, const Source& source, const Problem& problem,
                       const Options& options);
std::string for_scripts(const Judged& judged);
std::string summary_table(const std::vector<Judged>& all);

}  // namespace knight
