#include "tools/coach/search/draft.h"

#include "tools/tests/samples.h"

namespace coach {
namespace {

TEST(Draft, PlacesAreThoseOfTheUsersTextAfterTwoEdits) {
    const Draft original("a = 1\nb = a + 2\n", dialect_of("python"), rules_of("python"), {});
    const Edit first{{replacement(original.code, {2, 3}, "(1,\n10)")}};
    const Draft next(original, first, {});
    const int last = next.code.tokens.size() - 1;
    Strings places;
    for (const Span& span : next.places_of(Edit{{replacement(next.code, {last, last + 1}, "3")}}))
        places.push_back(text("{}:{}+{}", span.line, span.column, span.length));
    EXPECT_THAT(places, ElementsAre("1:4+1", "2:4+5"));
}

}  // namespace
}  // namespace coach
