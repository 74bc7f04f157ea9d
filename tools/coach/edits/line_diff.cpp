#include "tools/coach/edits/line_diff.h"

#include <dtl/dtl.hpp>

namespace coach {

Lines lines_of(std::string_view whole) {
    Lines lines;
    for (; !whole.empty(); whole.remove_prefix(lines.back().size()))
        lines.push_back(whole.substr(0, std::min(whole.find('\n'), whole.size()) + 1));
    return lines;
}

std::vector<Hunk> hunks_between(const Lines& old_lines, const Lines& new_lines) {
    dtl::Diff<std::string_view> diff(old_lines, new_lines);
    diff.compose();
    std::vector<Hunk> hunks;
    size_t at = 0;
    for (const auto& [line, step] : diff.getSes().getSequence()) {
        const bool continues = !hunks.empty() && hunks.back().at + hunks.back().removed == at;
        if (step.type != dtl::SES_COMMON && !continues) hunks.push_back({at, 0, {}});
        if (step.type == dtl::SES_DELETE) ++hunks.back().removed;
        if (step.type == dtl::SES_ADD) hunks.back().added.push_back(line);
        if (step.type != dtl::SES_ADD) ++at;
    }
    return hunks;
}

size_t changed_lines(std::string_view before, std::string_view after) {
    size_t removed = 0;
    size_t added = 0;
    for (const Hunk& hunk : hunks_between(lines_of(before), lines_of(after))) {
        removed += hunk.removed;
        added += hunk.added.size();
    }
    return std::max(removed, added);
}

}  // namespace coach
