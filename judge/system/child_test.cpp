#include "judge/system/process.h"

#include <future>

#include "tools/tests/support.h"

namespace {

TEST(Child, EndsWithoutWaitingForAGrandchildAndTakesItAlong) {
    const TempFolder folder;
    const Finished finished = run_to_end({{"sh", "-c", "sleep 1000 & printf $!"}, {}}, folder.path());
    EXPECT_TRUE(finished.succeeded);
    EXPECT_FALSE(fs::exists("/proc/" + finished.output));
}

TEST(Child, RunsAProgramThatWasCopiedWhileOthersStarted) {
    const TempFolder original;
    fs::copy(fs::canonical(find_program("sh")), original.path() / "sh");
    const auto copy_and_run = [&] {
        for (int round = 0; round < 100; ++round) {
            const TempFolder copy;
            copy_programs(original.path(), copy.path());
            EXPECT_TRUE(run_to_end({{copy.path() / "sh", "-c", ":"}, {}}, copy.path()).succeeded);
        }
    };
    std::array<std::future<void>, 4> threads;
    for (auto& thread : threads) thread = std::async(std::launch::async, copy_and_run);
    for (auto& thread : threads) thread.get();
}

TEST(Child, GetsItsDescriptorsEnvironmentAndNoInput) {
    const TempFolder folder;
    const Descriptor file = memory_file();
    Child child({{"sh", "-c", "cat; echo $HOME >&3; kill -SEGV $$"}, {"HOME=here"}}, folder.path(),
                {memory_file().number(), Child::kPrints, Child::kPrints, file.number()});
    std::string output;
    while (!child.wait(1000, output)) continue;
    reader_of(file).read_more(output);
    EXPECT_EQ(output, "here\n");
    EXPECT_THAT(child.ending(), HasSubstr("SIGSEGV"));
}

}  // namespace
