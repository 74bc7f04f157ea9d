// Each kind of accident in the languages that the sample submissions leave out.
#include "tools/tests/support.h"

namespace {

struct Accident {
    std::string name;  // ends in the extension
    std::string statement;
    std::string says;
    bool has_line = false;
    std::string flags = {};
};

const std::string kBrief = "--time-limit 0.3";

const std::vector<Accident> kAccidents{
    {"loop.c", "for (volatile int i = 0;;) i = 1;", "Time limit", false, kBrief},
    {"loop.py", "any(iter(int, 1))", "Time limit", false, kBrief},
    {"loop.js", "for (;;);", "Time limit", false, kBrief},
    {"sleep.cpp", "this_thread::sleep_for(1h);", "asleep", false, kBrief},
    {"sleep.java", "java.util.concurrent.locks.LockSupport.parkNanos(1L << 50);", "asleep", false, kBrief},
    {"sleep.js", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);", "asleep", false, kBrief},
    {"index.c", "{ int* p = malloc(8); return p[n]; }", "index out of range", true},
    {"index.py", "[][n]", "IndexError", true},
    {"overflow.c", "return INT_MAX + n;", "signed integer overflow", true},
    {"division.cpp", "return n / row;", "division by zero", true},
    {"assert.cpp", "assert(n == 4);", "assertion failed: n == 4", true},
    {"throw.cpp", "throw runtime_error(\"mine\");", "uncaught exception 'std::runtime_error'", true},
    {"throw.java", "throw new IllegalStateException(\"mine\");", "IllegalStateException: mine", true},
    {"throw.js", "throw 'mine';", "threw 'mine'"},
    {"recursion.py", "return self.knightProbability(n, k, row, column)", "stack overflow", true},
    {"cached_recursion.py", "return (f := cache(lambda d: sum(f(d + 1) for _ in 'a')))(0)", "stack overflow",
     true},
    {"recursion.java", "return knightProbability(n, k, row, column) + 1;", "stack overflow", true},
    {"recursion.js", "return knightProbability(n, k, row, column) + 1;", "stack overflow"},
    {"exit.c", "exit(0);", "exited before answering"},
    {"exit.py", "exit(0)", "exited before answering"},
    {"exit.java", "System.exit(0);", "exited before answering"},
    {"exit.js", "process.exit(0);", "exited before answering"},
    {"text.py", "return '0.0625'", "not a number"},
    {"text.js", "return '0.0625';", "not a number"},
    {"infinity.java", "return 1.0 / row;", "got       inf"},
    {"memory.c", "for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }", "Memory limit"},
    {"huge.cpp", "return vector<double>(1ULL << 50)[n];", "Memory limit"},
    {"memory.py", "[b'x' * 2**20 for _ in count()]", "Memory limit", false, "--memory-limit 100"},
    {"memory.java", "for (var all = new ArrayList<long[]>();;) all.add(new long[1 << 17]);", "Memory limit",
     false, "--memory-limit 200"},
    {"memory.js", "for (const all = [];;) all.push(new Array(1e5).fill(n));", "Memory limit", false,
     "--memory-limit 200"},
    {"prints.py", "any(print(i) for i in count())", "Output limit", false, kBrief},
    {"prints.java", "for (;;) System.out.println(n);", "Output limit", false, kBrief},
    {"prints.js", "for (;;) console.log(n, k);", "Output limit", false, kBrief},
    {"extra.py", "__import__('os').write(4, struct.pack('qddq', 0, 0.0625, 0, 0) * 2)", "more answers"},
};

class Accidents : public testing::TestWithParam<Accident> {};
INSTANTIATE_TEST_SUITE_P(, Accidents, testing::ValuesIn(kAccidents),
                         [](auto info) { return test_name(info.param.name); });

TEST_P(Accidents, AreBlamedOnTheirCase) {
    const Accident& accident = GetParam();
    const std::string extension = fs::path(accident.name).extension();
    const std::string guard = extension == ".py" ? "if (n, k, row, column) == (3, 2, 0, 0): "
                                                 : "if (n == 3 && k == 2 && row == 0 && column == 0) ";
    const std::string code = bottom_up_with(extension, guard + accident.statement);
    const Workspace work;
    work.write(accident.name, extension == ".py" ? "import struct\n" + code : code);
    const Result result =
        work.sh(text("knight judge {} --case 3,1,0,0 --case 3,2,0,0 {}", accident.name, accident.flags));
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("on case 2 of 2"));
    EXPECT_THAT(result.out, HasSubstr(accident.says));
    EXPECT_THAT(result.out, Not(HasSubstr("Likely mistake")));
    if (accident.has_line) {
        EXPECT_THAT(result.out, HasSubstr("\n      " + guard));
    }
    EXPECT_THAT(work.temporary_files(), IsEmpty());
}

