#include "tools/tests/samples.h"

namespace coach {
namespace {

Strings completions(const std::string& text) {
    const Code code(text, dialect_of("python"));
    Edits edits;
    add_offset_edits(code, edits);
    return texts_of(code, edits);
}

TEST(Offsets, ASymmetricTableIsLeftAlone) {
    EXPECT_THAT(completions("m = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n"), IsEmpty());
}

TEST(Offsets, ARepeatedOneBecomesTheMissingOne) {
    EXPECT_THAT(completions("a = [0, 1, 0, -1]\nb = [1, 0, 1, 0]\n"),
                testing::Contains("a = [0, 1, 0, -1]\nb = [1, 0, -1, 0]\n"));
    EXPECT_THAT(completions("x = g(r + 1, c + 1) + g(r - 1, c + 1) + g(r + 1, c - 1) + g(r + 1, c - 1)\n"),
                testing::Contains(HasSubstr("g(r - 1, c - 1)")));
}

TEST(Offsets, AListOfNeighboursIsMended) {
    EXPECT_THAT(completions("d = [0, 1, 0, 1, 0]\n"), testing::Contains("d = [0, 1, 0, -1, 0]\n"));
}

TEST(Offsets, AMissingOneIsAddedAndTheLengthFollows) {
    EXPECT_THAT(completions("m = [(0, 1), (1, 0), (0, -1)]\nn = 3\n"),
                testing::Contains("m = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nn = 4\n"));
}

}  // namespace
}  // namespace coach
