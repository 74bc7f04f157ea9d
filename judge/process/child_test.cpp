#include "judge/process/child.h"

#include "tools/tests/support.h"

namespace {

TEST(Child, EndsWithoutWaitingForAGrandchildAndTakesItAlong) {
    const TempFolder folder;
    const Finished finished = run_to_end({{"sh", "-c", "sleep 1000 & printf $!"}, {}}, folder.path());
    EXPECT_TRUE(finished.succeeded);
    EXPECT_FALSE(fs::exists("/proc/" + finished.output));
}

TEST(Child, GetsItsDescriptorsEnvironmentAndNoInput) {
    const TempFolder folder;
    const MemoryFile first;
    MemoryFile second;
    Child child({{"sh", "-c", "cat; echo $HOME >&4; kill -SEGV $$"}, {"HOME=here"}}, folder.path(),
                {first.number(), second.number()});
    std::string output;
    while (!child.wait(std::chrono::seconds(1), output)) continue;
    second.read_more(output);
    EXPECT_EQ(output, "here\n");
    EXPECT_THAT(child.ending(), HasSubstr("SIGSEGV"));
}

}  // namespace
