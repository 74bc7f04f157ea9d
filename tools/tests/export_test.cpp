// `knight export`, end to end.
#include "tools/tests/support.h"

namespace {

TEST(Export, OjGetsNothingButPairsOfFiles) {
    const Result result = Workspace().sh(
        "knight export oj 'a b' >/dev/null; cd 'a b'; ls; ls test | sed 's/.*[.]//' | sort | uniq -c;"
        "cat test/*_3_2_0_0.{in,out}");
    EXPECT_EQ(result.out, "test\n   1000 in\n   1000 out\n3 2 0 0\n0.0625\n");
}

TEST(Export, LeavesAFolderWithFilesAndABadNameAlone) {
    const Workspace work;
    work.write("used/notes", "");
    for (const char* call : {"oj used", "kattis used", "kattis My-Problem", "zip fresh"}) {
        EXPECT_EQ(work.sh(text("knight export {}", call)).status, 2) << call;
    }
    EXPECT_EQ(work.sh("find . -mindepth 1").out, "./used\n./used/notes\n");
}

TEST(Export, TheKattisValidatorTakesLegalInputsOnly) {
    const Result result = Workspace().sh(R"(
        check() { knight export kattis $1 --problem $2 >/dev/null; g++ $1/input_validators/*.cpp -o v; shift 2
                  for input; do printf "$input" | ./v; printf '%s ' $?; done; }
        check a knight-probability '3 2 2 0\n' '3 2 3 0\n' '3 2 0 0' '03 2 0 0\n' '3 2 0 0 0\n' '3  2 0 0\n' ''
        check b unique-paths '2 100\n' '100 100\n')");
    EXPECT_EQ(result.out, "42 43 43 43 43 43 43 42 43 ");
}

TEST(Export, KattisSubmissionsAreWholePrograms) {
    const Workspace work;
    const Result result = work.sh(R"(
        knight export kattis p1/ >/dev/null; input=$PWD/p1/data/sample/1_3_2_0_0.in; cd p1/submissions/accepted
        g++ bottom_up_cpp/Main.cpp && ./a.out <"$input"; gcc bottom_up_c/Main.c && ./a.out <"$input"
        python3 bottom_up_py/Main.py <"$input"; node bottom_up_js/Main.js <"$input"
        javac bottom_up_java/Main.java && java -cp bottom_up_java Main <"$input"
        g++ ../wrong_answer/no-division_cpp/Main.cpp && ./a.out <"$input")");
    EXPECT_EQ(result.out, "0.0625\n0.0625\n0.0625\n0.0625\n0.0625\n4\n") << result.err;
    EXPECT_THAT(read_text(work.path("p1/problem.yaml")),
                HasSubstr("validator_flags: float_absolute_tolerance 1e-5\n"));
    EXPECT_THAT(read_text(work.path("p1/problem_statement/problem.en.tex")),
                StartsWith("\\problemname{Knight"));
    EXPECT_FALSE(fs::exists(work.path("p1/submissions/wrong_answer/state-kept_cpp")));
}

}  // namespace
