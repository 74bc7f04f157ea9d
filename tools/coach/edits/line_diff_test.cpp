#include "tools/coach/edits/line_diff.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace {

using coach::Lines;

size_t longest_common(const Lines& a, const Lines& b) {
    std::vector table(a.size() + 1, std::vector<size_t>(b.size() + 1));
    for (size_t i = 0; i < a.size(); ++i) {
        for (size_t j = 0; j < b.size(); ++j)
            table[i + 1][j + 1] = a[i] == b[j] ? table[i][j] + 1 : std::max(table[i][j + 1], table[i + 1][j]);
    }
    return table.back().back();
}

RC_GTEST_PROP(LineDiff, FindsTheFewestEdits, ()) {
    const auto any_lines = rc::gen::container<Lines>(rc::gen::element<std::string_view>("a", "b", "c"));
    const Lines before = *any_lines;
    const Lines after = *any_lines;
    auto edits = coach::hunks_between(before, after);
    std::reverse(edits.begin(), edits.end());
    Lines lines = before;
    size_t removed = 0;
    for (const coach::Hunk& edit : edits) {
        const auto at = lines.begin() + edit.at;
        lines.insert(lines.erase(at, at + edit.removed), edit.added.begin(), edit.added.end());
        removed += edit.removed;
    }
    RC_ASSERT(lines == after);
    RC_ASSERT(removed == before.size() - longest_common(before, after));
}

TEST(LineDiff, CountsLinesAsADiffWould) {
    EXPECT_EQ(coach::changed_lines("a\nb\nc\nd\n", "b\nc\nd\na\n"), 1);
    EXPECT_EQ(coach::changed_lines("a\nb\nc\n", "x\nb\ny\nz\n"), 3);
}

}  // namespace
