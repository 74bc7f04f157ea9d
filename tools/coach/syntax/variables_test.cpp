#include "tools/tests/samples.h"

namespace coach {
namespace {

// Those that the last `return` sees. A table has [], and what carries the answer has !.
Strings seen_by_return(const std::string& language, const std::string& text) {
    const Code code(text, dialect_of(language));
    int token = code.tokens.size();
    while (!code.tokens[token].is("return")) --token;
    Strings names;
    for (const Variable* variable : code.visible_at(token))
        names.push_back(std::string(variable->name) + (variable->is_table ? "[]" : "") +
                        (variable->carries_answer ? "!" : ""));
    return names;
}

TEST(Variables, EndWithWhatEnclosesThem) {
    EXPECT_THAT(
        seen_by_return("c",
                       "struct P { int x; }; double t[9]; int g(int q) {}"
                       "double f(int n) { double s = 0; for (int i = 0; i < n; i++) s += t[i]; return s; }"),
        ElementsAre("t[]!", "n", "s!"));
}

TEST(Variables, ATableThatIsNeverPassedOnStillCarriesTheAnswer) {
    EXPECT_THAT(
        seen_by_return("python", "def f(n):\n  a = [1]\n  b = [0]\n  b[n] += a[n]\n  return sum(a)\n"),
        ElementsAre("n", "a[]!", "b[]!"));
}

}  // namespace
}  // namespace coach
