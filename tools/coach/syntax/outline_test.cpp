#include "tools/tests/samples.h"

namespace coach {
namespace {

// A statement is its first word, and a block is its statements after a letter for its role.
std::string shape_of(const Code& code, const Block& block) {
    Strings parts;
    for (const int id : block.statements) {
        const Statement& statement = code.outline.statements[id];
        parts.emplace_back(code.tokens[statement.range.first].text);
        for (const int body : statement.bodies) parts.back() += shape_of(code, code.outline.blocks[body]);
    }
    return text(":{}({})", "TFLB"[static_cast<int>(block.role)], join(parts, " "));
}

std::string shape(const std::string& language, const std::string& text) {
    const Code code(text, dialect_of(language));
    return shape_of(code, code.outline.blocks[0]);
}

TEST(Outline, ReadsBracesWithAndWithoutBodies) {
    EXPECT_EQ(
        shape("cpp",
              "class A { public: int m[2] = {1, 2}; int f() { for (;;) if (a) b; else c; rep(i, n) d; } };"),
        ":T(class:T(int int:F(for:L(if:B(b):B(c)) rep:L(d))))");
}

TEST(Outline, ACompoundLiteralIsNoFunction) {
    EXPECT_EQ(shape("c", "P f() { a[0] = (P){1, 2}; g((P){3, 4}); return (P){5, 6}; }"),
              ":T(P:F(a g return))");
}

TEST(Outline, ReadsIndentation) {
    EXPECT_EQ(shape("python", "def f():\n  if a: b\n  else:\n    c = (1,\n2)\n  d\ne\n"),
              ":T(def:F(if:B(b):B(c) d) e)");
}

TEST(Outline, ALineEndsAStatementWhereSemicolonsAreOptional) {
    EXPECT_EQ(shape("javascript", "const f = () => {\n a = b +\n c\n d\n .e()\n}\ng()\n"),
              ":T(const:F(a d) g)");
    EXPECT_EQ(shape("go", "func f() int {\n for _, d := range []int{1} {\n a++\n }\n return a\n}\n"),
              ":T(func:F(for:L(a) return))");
}

TEST(Outline, AnyPartOfAProgramCanBeEdited) {
    for (const auto& [language, file] : {std::pair("cpp", "memoized_dfs.cpp"),
                                         {"python", "bottom_up.py"},
                                         {"java", "bottom_up.java"},
                                         {"javascript", "bottom_up.js"},
                                         {"go", "bottom_up.go"}}) {
        const std::string whole = model(file);
        for (size_t cut = whole.size() / 2; cut < whole.size(); cut += 67) {
            for (const std::string& part : {whole.substr(0, cut) + "\n", whole.substr(cut)}) {
                const Code code(part, dialect_of(language));
                for (const Statement& statement : code.outline.statements)
                    EXPECT_TRUE(code.outline.blocks[statement.block].inside.holds(statement.range)) << part;
                const Strings texts =
                    texts_of(code, ranked_edits(code, rules_of(language), {"knightProbability"}));
                EXPECT_THAT(texts, Not(testing::Contains(part)));
                // Half a solution still has an expression to change.
                EXPECT_TRUE(part.find(" + ") == part.npos || part.find("knightProbability") == part.npos ||
                            !texts.empty())
                    << part;
            }
        }
    }
}

}  // namespace
}  // namespace coach
