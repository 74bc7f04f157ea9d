#include "tools/knight/output/line_diff.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace {

using knight::Lines;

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
    auto edits = knight::edits_between(before, after);
    std::reverse(edits.begin(), edits.end());
    Lines lines = before;
    size_t removed = 0;
    for (const knight::Edit& edit : edits) {
        const auto at = lines.begin() + edit.at;
        lines.insert(lines.erase(at, at + edit.removed), edit.added.begin(), edit.added.end());
        removed += edit.removed;
    }
    RC_ASSERT(lines == after);
    RC_ASSERT(removed == before.size() - longest_common(before, after));
}

TEST(LineDiff, WritesHunksWithThreeLinesOfContext) {
    EXPECT_EQ(knight::unified_diff("a b", "1\n2\n3\n4\n5\n6\n7\n8\n9", "0\n1\n2\n3\n4\n5\n6\n7\n8\nx\n"),
              "--- \"a b\"\n+++ \"a b\"\n@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n"
              "@@ -6,4 +7,4 @@\n 6\n 7\n 8\n-9\n\\ No newline at end of file\n+x\n");
    EXPECT_EQ(knight::unified_diff("a", "same\n", "same\n"), "");
}

}  // namespace
