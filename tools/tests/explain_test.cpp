// `knight explain`, end to end.
#include "tools/tests/support.h"

namespace {

TEST(Explain, ShowsLossesAndTheFraction) {
    const std::string drawn = Workspace().sh("knight explain 3 2 0 0").out;
    EXPECT_THAT(drawn, testing::ContainsRegex("lost 0 +│ lost 0.75 +│ lost 0.1875\n"));
    EXPECT_THAT(drawn, HasSubstr("Answer: 0.0625 = 4/64 = 1/16\n"));
}

TEST(Explain, FitsEightyColumnsAndAgreesWithSolve) {
    const Workspace work;
    for (const char* input : {"25 100 12 12", "19 13 0 5", "20 7 19 3", "12 100 5 5", "1 0 0 0", "2 5 1 1",
                              "8 100 0 0", "9 2 4 4", "inf 2 0 0", "inf 100 0 0", "inf 0 0 0"}) {
        const Strings lines = split(work.sh(text("knight explain {}", input)).out, '\n');
        ASSERT_THAT(lines, Not(IsEmpty()));
        for (const std::string& line : lines) {
            EXPECT_LE(std::count_if(line.begin(), line.end(), [](char c) { return (c & 0xC0) != 0x80; }), 80)
                << line;
        }
        EXPECT_NEAR(std::stod(lines.back().substr(8)), std::stod(work.sh(text("knight solve {}", input)).out),
                    1e-12);
    }
}

TEST(Explain, WritesAWellFormedPictureButNotOverASolution) {
    const Workspace work;
    EXPECT_EQ(work.sh("knight explain inf 9 0 0 --svg a.svg && knight explain 8 3 0 0 --svg a.svg &&"
                      "python3 -c 'import xml.dom.minidom as m; m.parse(\"a.svg\")'")
                  .status,
              0);
    EXPECT_THAT(read_text(work.path("a.svg")), HasSubstr("64/512"));
    work.write("mine.cpp", "precious");
    EXPECT_EQ(work.sh("knight explain 8 3 0 0 --svg mine.cpp").status, 2);
    EXPECT_EQ(read_bytes(work.path("mine.cpp")), "precious");
}

TEST(Explain, PrintsEachSquaresNumberWhereABoardOfThemFits) {
    const Workspace work;
    EXPECT_THAT(work.sh("knight explain 3 2 0 0 | tr -s ' '").out,
                HasSubstr("start │ move 1 │ move 2\n"
                          "1 · · │ · · · │ 0.03125 · 0.01562\n"
                          "· · · │ · · 0.125 │ · · ·\n"
                          "· · · │ · 0.125 · │ 0.01562 · ·\n"));
    EXPECT_THAT(work.sh("knight explain 8 100 0 0").out, Not(HasSubstr("░")));
    EXPECT_THAT(work.sh("knight explain 25 9 12 12").out, HasSubstr("▒"));
}

TEST(Explain, WritesThroughNoLinkToASolution) {
    const Workspace work;
    work.write("mine.cpp", "precious");
    work.sh("ln -s mine.cpp soft.svg; ln mine.cpp hard.svg");
    for (const char* link : {"soft.svg", "hard.svg"}) {
        EXPECT_THAT(work.sh(text("knight explain 8 3 0 0 --svg {}", link)).err, HasSubstr("left as it is"));
        EXPECT_EQ(read_bytes(work.path("mine.cpp")), "precious");
    }
}

// A user's own knightProbability, whose reference returns `answer`.
Result explain_own(const std::string& answer, const std::string& input) {
    const Workspace work;
    work.write("own/right.py", "def knightProbability(n, k, row, column): return " + answer);
    work.write("own/problem.toml", R"(
        title = "Own"
        method = "knightProbability"
        returns = "double"
        reference = "right.py"
        parameters = [
            { name = "n", min = -5, max = 1000000000000 },
            { name = "k", min = -5, max = 1000000000000 },
            { name = "row", min = -5, max = 1000000000000 },
            { name = "column", min = -5, max = 1000000000000 },
        ])");
    return work.sh("knight explain --problem own -- " + input);
}

TEST(Explain, DrawsAUsersOwnProblemOnlyWhereItIsTheSameWalk) {
    EXPECT_THAT(explain_own("0.25", "80 1 0 0").out, HasSubstr("Answer: 0.25"));
    for (const auto& [input, message] :
         std::vector<std::pair<std::string, std::string>>{{"100000 1 0 0", "draws up to"},
                                                          {"4294967299 1 0 0", "draws up to"},
                                                          {"3 1000000000 0 0", "draws up to"},
                                                          {"3 -1 0 0", "draws up to"},
                                                          {"0 1 0 0", "a start on the board"},
                                                          {"3 1 3 0", "a start on the board"},
                                                          {"3 1 0 -1", "a start on the board"},
                                                          {"3 1 4294967296 0", "a start on the board"},
                                                          {"3 1 1 1", "draws only knight-probability"}}) {
        const Result result = explain_own("0.25", input);
        EXPECT_EQ(result.status, 2) << input;
        EXPECT_THAT(result.err, HasSubstr(message)) << input;
        EXPECT_EQ(result.out, "") << input;
    }
}

}  // namespace
