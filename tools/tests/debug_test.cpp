// `knight debug`, through a pseudo-terminal.
#include "tools/tests/support.h"

namespace {

// argv: the command, then pairs of a text to wait for and a line to type. Prints all that was shown.
constexpr const char* kTypist = R"(
import os, pty, select, sys
child, terminal = pty.fork()
if child == 0:
    os.execvpe("sh", ["sh", "-c", sys.argv[1]], {**os.environ, "TERM": "dumb", "NO_COLOR": "1"})
shown, seen = b"", 0
def wait_for(text):
    global shown, seen
    while text not in shown[seen:] and select.select([terminal], [], [], 60)[0]:
        try:
            shown += os.read(terminal, 4096)
        except OSError:
            break
    seen = len(shown)
for text, line in zip(sys.argv[2::2], sys.argv[3::2]):
    wait_for(text.encode())
    os.write(terminal, line.encode() + b"\n")
wait_for(b"no such text: this reads to the end")
print(shown.decode(errors="replace"), "status", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
)";

struct Session {
    std::string extension;
    std::string first_line;  // of the solution's body
    std::string ask;
    std::string reply;
    std::string quit;
};

class Debug : public testing::TestWithParam<Session> {};
INSTANTIATE_TEST_SUITE_P(
    , Debug,
    testing::Values(Session{".cpp", "current(n, std", "p n * 100 + k", "= 301", "kill inferiors 1\nquit"},
                    Session{".c", "double knightProbability(int n", "p n * 100 + k", "= 301",
                            "kill inferiors 1\nquit"},
                    Session{".go", "func knightProbability(n int", "next\nnext\nnext\np n * 100 + k", "= 301",
                            "kill inferiors 1\nquit"},
                    Session{".py", "current = [[0.0]", "p n * 100 + k", "301", "quit"},
                    Session{".java", "double[][] current", "print n * 100 + k", "= 301", "quit"},
                    Session{".js", "let current", "exec n * 100 + k", "301", ".exit"}),
    [](auto info) { return info.param.extension.substr(1); });

TEST_P(Debug, StopsAtTheSolutionsFirstLineOnTheSmallestFailingCase) {
    const Session& session = GetParam();
    REQUIRE_LANGUAGE(session.extension);
    const Workspace work;
    const std::string code = edited(model("bottom_up" + session.extension), "/ 8", "/ 9");
    work.write("mine" + session.extension, code);
    work.write("typist.py", kTypist);
    const Result result =
        work.sh(text("python3 typist.py 'knight debug mine{}' '{}' '{}' '{}' '{}'", session.extension,
                     session.first_line, session.ask, session.reply, session.quit));
    EXPECT_THAT(result.out, HasSubstr("on 3,1,0,0, where the right answer is 0.25")) << result.err;
    EXPECT_THAT(result.out, testing::AllOf(HasSubstr(session.first_line), HasSubstr(session.reply),
                                           HasSubstr("status 0")));
    EXPECT_EQ(read_bytes(work.path("mine" + session.extension)), code);
    EXPECT_THAT(work.temporary_files(), IsEmpty());
}

TEST(DebugASolution, TakesABreakpointUnderTheUsersOwnFileName) {
    const Workspace work;
    for (const std::string extension : {".c", ".cpp"}) {
        work.write("mine" + extension, model("bottom_up" + extension));
        EXPECT_THAT(
            work.sh(text("printf 'break mine{0}:22\\ncontinue\\n' | knight debug mine{0} --case 3,2,0,0",
                         extension))
                .out,
            testing::ContainsRegex("Breakpoint 2[.,].*\n22\t"));
    }
}

TEST(DebugASolution, HasItsLanguagesEnvironment) {
    const Workspace work;
    work.write("typist.py", kTypist);
    work.write("a.py", "import os\ndef f(n, k, r, c):\n    return 2");
    EXPECT_THAT(
        work.sh(R"sh(python3 typist.py 'knight debug a.py' '(Pdb)' 'p "seed " + os.environ["PYTHONHASHSEED"]' '(Pdb)' quit)sh")
            .out,
        HasSubstr("seed 0"));
}

TEST(DebugAProgram, GivesItYourCaseOnStandardInput) {
    const Workspace work;
    work.write("typist.py", kTypist);
    work.write("a.py", "n, k, r, c = map(int, input().split())\nprint(1)");
    work.write("a.c", "int main() { int n;\nscanf(\"%d\", &n);\nputs(\"1\"); }");
    EXPECT_THAT(work.sh("python3 typist.py 'knight debug a.py --case 7,0,0,0' '(Pdb)' next '(Pdb)' 'p n * "
                        "11' '(Pdb)' quit")
                    .out,
                HasSubstr("77"));
    EXPECT_THAT(work.sh("python3 typist.py 'knight debug a.c --case 7,0,0,0' '(gdb)' next '(gdb)' 'p n * 11' "
                        "'(gdb)' $'kill inferiors 1\\nquit'")
                    .out,
                HasSubstr("= 77"));
}

}  // namespace
