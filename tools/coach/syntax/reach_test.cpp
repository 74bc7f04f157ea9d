#include "tools/coach/syntax/reach.h"

#include "tools/coach/search/abridged.h"
#include "tools/tests/samples.h"

namespace coach {
namespace {

// The numbers of the lines on which something out of reach starts.
std::set<int> unreached_lines(const std::string& language, const std::string& text,
                              const std::string& entry = "f") {
    const Code code(text, dialect_of(language));
    std::set<int> lines;
    for (const Range range : out_of_reach(code.tokens, code.outline, code.dialect, entry))
        lines.insert(1 +
                     static_cast<int>(std::count(text.data(), &text[code.tokens[range.first].begin], '\n')));
    return lines;
}

TEST(Reach, FollowsNamesFromTheSolution) {
    const std::string code =
        "using namespace std;\n#define ONE 1\n#define TWO 2\nint used[9];\nint spare[9];\n"
        "int h() { return TWO; }\nint g() { return h() + g(); }\nint k() { return ONE + used[0]; }\n"
        "struct Key { bool operator<(Key) const { return true; } };\nstruct Spare { int a; };\n"
        "class Solution { public:\nSolution() {}\nint old() { return 1; }\nint f(Key) { return k(); } };\n"
        "int main() { return g(); }\n";
    EXPECT_THAT(unreached_lines("cpp", code), ElementsAre(3, 5, 6, 7, 10, 13, 15));
    EXPECT_THAT(unreached_lines("cpp", code, ""), ElementsAre(2, 4, 5, 8, 9, 10, 11));
}

TEST(Reach, KeepsWhatRunsWhenTheFileLoads) {
    EXPECT_THAT(
        unreached_lines("python",
                        "def fill(): pass\n_ = fill()\ndef more(): pass\nmore()\n@cache\ndef spare(): pass\n"
                        "def f(): pass\nprint(spare())\n"),
        ElementsAre(5, 8));
    EXPECT_THAT(unreached_lines("javascript",
                                "function g() {}\nconst ready = (() => { g(); })();\nconst spare = () => { "
                                "g(); };\nvar f = function () {};\n"),
                ElementsAre(3));
}

TEST(Abridged, LeavesOutUnusedLinesAndPutsThemBack) {
    std::string spare = "/* A long comment\n" + std::string(300, '\n') + "*/\n#include <math.h>\n";
    for (int i = 0; i < 100; ++i) spare += text("int g{}(int a) {{\n    return a;\n}}\n\n", i);
    const std::string whole = spare + "int f(int a) {\n    return a;\n}\n" + spare;
    const Abridged abridged = abridge(whole, dialect_of("c"), "f");
    const std::string kept = "/* A long comment\n*/\n#include <math.h>\n";
    EXPECT_EQ(abridged.text, kept + "int f(int a) {\n    return a;\n}\n" + kept);
    EXPECT_EQ(abridged.own_line(705), 5);
    EXPECT_EQ(abridged.restored(edited(abridged.text, "    return a;", "    ++a;\n    return -a;")),
              spare + "int f(int a) {\n    ++a;\n    return -a;\n}\n" + spare);
}

}  // namespace
}  // namespace coach
