// The subcommands other than judge and export, end to end.
#include "tools/tests/support.h"

namespace {

int diff(std::string_view expected, std::string_view actual) {
    const Workspace work;
    work.write("e", expected);
    work.write("a", actual);
    return work.sh("knight diff e a").status;
}

TEST(Diff, AcceptsTheBoundaryAndNothingPastIt) {
    EXPECT_EQ(diff("0.0625\n0.0625\n", "0.06249\n0.06251"), 0);
    EXPECT_EQ(diff("0.0625\n", "0.062511\n"), 1);
}

TEST(Diff, NeverPassesWhatIsNotThere) {
    EXPECT_EQ(diff("1\n2\n", "1\n"), 1);
    EXPECT_EQ(diff("1\n", "1\n2\n"), 1);
    EXPECT_EQ(diff("1\n", ""), 1);
    EXPECT_EQ(diff("nan\n", "NaN\n"), 1);
    EXPECT_EQ(diff("inf\n", "Infinity\n"), 1);
    EXPECT_EQ(diff("", ""), 2);
    EXPECT_EQ(diff("1\n2\n", "1\ntwo\n"), 2);
}

TEST(Diff, PointsToTheFirstWrongLineOfEachFile) {
    EXPECT_THAT(Workspace().sh("printf 'title\\n1\\n2\\n' >e; printf '1\\n3\\n' >a; knight diff e a").out,
                HasSubstr("expected  2  (e:3)\n    got       3  (a:2)"));
}

TEST(Diff, SaysWhenTheMissingAnswersWereTakenForATitle) {
    EXPECT_THAT(Workspace().sh("echo 1 >e; echo 'Output: 1' >a; knight diff e a").out,
                HasSubstr("a starts with 1 line of text"));
}

TEST(Solve, PrintsTheKnownValues) {
    const Workspace work;
    for (const auto& [input, answer] : std::vector<std::pair<std::string, std::string>>{
             {"3 2 0 0", "0.0625"},
             {"3,1,0,0", "0.25"},
             {"1 0 0 0", "1"},
             {"1 1 0 0", "0"},
             {"3 100 0 0", "6.223015277861142e-61"},
             {"inf 100 -40 70", "1"},
             {"0 8 2 0 0 --problem piece-probability", "0.28125"},
             {"2 8 2 0 0 --problem piece-probability", "0.25"},
             {"3 2 0 0 --problem squares-visited", "1.28125"},
             {"3 7 --problem unique-paths", "28"}}) {
        EXPECT_EQ(work.sh("knight solve " + input).out, answer + "\n") << input;
    }
    EXPECT_NEAR(std::stod(work.sh("knight solve 25 100 12 12").out), 0.04742876069380137, 1e-16);
    EXPECT_NEAR(std::stod(work.sh("knight solve 8 30 3 3 --problem squares-visited").out), 4.717880760417,
                1e-12);
}

TEST(Solve, AnswersStandardInputLineByLine) {
    const Workspace work;
    const Result result = work.sh(R"(printf '3 2 0 0\r\n\n1,0,0,0\n3 2 0\n1 0 0 0' | knight solve)");
    EXPECT_EQ(result.out, "0.0625\n1\n");
    EXPECT_THAT(result.err, HasSubstr("line 4"));
    EXPECT_EQ(
        work.sh("coproc knight solve; echo 3 1 0 0 >&${COPROC[1]}; head -1 <&${COPROC[0]}; kill $!").out,
        "0.25\n");
}

TEST(Hint, TakesItsProblemFromASolutionAndNamesIt) {
    const Workspace work;
    work.write("a.py", "def uniquePaths(m, n): pass");
    EXPECT_THAT(work.sh("knight hint a.py 2").out,
                testing::ContainsRegex("^Hint 2 of 3 for unique-paths.*knight hint a.py 3"));
    EXPECT_THAT(work.sh("knight hint 2").out, StartsWith("Hint 2 of 3 for knight-probability"));
}

TEST(Hint, FitsTheFileAsItStands) {
    const Workspace work;
    const auto hint_for = [&](const std::string& name, const std::string& code) {
        work.write(name, code);
        return replace_all(work.sh("knight hint " + name).out, "\n  ", " ");
    };
    EXPECT_THAT(work.sh("knight new a.c >/dev/null; knight hint a.c").out, StartsWith("Hint 1 of 3"));
    EXPECT_THAT(
        hint_for("a.cpp", model("wrong/no-memo.cpp")),
        testing::AllOf(HasSubstr("Which arguments repeat?"), Not(testing::ContainsRegex("table|layer"))));
    EXPECT_THAT(hint_for("b.c", model("bottom_up.c")),
                testing::ContainsRegex("Accepted.*space.*knight bench b.c"));
    EXPECT_THAT(hint_for("c.c", edited(model("bottom_up.c"), "/ 8.0", "")), HasSubstr("no-division"));
    EXPECT_THAT(hint_for("d.c", edited(model("bottom_up.c"), "/ 8.0", "/ 9")),
                HasSubstr("what an entry of your table"));
    EXPECT_THAT(hint_for("empty.py", ""), StartsWith("Hint 1 of 3"));
    EXPECT_THAT(work.sh("knight hint b.c 1").out, StartsWith("Hint 1 of 3"));
}

TEST(Hint, PrintsOnlyTheModelInTheFilesLanguage) {
    const Workspace work;
    work.write("a.java", "");
    work.write("b.go", "func uniquePaths(m int, n int) int {}");
    EXPECT_EQ(work.sh("knight hint a.java --solution").out, model("bottom_up.java"));
    EXPECT_EQ(work.sh("knight hint --solution").out, model("bottom_up.cpp"));
    EXPECT_EQ(work.sh("knight hint b.go --solution").out, read_text("solutions/unique-paths/bottom_up.cpp"));
}

TEST(Solve, RefusesWhatIsNotALegalInput) {
    for (const char* input :
         {"26 1 0 0", "3 -1 0 0", "3 2 0", "3 2 0 0 0", "3 inf 0 0", "inf 101 0 0", "3.5 1 0 0",
          "100 100 --problem unique-paths", "inf 1 0 0 --problem squares-visited"}) {
        const Result result = Workspace().sh(text("knight solve {}", input));
        EXPECT_EQ(result.status, 2) << input;
        EXPECT_EQ(result.out, "") << input;
    }
}

TEST(New, NeverOverwrites) {
    const Workspace work;
    work.write("mine.py", "precious");
    EXPECT_EQ(work.sh("knight new mine.py").status, 2);
    EXPECT_EQ(read_bytes(work.path("mine.py")), "precious");
}

TEST(Bench, ChecksFirstAndEndsOnOneLine) {
    const Workspace work;
    work.write("right.c", model("bottom_up.c"));
    work.write("wrong.c", edited(model("bottom_up.c"), "/ 8.0", ""));
    EXPECT_THAT(work.sh("knight bench right.c").out,
                testing::MatchesRegex(".*Accepted.*\nTime: O.*\nMemory: O.*\nright.c is .* bottom_up\n"));
    const Result rejected = work.sh("knight bench wrong.c");
    EXPECT_EQ(rejected.status, 1);
    EXPECT_THAT(rejected.out, Not(HasSubstr("bottom_up")));
}

TEST(Help, HasExamplesAndAVersion) {
    const Workspace work;
    EXPECT_THAT(work.sh("knight --help").out, HasSubstr("Examples:"));
    EXPECT_THAT(work.sh("knight judge --help").out, HasSubstr("knight judge mine.py --case 3,2,0,0"));
    EXPECT_EQ(work.sh("knight --version").out, "knight " KNIGHT_VERSION "\n");
    EXPECT_EQ(work.sh("knight").status, 2);
    EXPECT_EQ(work.sh("knight jduge").status, 2);
    EXPECT_THAT(work.sh("knight jduge a.py").err, StartsWith("knight: 'jduge' is not a command"));
}

TEST(Completion, OffersCommandsOptionsAndProblems) {
    const Result result = Workspace().sh(R"(
        . "$KIT/tools/knight/knight.bash"
        offer() { COMP_WORDS=(knight "$@"); COMP_CWORD=$#; _knight knight "${COMP_WORDS[$#]}" "${COMP_WORDS[$#-1]}"; echo ${COMPREPLY[*]}; }
        offer ex; offer judge --ca; offer new --problem un; offer export k)");
    EXPECT_EQ(result.out, "explain export\n--case --cases\nunique-paths\nkattis\n");
}

}  // namespace
