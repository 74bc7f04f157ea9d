#include "tools/tests/samples.h"

namespace coach {
namespace {

Strings words(const std::string& language, const std::string& text, std::optional<Kind> only = {}) {
    const Tokens tokens(text, dialect_of(language));
    Strings all;
    for (int i = 0; i < tokens.size(); ++i) {
        if (!only || tokens[i].kind == only) all.emplace_back(tokens[i].text);
    }
    return all;
}

TEST(Tokens, CommentsAndIncludesAreBlank) {
    EXPECT_THAT(words("cpp", "#include <map>\na /* b */ += 1e-9; // c"), ElementsAre("a", "+=", "1e-9", ";"));
    EXPECT_THAT(words("python", "self.a //= 2  # b"), ElementsAre("self.a", "//=", "2"));
}

TEST(Tokens, ALiteralIsOneToken) {
    EXPECT_THAT(words("python", "f'{a}\\'' + '''#\n'''"), ElementsAre("f'{a}\\''", "+", "'''#\n'''"));
}

TEST(Tokens, TypeArgumentsAreNoComparisons) {
    EXPECT_THAT(words("cpp", "map<int, vector<long long>> m; a < b && c > d", Kind::kMark),
                ElementsAre(";", "<", "&&", ">"));
}

}  // namespace
}  // namespace coach
