#include "tools/tests/support.h"

namespace {

TEST(Text, FillDoesNotLookAtWhatItPutsIn) {
    EXPECT_EQ(fill("{ {a} {b} {c}", {{"a", "{b}"}, {"b", "2"}}), "{ {b} 2 {c}");
}

TEST(Text, SplitKeepsInnerEmptyParts) {
    EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b"));
    EXPECT_THAT(split("", ','), IsEmpty());
}

TEST(Text, ReplaceAllDoesNotReplaceItsOwnOutput) { EXPECT_EQ(replace_all("a-a", "a", "aa"), "aa-aa"); }

}  // namespace
