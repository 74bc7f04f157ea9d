// mistakes.tsv: what each variant of each known mistake answers on a few probe cases.
#pragma once

#include "tools/coach/mistakes/probe.h"

namespace coach {

// A file with some columns of words, and then one for each probe case.
struct ProbeTable {
    ProbeTable(const Problem& problem, const fs::path& path, size_t first_probe);

    Cases probes;
    std::vector<Strings> rows;
};

struct TableMatch {
    std::string id;             // empty unless exactly one mistake fits
    std::string detail;         // what all its fitting variants say before a semicolon
    std::string obstacle = {};  // to an experiment that a name needed
};

// Whether a cell of the table allows for what was seen.
bool fits(const Problem& problem, const std::string& cell, const Observed& seen);

TableMatch match_mistake_table(const Solution& solution);

}  // namespace coach
