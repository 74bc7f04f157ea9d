#include "tools/coach/repair/repair.h"

namespace coach {

Repair find_repair(const judge::Exam& /*exam*/, const judge::Source& /*source*/,
                   const judge::Report& /*rejected*/, const SearchProgress& /*progress*/) {
    return {};
}

}  // namespace coach