class EachLanguage : public testing::TestWithParam<std::pair<std::string, std::string>> {};
INSTANTIATE_TEST_SUITE_P(, EachLanguage,
                         testing::Values(std::pair(".cpp", R"(cout << "k is " << k << "\33[2J\n";)"),
                                         std::pair(".c", R"(printf("k is %d\33[2J\n", k);)"),
                                         std::pair(".py", R"(print(f"k is {k}\33[2J"))"),
                                         std::pair(".java", R"(System.out.println("k is " + k + "\33[2J");)"),
                                         std::pair(".js", R"(console.log(`k is ${k}\x1b[2J`);)")),
                         [](auto info) { return info.param.first.substr(1); });

TEST_P(EachLanguage, ShowsWhatEachTypedCasePrintedAndMakesThemHarmless) {
    const auto& [extension, statement] = GetParam();
    const Workspace work;
    work.write("mine" + extension, edited(bottom_up_with(extension, statement), "/ 8", "/ 9"));
    const std::string report = work.sh("knight judge --case 3,0,0,0 --case 3,2,0,0 mine" + extension).out;
    EXPECT_THAT(
        report,
        HasSubstr(
            "Case 3,0,0,0 printed:\n    k is 0\\x1b[2J\n\n  Case 3,2,0,0 printed:\n    k is 2\\x1b[2J\n\n"));
}

TEST(Limits, PrintingMegabytesInOneCaseIsNoFailure) {
    const std::string code = bottom_up_with(
        ".cpp", "if (k == 2) for (int i = 0; i < 300000; ++i) cerr << \"twenty bytes a line\\n\";");
    EXPECT_EQ(Workspace().judge("a.cpp", code, "--case 3,2,0,0"), "AC 1 1 - -");
}

TEST(Limits, ASolutionSixtyTimesSlowerPassesOnABusyCore) {
    const Workspace work;
    work.write(
        "slow.cpp",
        edited(model("bottom_up.cpp"), "double knightProbability(",
               "double knightProbability(int n, int k, int r, int c) { double sum = 0;"
               "for (int i = 0; i < 60; ++i) sum += once(n, k, r, c); return sum / 60; } double once("));
    const Result result = work.sh(R"(
        judge="knight judge slow.cpp --case 25,100,12,12 --porcelain"; $judge
        core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
        for i in 1 2 3 4 5 6 7 8; do timeout 20 taskset -c $core sh -c 'while :; do :; done' & done
        taskset -c $core $judge; kill $(jobs -p))");
    EXPECT_EQ(result.out, "AC\t1\t1\t-\t-\tslow.cpp\nAC\t1\t1\t-\t-\tslow.cpp\n");
}

TEST(Limits, MemoryThatPeaksJustBeforeTheLastAnswerCounts) {
    const Workspace work;
    work.write("a.c",
               "char* p; double f(int n, int k, int r, int c) { if (k != 77) return 2;"
               "p = malloc(200 << 20); memset(p, 1, 200 << 20); return p[n]; }");
    const Result result = work.sh(
        "for i in $(seq 8); do knight judge a.c --case 1,77,0,0 --memory-limit 200 --porcelain; done | uniq");
    EXPECT_EQ(result.out, "MLE\t0\t1\t1,77,0,0\t-\ta.c\n");
}

TEST(Limits, DeepRecursionWorks) {
    const Workspace work;
    const std::string flags = "--case 1,0,0,0";
    const std::string deep =
        "double deep(int d) { return d == 0 ? 1 : deep(d - 1) * 1.0; }"
        "double knightProbability(int n, int k, int r, int c) { return deep(100000); }";
    EXPECT_EQ(work.judge("a.c", deep, flags), "AC 1 1 - -");
    EXPECT_EQ(work.judge("a.java", deep, flags), "AC 1 1 - -");
    EXPECT_EQ(
        work.judge("a.py",
                   "def deep(d): return d == 0 or deep(d - 1)\ndef f(n, k, r, c): return 1.0 * deep(100000)",
                   flags),
        "AC 1 1 - -");
    EXPECT_EQ(
        work.judge("a.js", "const deep = (d) => d ? deep(d - 1) * 1 : 1, f = (n, k, r, c) => deep(100000);",
                   flags),
        "AC 1 1 - -");
}

TEST(Limits, TopLevelCodeThatFailsIsNoCasesFault) {
    EXPECT_EQ(Workspace().judge("a.py", "table = 1 / 0\n" + model("bottom_up.py")), "RE 0 1000 - -");
}

class Signals : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Signals, testing::Values("INT", "TERM", "HUP"),
                         [](auto info) { return info.param; });

TEST_P(Signals, LeaveNoProcessAndNoTemporaryFile) {
    const Workspace work;
    work.write(
        "mine.py",
        bottom_up_with(".py",
                       text("import os, subprocess; print(os.getpid(), subprocess.Popen(['sleep', '99']).pid,"
                            "file=open('{}', 'w'), flush=True); time.sleep(99)",
                            work.path("pids").string())));
    const Result result = work.sh(text(R"(
        set -m; knight judge mine.py --case 1,0,0,0 --time-limit 99 &
        until [ -s pids ]; do sleep 0.02; done
        kill -{} $!; wait $!; kill -l $?
        for pid in $(cat pids); do [ ! -e /proc/$pid ] || echo left; done)",
                                       GetParam()));
    EXPECT_EQ(result.out, GetParam() + "\n");
    EXPECT_THAT(work.temporary_files(), IsEmpty());
}

TEST(Files, TheUsersFolderIsNeverWrittenTo) {
    const Workspace work;
    work.write("helper.py", "EIGHT = 8");
    EXPECT_EQ(
        work.judge("a.py", "import helper\nopen('log.txt', 'w')\n" + model("bottom_up.py"), "--case 3,2,0,0"),
        "AC 1 1 - -");
    EXPECT_EQ(work.judge("a.cpp", bottom_up_with(".cpp", "ofstream(\"log.txt\") << n;"), "--case 3,2,0,0"),
              "AC 1 1 - -");
    EXPECT_EQ(work.sh("ls -A").out, "a.cpp\na.py\nhelper.py\n");
}

}  // namespace
