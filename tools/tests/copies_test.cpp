// Edited copies of a user's file change nothing, whichever command runs them. Only scratch files are at
// stake.
#include <seccomp.h>

#include <thread>

#include "tools/tests/support.h"

namespace {

// One small edit switches each of these on. They try to delete PATH, and go on if they cannot.
const std::map<std::string, std::string> kTidying{
    {".c", "if (k < 0) remove(\"PATH\");"},
    {".cpp", "if (k < 0) std::remove(\"PATH\");"},
    {".py", "if k < 0: __import__('os').system('rm \"PATH\"')"},
    {".js", "if (k < 0) require('fs').rmSync('PATH');"},
    {".java", "if (k < 0) new java.io.File(\"PATH\").delete();"},
    {".go", "if k < 0 { os.Remove(\"PATH\") }"}};

class Copies : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Copies, testing::Values(".c", ".cpp", ".py", ".js", ".java", ".go"),
                         [](auto info) { return info.param.substr(1); });

TEST_P(Copies, ThatAreScreenedDeleteNothing) {
    REQUIRE_LANGUAGE(GetParam());
    const Workspace work;
    const fs::path notes = work.write("notes", "precious");
    const std::string tidying = edited(kTidying.at(GetParam()), "PATH", notes.string());
    work.write("mine" + GetParam(), edited(bottom_up_with(GetParam(), tidying), "] += ", "] = "));
    EXPECT_THAT(work.sh("knight why --porcelain mine" + GetParam()).out, HasSubstr("\tfix\t"));
    EXPECT_EQ(read_bytes(notes), "precious");
}

TEST(Copy, ThatIsCheckedInFullDeletesNothing) {
    const Workspace work;
    const fs::path notes = work.write("notes", "precious");
    const std::string tidying = text("if (total > 0 && k > 0) remove(\"{}\");\nreturn total", notes.string());
    work.write("mine.c", edited(edited(model("bottom_up.c"), "return total", tidying), "] = 1.0", "] = 0.0"));
    EXPECT_THAT(work.sh("knight why --porcelain mine.c").out, HasSubstr("\tfix\t"));
    EXPECT_EQ(read_bytes(notes), "precious");
}

// Its mistake is named only after `// 8` has been rewritten, which also makes it delete that file.
std::string with_integer_division(const fs::path& victim) {
    const std::string tidying = text("if 4 // 8: __import__('os').system('rm \"{}\"')", victim.string());
    return edited(bottom_up_with(".py", tidying), "] / 8", "] // 8");
}

TEST(Copy, ThatNamesAMistakeDeletesNothing) {
    const Workspace work;
    const fs::path notes = work.write("notes", "precious");
    EXPECT_THAT(work.judge("mine.py", with_integer_division(notes)), testing::EndsWith("integer-type"));
    EXPECT_EQ(read_bytes(notes), "precious");
}

TEST(Copy, IsNotSearchedWhenTheFileItselfWritesOutside) {
    for (const char* when : {"True", "n == 4", "n > 20"}) {
        const Workspace work;
        const std::string logging =
            text("if {}: open('{}', 'a').write('x')", when, work.path("log").string());
        work.write("mine.py", edited(bottom_up_with(".py", logging), "] += ", "] = "));
        EXPECT_THAT(work.sh("knight why mine.py").out,
                    testing::ContainsRegex("not be searched.*confinement"));
        const Result result = work.sh("knight why mine.py --fix");
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr("under confinement"));
        EXPECT_THAT(read_bytes(work.path("log")), StartsWith("x"));
    }
}

TEST(Copy, IsNotRunWhereTheKernelCannotConfineIt) {
    const Workspace work;
    const fs::path notes = work.write("notes", "precious");
    work.write("mine.py", with_integer_division(notes));
    Result why;
    Result judged;
    std::thread([&] {  // a filter holds only this thread, and what it starts
        scmp_filter_ctx without_landlock = seccomp_init(SCMP_ACT_ALLOW);
        seccomp_rule_add(without_landlock, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
        ASSERT_EQ(seccomp_load(without_landlock), 0);
        seccomp_release(without_landlock);
        why = work.sh("knight why mine.py");
        judged = work.sh("knight judge mine.py");
    })
        .join();
    EXPECT_THAT(why.out, testing::ContainsRegex("From each start square.*could not be searched.*Landlock"));
    EXPECT_THAT(judged.out, testing::ContainsRegex("Wrong answer.*could not be tested.*Landlock"));
    EXPECT_EQ(why.status, 1);
    EXPECT_EQ(read_bytes(notes), "precious");
}

}  // namespace
