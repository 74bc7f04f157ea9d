// What is called, as one table of forms by languages.
#include "tools/tests/support.h"

namespace {

// A function's NAME, its parameters A B C D in some order, and its VALUE, which is one expression in every
// language.
struct Dialect {
    std::string extension;
    std::string function;
    std::string sites_class;  // around the site's method; @ stands for the function
    std::string other_class;  // empty for a language without classes
    std::string whole = "@";
};

const std::vector<Dialect> kDialects{
    {".cpp", "int NAME(int A, int B, int C, int D) { return VALUE; }\n",
     "class alignas(64) Solution { public:\n@};\n", "struct Other {\n@};\n"},
    {".c", "int NAME(int A, int B, int C, int D) { return VALUE; }\n", "@", ""},
    {".py", "def NAME(A, B, C, D): return VALUE\n", "class Solution:\n @staticmethod\n @",
     "class Other:\n @staticmethod\n @"},
    {".java", "public static int NAME(int A, int B, int C, int D) { return VALUE; }\n",
     "static class Solution {\n@}\n", "static class Other {\n@}\n", "class Outer {\n@}\n"},
    {".js", "function NAME(A, B, C, D) { return VALUE; }\n", "@", "const Other = {};\nOther.digits = @"},
    {".go", "func NAME(A, B, C, D int) int { return VALUE }\n", "@", ""}};

// Each function is "where name order right|wrong", and `where` is site, other or free.
struct Layout {
    std::string name;
    Strings functions;
    std::string verdicts;
    std::string says = {};
    std::string flags = {};
};

const std::vector<Layout> kLayouts{
    {"the_sites", {"site digits abcd right"}, "AC"},
    {"wrong_beside_a_right_helper", {"free brute abcd right", "site digits abcd wrong"}, "WA"},
    {"the_sites_order_is_never_changed", {"site digits dcba right"}, "WA"},
    {"another_class_too", {"other digits abcd wrong", "site digits abcd right"}, "WA,AC"},
    {"another_case", {"free brute abcd wrong", "free Di_gits abcd right"}, "AC", "call it digits"},
    {"a_declared_form", {"free brute abcd wrong", "free spell dcba right"}, "AC", "spell(d, c, b, a)"},
    {"a_wrong_declared_form", {"free spell dcba wrong"}, "WA", "spell(d="},
    {"a_declared_name_in_the_sites_order", {"free spell abcd right"}, "AC", "spell(a, b, c, d)"},
    {"versions",
     {"free digits1 abcd wrong", "free digits2 abcd right", "free digitsHelper abcd wrong"},
     "WA,AC"},
    {"any_name_in_any_order", {"free solve cadb right"}, "AC", "solve(c, a, d, b)"},
    {"no_order_passes", {"free solve cadb wrong"}, "WA", "solve(a, b, c, d)"},
    {"several", {"free brute abcd right", "free solve abcd wrong"}, "", "Name one with --entry"},
    {"an_entry", {"free brute abcd right", "free solve abcd wrong"}, "WA", "", "--entry solve"},
    {"an_entry_beside_the_sites",
     {"free brute abcd right", "site digits abcd wrong"},
     "AC",
     "brute(",
     "--entry brute"},
    {"nothing", {}, "CE", "--problem"}};

constexpr const char* kProblem = R"(title = "Digits"
method = "digits"
returns = "int"
reference = "reference.c"
forms = [{ method = "spell", order = ["d", "c", "b", "a"] }]
parameters = [{ name = "a", min = 1, max = 9 }, { name = "b", min = 1, max = 9 }, { name = "c", min = 1, max = 9 },
              { name = "d", min = 1, max = 9 }])";

std::string code_of(const Dialect& dialect, const Layout& form) {
    std::string code;
    for (const std::string& function : form.functions) {
        const Strings words = split(function, ' ');
        std::string one = edited(dialect.function, "NAME", words[1]);
        one = edited(one, "VALUE", words[3] == "right" ? "a * 1000 + b * 100 + c * 10 + d" : "a + b + c + d");
        for (size_t i = 0; i < 4; ++i)
            one = edited(one,
                         std::string(1, "ABCD"[i]) + (i < 3                        ? ","
                                                      : dialect.extension == ".go" ? " "
                                                                                   : ")"),
                         std::string(1, words[2][i]) + (i < 3                        ? ","
                                                        : dialect.extension == ".go" ? " "
                                                                                     : ")"));
        std::string around = words[0] == "site"    ? dialect.sites_class
                             : words[0] == "other" ? dialect.other_class
                                                   : "@";
        code += around.replace(around.rfind('@'), 1, one);
    }
    return edited(dialect.whole, "@", code);
}

class Choosing : public testing::TestWithParam<std::tuple<Dialect, Layout>> {};
INSTANTIATE_TEST_SUITE_P(
    , Choosing, testing::Combine(testing::ValuesIn(kDialects), testing::ValuesIn(kLayouts)),
    [](auto info) { return test_name(std::get<1>(info.param).name + std::get<0>(info.param).extension); });

TEST_P(Choosing, FollowsOneRuleInEveryLanguage) {
    auto [dialect, form] = GetParam();
    REQUIRE_LANGUAGE(dialect.extension);
    if (dialect.other_class.empty() && form.name == "another_class_too") {
        form = {"", {"free digits2 abcd wrong", "site digits abcd right"}, "AC"};  // the nearest that it has
    }
    const Workspace work;
    work.write("digits/problem.toml", kProblem);
    work.write("digits/reference.c", "");
    work.write("digits/cases.tsv", "1,2,3,4,1234\n4,1,2,3,4123\n2,5,1,3,2513\n");
    work.write("mine" + dialect.extension, code_of(dialect, form));
    const Result result =
        work.sh(text("knight judge --problem digits mine{} {} 2>&1", dialect.extension, form.flags));
    Strings verdicts;
    for (const std::string& line : split(result.out, '\n')) {
        if (line.starts_with("✓") || line.starts_with("✗"))
            verdicts.emplace_back(line.starts_with("✓")                    ? "AC"
                                  : line.find("Wrong answer") != line.npos ? "WA"
                                                                           : "CE");
    }
    EXPECT_EQ(join(verdicts, ","), form.verdicts) << result.out;
    EXPECT_THAT(replace_all(result.out, "\n  ", " "), HasSubstr(form.says));
}

}  // namespace
