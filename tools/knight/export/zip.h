// A package as one ZIP archive.
#pragma once

#include "tools/knight/export/export.h"

namespace knight {

// The same package gives the same bytes.
std::string zip_of(const Package& package);

}  // namespace knight
