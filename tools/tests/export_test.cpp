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

TEST(Export, DomjudgeGetsWhatItsImporterLooksFor) {
    const Workspace work;
    ASSERT_EQ(work.sh("knight export domjudge Knight_1.zip").status, 0);
    const Result unpacked = work.sh(R"(python3 -m zipfile -e Knight_1.zip x &&
        python3 -c 'import zipfile; print(*zipfile.ZipFile("Knight_1.zip").namelist(), sep="\n")')");
    ASSERT_EQ(unpacked.status, 0) << unpacked.err;
    const Strings names = split(unpacked.out, '\n');
    EXPECT_THAT(names, testing::IsSupersetOf({"problem.yaml", "submissions/accepted/bottom_up_java/",
                                              "submissions/accepted/bottom_up_java/Main.java"}));
    EXPECT_EQ(std::ranges::count_if(names, [](const auto& name) { return name.ends_with(".ans"); }), 1000);
    EXPECT_EQ(read_bytes(work.path("x/data/sample/1_3_2_0_0.ans")), "0.0625\n");
    EXPECT_EQ(read_bytes(work.path("x/domjudge-problem.ini")), "timelimit = 5\n");
    const std::string page = read_bytes(work.path("x/problem_statement/problem.html"));
    EXPECT_THAT(page, HasSubstr("<li>1 ≤ <code>n</code> ≤ 25</li>"));
    EXPECT_THAT(page, HasSubstr("<pre>3 2 0 0</pre>"));
    EXPECT_THAT(work.temporary_files(), IsEmpty());
}

TEST(Export, AnArchiveReplacesNothingAndNeedsAUsableName) {
    const Workspace work;
    work.write("used.zip", "precious");
    work.sh("ln -s elsewhere link.zip");
    for (const char* name : {"used.zip", "link.zip", "plain", ".zip", "'a b.zip'", "new.zip/", "''"})
        EXPECT_EQ(work.sh(text("knight export domjudge {}", name)).status, 2) << name;
    EXPECT_EQ(work.sh("ls -A; cat used.zip").out, "link.zip\nused.zip\nprecious");
}

TEST(Export, IntegersAreExactTo64Bits) {
    const Workspace work;
    work.write("own/right.py", "class Solution:\n    def flip(self, x): return ~x\n");
    work.write("own/statement.md", "Flip every bit.");
    work.write("own/cases.tsv", "-9223372036854775808\n9007199254740993\n");
    work.write("own/problem.toml", R"(
        title = "Flip"
        method = "flip"
        returns = "int"
        reference = "right.py"
        parameters = [{ name = "x", min = -9223372036854775808, max = 9223372036854775806 }])");
    const std::string pairs =
        "9007199254740993\n-9007199254740994\n-9223372036854775808\n9223372036854775807\n";
    EXPECT_EQ(work.sh("knight export oj a --problem own >&2; cat a/test/*").out, pairs);
    const Result result = work.sh(R"(
        knight export domjudge b.zip --problem own >&2; python3 -m zipfile -e b.zip b; cd b
        g++ -Werror input_validators/validate.cpp
        for file in data/secret/*.in; do cat $file ${file%.in}.ans; done
        for input in -9223372036854775808 9223372036854775807; do ./a.out <<<$input; echo $?; done)");
    EXPECT_EQ(result.out, pairs + "42\n43\n") << result.err;
}

}  // namespace
