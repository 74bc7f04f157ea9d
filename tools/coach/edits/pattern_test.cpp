#include "tools/coach/edits/pattern.h"

#include "tools/tests/samples.h"

namespace coach {
namespace {

Strings matches(const std::string& pattern, const std::string& text) {
    const Code code(text, dialect_of("python"));
    Strings all;
    for (const Match& match : find_matches(code, pattern, {0, code.tokens.size()}))
        all.emplace_back(code.text_of(match.range));
    return all;
}

TEST(Pattern, AHoleTakesAWholeExpressionOfItsLevel) {
    EXPECT_THAT(matches("$sum < $sum2", "x = a + b[i] < -c * 2 and d\n"), ElementsAre("a + b[i] < -c * 2"));
    EXPECT_THAT(matches("$term * $term2", "x = a + b[i] * g(c) - d\n"), ElementsAre("b[i] * g(c)"));
}

TEST(Pattern, AHoleThatComesTwiceHoldsTheSame) {
    EXPECT_THAT(matches("$term + $term", "x = a[ i ] + a[i], b + c\n"), ElementsAre("a[ i ] + a[i]"));
}

TEST(Pattern, AFreeHoleTakesEachOtherVariableOfItsSort) {
    const Code code("def f(a, b, c):\n  t = [0]\n  t[0]\n  pass\n", dialect_of("python"));
    Strings texts;
    for (const Filling& filling :
         fillings(code, "$table[$int + $int2]", {{"$int", "a"}}, code.tokens.size() - 1))
        texts.push_back(filling.text);
    EXPECT_THAT(texts, ElementsAre("t[a + b]", "t[a + c]"));
}

}  // namespace
}  // namespace coach
