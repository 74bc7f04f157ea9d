#include "tools/knight/terminal/screen.h"

#include "tools/tests/support.h"

namespace {

TEST(Screen, LosesDetailsThenEmptyLinesThenTheEnd) {
    const std::vector<knight::Part> parts{{"verdict\n\n"}, {"table\n", true}, {"line\nnext\n"}};
    EXPECT_EQ(knight::fitted(parts, {5, 20}), "verdict\n\ntable\nline\nnext\n");
    EXPECT_EQ(knight::fitted(parts, {4, 20}), "verdict\n\nline\nnext\n");
    EXPECT_EQ(knight::fitted(parts, {3, 20}), "verdict\nline\nnext\n");
    EXPECT_EQ(knight::fitted(parts, {2, 20}), "verdict\n  ...\n");
}

TEST(Screen, BreaksBetweenWordsAndCutsCode) {
    EXPECT_EQ(knight::fitted({{"\x1b[1m✓\x1b[0m one two three four\n 1 │ a + b + c + d\n"}}, {9, 12}),
              "\x1b[1m✓\x1b[0m one two\n  three four\n 1 │ a + b +\n");
}

}  // namespace
