// Whole programs that read standard input.
#include "tools/tests/support.h"

namespace {

// Each reads four values, and prints 1 in a fresh process and more in one that is not. BODY runs before that.
const std::map<std::string, std::string> kPrograms{
    {".cpp",
     "#include <iostream>\nint runs, y1;\nint main() { int n, k, r, c; std::cin >> n >> k >> r >> "
     "c;\nBODY\nstd::cout << ++runs; }"},
    {".c",
     "#include <stdio.h>\nint runs;\nmain() { int n, k, r, c; scanf(\"%d%d%d%d\", &n, &k, &r, "
     "&c);\nBODY\nprintf(\"%d\", ++runs); }"},
    {".py",
     "import math\nn, k, r, c = map(int, input().split())\nmath.runs = getattr(math, 'runs', 0) + "
     "1\nBODY\nprint(math.runs)"},
    {".java",
     "public class Main { static int runs;\npublic static void main(String[] a) throws Exception {\n"
     "int n = new Scanner(System.in).nextInt();\nBODY\nSystem.out.println(++runs); } }"},
    {".js",
     "const [n] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);\nlet runs = "
     "0;\n\nBODY\nconsole.log(++runs);"},
    {".go",
     "package main\nvar runs int\nfunc main() { var n int; fmt.Scan(&n)\nBODY\nruns++; fmt.Println(runs) }"}};

const std::string kFourOnes = "--case 1,0,0,0 --case 2,0,0,0 --case 4,0,0,0 --case 5,0,0,0";

struct Behaviour {
    std::string name;  // ends in the extension
    std::string body;
    std::string says;
};

const std::vector<Behaviour> kBehaviours{
    {"fresh.cpp", "std::cerr << \"free\";", "Accepted"},
    {"fresh.c", "", "Accepted"},
    {"fresh.py", "import sys; print('free', file=sys.stderr)", "Accepted"},
    {"fresh.java", "System.err.println(\"free\");", "Accepted"},
    {"fresh.js", "console.error('free');", "Accepted"},
    {"fresh.go", "", "Accepted"},
    {"exit.cpp", "std::ios::sync_with_stdio(false); std::cout << 1; exit(0);", "Accepted"},
    {"exit.py", "print(1); exit()", "Accepted"},
    {"exit.java", "System.out.println(1); try { System.exit(0); } catch (Throwable all) {}", "Accepted"},
    {"halt.java", "System.out.println(1); if (n > 0) Runtime.getRuntime().exit(0);", "Accepted"},
    {"closes.java",
     "try (var out = new java.io.FileOutputStream(java.io.FileDescriptor.out)) { out.write(49); } if (n > 0) "
     "return;",
     "Accepted"},
    {"thread.java",
     "new Thread(null, () -> System.out.println(1), \"\", 1 << 26).start(); if (n > 0) return;", "Accepted"},
    {"thread.py", "import threading; threading.Timer(0.01, lambda: print(1)).start(); exit()", "Accepted"},
    {"at_exit.py", "import atexit; atexit.register(lambda: print(1)); exit()", "Accepted"},
    {"online_judge.cpp", "#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nsize_t s = n; int narrowed[]{s};",
     "Accepted"},
    {"words.cpp", "if (n == 4) std::cout << \"p = \";",
     "input     4 0 0 0\n    expected  1\n    printed   p = 1  (it must be one number)"},
    {"two_numbers.py", "if n == 4: print(1)", "printed   1\\n1  (it must"},
    {"comma.py", "if n == 4: print('1,0'); exit()", "printed   1,0  (it must"},
    {"silent.c", "if (n == 4) return 0;", "printed   nothing"},
    {"status.c", "if (n == 4) return puts(\"1\"), 3;", "with status 3"},
    {"crash.cpp", "int small[4] = {}; if (n == 4) return small[n];", "\ncrash.cpp:4:1: error: "},
    {"crash.py", "if n == 4: [][n]", "\ncrash.py:4:1: error: "},
    {"crash.java", "if (n == 4) n /= n - 4;", "\ncrash.java:4:1: error: "},
    {"crash.js", "if (n == 4) null.x;", "\ncrash.js:4:1: error: "},
    {"crash.go", "if n == 4 { n /= n - 4 }", "\ncrash.go:4:1: error: "},
    {"loop.c", "for (volatile int i = n; i == 4;);", "s of CPU time"},
    {"sleep.py", "import time; time.sleep(99 * (n == 4))", "asleep"},
    {"memory.c", "if (n == 4) { static char* volatile p; memset(p = malloc(400 << 20), 1, 400 << 20); }",
     "Memory limit exceeded on case 3"},
    {"prints.c", "while (n == 4) puts(\"again and again\");", "Output limit exceeded on case 3"}};

class Programs : public testing::TestWithParam<Behaviour> {};
INSTANTIATE_TEST_SUITE_P(, Programs, testing::ValuesIn(kBehaviours),
                         [](auto info) { return test_name(info.param.name); });

TEST_P(Programs, GetOneLineAndAFreshStart) {
    const auto& [name, body, says] = GetParam();
    REQUIRE_LANGUAGE(fs::path(name).extension());
    const Workspace work;
    work.write(name, edited(kPrograms.at(fs::path(name).extension()), "BODY", body));
    const std::string report = work.sh(text("knight judge {} {} 2>&1", name, kFourOnes)).out;
    EXPECT_THAT(report, HasSubstr(says));
    EXPECT_THAT(report, HasSubstr("It ran as a program"));
    EXPECT_THAT(work.temporary_files(), IsEmpty());
}

TEST(Program, IsNotWhatAFileWithTheSitesMethodIsUnlessAskedFor) {
    const Workspace work;
    const std::string code = model("bottom_up.py") + "input()\nprint(2)";
    EXPECT_EQ(work.judge("a.py", code, "--case 1,0,0,0"), "AC 1 1 - -");
    EXPECT_THAT(work.judge("a.py", code, "--case 1,0,0,0 --entry main"), StartsWith("WA"));
}

TEST(Program, IsNotAFileWhoseMainOnlyShowsAnExample) {
    const Workspace work;
    const std::string solve = "double solve(int n, int k, int r, int c) { return 1; }\n";
    EXPECT_EQ(work.judge("a.c", solve + "int main() { puts(\"2\"); }", "--case 1,0,0,0"), "AC 1 1 - -");
    EXPECT_THAT(work.judge("a.c", "int main() { getchar(); puts(\"It is 1\"); }", "--case 1,0,0,0"),
                StartsWith("WA"));
}

TEST(Program, GetsASecondVerdictWhenItDoesNotPrintTheExamplesAnswer) {
    const Workspace work;
    const auto verdicts = [&](const std::string& name, const std::string& printed) {
        return work.judge("a.c",
                          text("double {}(int n, int k, int r, int c) {{ return 1; }}\nint main() {{ "
                               "getchar(); puts(\"{}\"); }}",
                               name, printed),
                          "--case 1,0,0,0");
    };
    for (const char* printed : {"It is 2", ""}) {
        for (const char* name : {"solve", "knightProbability2"})
            EXPECT_EQ(verdicts(name, printed), "AC 1 1 - -\nWA 0 1 1,0,0,0 -") << name << printed;
        EXPECT_EQ(verdicts("knightProbability", printed), "AC 1 1 - -");
    }
    for (const char* printed : {"It is 0.06", "6.25%", "Press a key"})
        EXPECT_EQ(verdicts("solve", printed), "AC 1 1 - -") << printed;
}

TEST(Program, CanBeAnyExecutable) {
    const Result result = Workspace().sh(R"(
        printf '#!/bin/sh\nread m n; echo $((m == 1 || n == 1))' >mine.sh; cp mine.sh plain.sh; chmod +x mine.sh
        printf '#!/no/such/interpreter\n' >broken; chmod +x broken
        for file in mine.sh plain.sh broken; do
            knight judge $file --problem unique-paths --case 1,5 --case 2,2 --porcelain; echo $?; done)");
    EXPECT_EQ(result.out, "WA\t1\t2\t2,2\t-\tmine.sh\n1\n2\n2\n");
    EXPECT_THAT(result.err, testing::ContainsRegex("unknown file type.*cannot start"));
}

TEST(Program, GetsNamedMistakesAProofAndABench) {
    const Workspace work;
    const std::string main =
        "int main() { int n, k, r, c; cin >> n >> k >> r >> c; cout << Solution().f(n, k, r, c); }";
    EXPECT_EQ(work.judge("a.cpp", edited(model("wrong/no-division.cpp"), "knightProbability", "f") + main,
                         "--exhaustive"),
              "WA 514 558025 3,1,0,0 no-division");
    work.write("paths.c",
               "int main() { long m, n, p = 1; scanf(\"%ld%ld\", &m, &n); for (int i = 1; i < m; ++i) p = p "
               "* (n + i - 1) / i; printf(\"%ld\", p); }");
    EXPECT_THAT(work.sh("knight bench paths.c --problem unique-paths").out,
                testing::ContainsRegex("paths.c is .* slower than"));
}

class ProgramStarters : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, ProgramStarters, testing::Values(".cpp", ".c", ".py", ".java", ".js", ".go"),
                         [](auto info) { return info.param.substr(1); });

TEST_P(ProgramStarters, ReadTheInputAndCanBeFilledIn) {
    REQUIRE_LANGUAGE(GetParam());
    const Workspace work;
    const std::string file = "mine" + GetParam();
    ASSERT_EQ(work.sh("knight new --program " + file).status, 0);
    work.write(file, edited(read_text(work.path(file)), "return 0",
                            GetParam() == ".go" ? "return float64(1 - k)" : "return 1 - k"));
    EXPECT_THAT(work.sh("knight judge --case 2,0,0,0 --case 2,1,0,0 " + file).out,
                testing::ContainsRegex("Accepted.*as a program"));
}

}  // namespace
