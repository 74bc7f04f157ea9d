// The formats of `knight export`.
#pragma once

#include <map>

#include "judge/cases/cases.h"
#include "tools/knight/inputs/command_line.h"

namespace knight {

using Package = std::map<fs::path, std::string>;

// One pair of files a case, named so that they sort in the order of the cases.
void add_cases(Package& package, const fs::path& folder, const Problem& problem, const Cases& cases,
               std::string_view answer_extension);

// The legacy version of the Kattis problem package format.
Package kattis_package(const Kit& kit, const Problem& problem, const Cases& corpus);

// The same, with what DOMjudge's importer needs besides.
Package domjudge_package(const Kit& kit, const Problem& problem, const Cases& corpus);

}  // namespace knight
