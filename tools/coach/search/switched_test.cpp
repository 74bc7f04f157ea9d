#include "tools/coach/search/switched.h"

#include "tools/tests/samples.h"

namespace coach {
namespace {

Edit edit_of(const Code& code, std::string_view from, std::string_view to) {
    int token = 0;
    while (!code.tokens[token].is(from)) ++token;
    return {{replacement(code, {token, token + 1}, to)}};
}

TEST(Switched, RepeatsOnlyWhatDiffersAndEachOnALineOfItsOwn) {
    const Code code("int f(int n) {\n int a = n + 1;\n if (a < 5) a *= 2;\n return a;\n}\n", dialect_of("c"));
    const Edit number = edit_of(code, "+", "-");
    const Edit condition = edit_of(code, "<", "<=");
    const Edit statement = edit_of(code, "*=", "+=");
    Strings lines = split(switched_text(code, {&number, &condition, &statement}, 1), '\n');
    std::erase_if(lines, [](const std::string& line) { return !line.starts_with("/*"); });
    EXPECT_THAT(lines, ElementsAre("/*1*/judge_variant == 1 ? (int)(n - 1) :",
                                   "/*2*/judge_variant == 2 && (a <= 5) ||",
                                   "/*3*/if (judge_variant == 3) { a += 2; }"));
}

TEST(Switched, ADeclarationTakesTheRestOfItsBlock) {
    const Code code("int f() {\n float a = 1; // one\n return a;\n}\n", dialect_of("c"));
    const Edit type = edit_of(code, "float", "double");
    EXPECT_THAT(switched_text(code, {&type}, 7),
                HasSubstr("/*7*/if (judge_variant == 7) { double a = 1; return a; }\n"));
}

TEST(Switched, GlobalsAndHugeArraysAreBuiltWhole) {
    const Code code("int t[3];\nint f() { int u[25]; return 0; }\n", dialect_of("c"));
    EXPECT_FALSE(switched_size(code, edit_of(code, "3", "4")));
    EXPECT_FALSE(switched_size(code, edit_of(code, "25", "2500")));
    EXPECT_TRUE(switched_size(code, edit_of(code, "25", "26")));
}

}  // namespace
}  // namespace coach
