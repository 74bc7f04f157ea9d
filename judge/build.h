// From a source file to a command that answers cases.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "judge/fault.h"
#include "judge/kit.h"
#include "judge/process/child.h"

namespace judge {

enum class Mode {
    kChecked,  // with the run-time checks of the language, as the site builds it
    kFast,     // for timing and long runs
};

struct Program {
    const Language* language = nullptr;
    Command command;
    Fault rejection;                     // CE when the compiler refused the source
    std::shared_ptr<TempFolder> folder;  // a private copy of what was built, safe from eviction
};

Program build(const Kit& kit, const Problem& problem, const Source& source, Mode mode);

// Uses the copy that prebuild_reference() left in the kit, if that is up to date.
Program build_reference(const Kit& kit, const Problem& problem);
void prebuild_reference(const Kit& kit, const Problem& problem);

// An adapter writes the file that is compiled in the source's stead, for languages without reflection.
// It lives in its language's folder and adds itself here.
using Adapter = std::string (*)(const Source&, const Problem&);
std::map<std::string, Adapter>& adapters();

}  // namespace judge
