// A program gets the verdict of a plain start, and is told when it expects another kind of input.
#include "tools/tests/support.h"

namespace {

const std::string kFewCases = "--case 1,0,0,0 --case 3,2,0,0 --case 8,3,1,1";
const std::string kOnes = "--case 1,0,0,0 --case 2,0,0,0 --case 4,0,0,0";

std::string report_on(const std::string& name, const std::string& code, const std::string& flags) {
    const Workspace work;
    work.write(name, code);
    return replace_all(work.sh(text("knight judge {} {} 2>&1", name, flags)).out, "\n  ", " ");
}

struct Start {
    std::string name;
    std::string says;
    bool is_plain = false;
    std::string code = {};  // without it, the file of that name in submissions/starts
};

const std::string kJava =
    "public class Main { public static void main(String[] a) throws Exception {\nint n = new "
    "Scanner(System.in).nextInt();\nBODY } }";

const std::vector<Start> kStarts{
    {"own_buffered_writer.py", "Accepted"},
    {"exits_in_a_thread.py", "Accepted"},
    {"online_judge.java", "Accepted"},
    {"pool_then_exit.java", "Accepted", true},
    {"dev_stdout.c", "Accepted", true},
    {"global_named_fork.cpp", "Accepted", true},
    {"flush_never_reached.java", "printed   nothing", true},
    {"hook.java", "Accepted", true,
     edited(kJava, "BODY", "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(1)));")},
    {"thread_crashes_late.java", "Accepted", true,
     edited(kJava, "BODY", "System.out.println(1); new Thread(() -> a[n] = null).start();")},
    {"thread_crashes.java", "\nthread_crashes.java:3:1: error: ", false,
     edited(kJava, "BODY", "new Thread(() -> a[n] = null).start();")},
    {"thread_crashes_late.py", "Accepted", false,
     "import threading\ninput(); print(1)\nthreading.Thread(target=lambda: [][0]).start()"},
    {"thread_crashes.py", "\nthread_crashes.py:3:1: error: ", true,
     "import threading\ninput()\nthreading.Thread(target=lambda: [][0]).start()"},
    {"pool.py", "Accepted", false,
     "from concurrent.futures import *\ninput()\npool = ThreadPoolExecutor()\npool.submit(print, 1)"},
    {"wrong_through_dev_stdout.py", "printed   2", true, "input()\nprint(2, file=open('/dev/stdout', 'w'))"},
    {"own_handler.js", "Accepted", false,
     "require('fs').readFileSync(0);\nprocess.on('uncaughtException', () => console.log(1));\nnull.x;"},
    {"lines.js", "Accepted", false,
     "const all = [];\nrequire('readline').createInterface(process.stdin).on('line', (line) => "
     "all.push(line)).on('close', () => console.log(all.length));"},
    {"awaits.mjs", "Accepted", false,
     "import {stdin} from 'process';\nlet count = 0;\nfor await (const chunk of stdin) "
     "count++;\nconsole.log(count);"},
    {"exits.js", "Accepted", false,
     "process.stdin.on('data', () => { setImmediate(() => console.log(2)); console.log(1); process.exit(); "
     "});"},
    {"prints_at_exit.js", "Accepted", false,
     "require('fs').readFileSync('/dev/stdin');\nprocess.on('exit', () => console.log(1));"},
    {"undeclared.js", "Accepted", false,
     "require('fs').readFileSync(0);\ncalls = typeof calls === 'undefined' ? 1 : calls + "
     "1;\nconsole.log(calls);"},
    {"prototype.js", "Accepted", true,
     "require('fs').readFileSync(0);\nconsole.log(Array.prototype.calls = ([].calls || 0) + 1);"},
    {"interval.js", "Accepted", true,
     "require('fs').readFileSync(0);\nsetInterval(() => {}, 50);\nconsole.log(1);\nprocess.exit();"},
    {"status.js", "with status 3", false,
     "require('fs').readFileSync(0);\nconsole.log(1);\nprocess.exitCode = 3;"},
    {"late_crash.js", "\nlate_crash.js:2:1: error: ", false,
     "process.stdin.resume().on('end', () =>\nnull.x);"},
    {"instance_main.java", "Accepted", false,
     "class Main { int one = 1; void main() { new Scanner(System.in).next(); System.out.println(one); } }"},
    {"helper_named_main.java", "Accepted", false,
     "class Helper { void main() {} }\n" +
         edited(edited(kJava, "Main", "Walk"), "BODY", "System.out.println(1);")},
    {"bare_main.java", "Accepted", false,
     "void main() { new Scanner(System.in).next(); System.out.println(1); }"},
    {"mapped.c", "Accepted", false,
     "#include <sys/mman.h>\nint main() { char* in = mmap(0, 9, PROT_READ, MAP_PRIVATE, 0, 0); putchar(in[2] "
     "+ 1); }"},
    {"mapped.py", "Accepted", false,
     "import mmap\nprint(1 + int(mmap.mmap(0, 0, prot=mmap.PROT_READ).readline().split()[1]))"},
    {"environment.py", "Accepted", false, "import os\ninput(); print(int('ONLINE_JUDGE' in os.environ))"},
    {"environment.js", "Accepted", false,
     "require('fs').readFileSync(0); console.log(+('ONLINE_JUDGE' in process.env));"}};

class Starts : public testing::TestWithParam<Start> {};
INSTANTIATE_TEST_SUITE_P(, Starts, testing::ValuesIn(kStarts),
                         [](auto info) { return test_name(info.param.name); });

TEST_P(Starts, ArePlainWhereTheFastOneDiffers) {
    const auto& [name, says, is_plain, code] = GetParam();
    const std::string report =
        code.empty() ? report_on(name, read_text("tools/tests/submissions/starts/" + name), kFewCases)
                     : report_on(name, code, kOnes);
    EXPECT_THAT(report, HasSubstr(says));
    EXPECT_EQ(report.find("plain start, which is slower") != report.npos, is_plain) << report;
}

TEST(Start, IsPlainOnceALaterCaseNeedsIt) {
    const std::string code = edited(kJava, "BODY",
                                    "Runnable print = () -> System.out.println(1);\nif (n < 4) print.run(); "
                                    "else Runtime.getRuntime().addShutdownHook(new Thread(print));");
    EXPECT_THAT(report_on("a.java", code, kOnes), testing::ContainsRegex("Accepted.*plain start"));
}

TEST(Start, IsAProgramsThoughItsCommentHasTheMethodsName) {
    EXPECT_EQ(Workspace().judge("a.py", "# knightProbability\nn, k, r, c = input().split()\nprint(1)", kOnes),
              "AC 3 3 - -");
}

class Streams : public testing::TestWithParam<Strings> {};
INSTANTIATE_TEST_SUITE_P(
    , Streams,
    testing::Values(
        Strings{"count.py", "test-count",
                "for t in range(int(input())): print(f'Case #{t + 1}:', input().split()[0])"},
        Strings{"count.java", "test-count",
                edited(kJava, "int n = new Scanner(System.in).nextInt();\nBODY",
                       "var in = new Scanner(System.in);\nfor (int t = in.nextInt(); t-- > 0; in.nextLine()) "
                       "System.out.println(in.nextInt() + 9);")},
        Strings{"count.js", "test-count",
                "const [t, ...rows] = require('fs').readFileSync(0, 'utf8').split('\\n');\nfor (const row of "
                "rows.slice(0, t)) console.log(parseInt(row));"},
        Strings{"until_the_end.c", "-",
                "int main() { int v[4]; while (scanf(\"%d%d%d%d\", v, v + 1, v + 2, v + 3) == 4) "
                "printf(\"%d\\n\", v[0] + 7); }"},
        Strings{"n_rows.py", "-", "for row in range(int(input().split()[0])): print(row + 2)"},
        Strings{"joined_name.cpp", "file-io",
                "int main() { string name = \"walk\"; ifstream in(name + \".in\"); int n = 0; in >> n; cout "
                "<< n + 7; }"},
        Strings{"reads.py", "file-io", "print(open('./input.txt').read().split()[0])"},
        Strings{"reads.js", "file-io", "console.log(require('fs').readFileSync('input.txt', 'utf8')[0]);"},
        Strings{"reads.java", "file-io",
                edited(edited(kJava, "System.in", "new java.io.File(\"in.txt\")"), "BODY", "")},
        Strings{"writes.py", "file-io", "input()\nopen('output.txt', 'w').write('1')"},
        Strings{"only_if_it_is_there.py", "-",
                "import os, sys\nif os.path.exists('in.txt'): sys.stdin = open('in.txt')\ninput(); print(2)"},
        Strings{"keeps_a_log.py", "-", "input(); open('log', 'w').write('1'); print(2)"}),
    [](auto info) { return test_name(info.param[0]); });

TEST_P(Streams, AreNamedOnEvidence) {
    const Strings& row = GetParam();
    EXPECT_THAT(Workspace().judge(row[0], row[2], kOnes),
                testing::MatchesRegex("(WA|RE) 0 3 1,0,0,0 " + row[1]));
}

}  // namespace
