#include "judge/build/cache.h"

#include "tools/tests/support.h"

namespace {

class Cache : public testing::Test {
protected:
    // Says whether it had to build.
    bool builds(uint64_t key, const std::function<void(const fs::path&)>& build = {}) {
        bool built = false;
        CacheEntry(work.path("cache"), key << 8).ensure([&](const fs::path& folder) {
            if (build) build(folder);
            return built = true;
        });
        return built;
    }
    const Workspace work;
};

TEST_F(Cache, BuildsOnce) {
    EXPECT_TRUE(builds(1));
    EXPECT_FALSE(builds(1));
}

TEST_F(Cache, RebuildsWhatWasCutShort) {
    EXPECT_EQ(error_of([&] { builds(1, [](auto) { fail("cut"); }); }), "cut");
    EXPECT_TRUE(builds(1));
    work.sh("truncate -c -s 3 cache/*/*/seal");
    EXPECT_TRUE(builds(1));
}

TEST_F(Cache, KeepsANewBuildClearOfTheCompilerOfAKilledRun) {
    fs::path abandoned;
    builds(1, [&](const fs::path& folder) { abandoned = folder; });
    fs::remove(abandoned / "seal");
    EXPECT_TRUE(builds(1, [&](const fs::path& folder) {
        work.write(abandoned / "late.o", "");
        EXPECT_THAT(sorted_entries(folder), IsEmpty());
    }));
    EXPECT_FALSE(builds(1));
}

TEST_F(Cache, DistrustsAHeaderSavedDuringTheBuild) {
    const auto build = [&](const fs::path& folder) {
        write_new_file(folder / "depends", "a: " + replace_all(work.write("it.h", "").string(), " ", "\\ "));
    };
    EXPECT_TRUE(builds(1, build));
    EXPECT_TRUE(builds(1, build));
}

TEST_F(Cache, EvictsTheOldestButNotOneInUse) {
    builds(1);
    builds(2);
    const CacheEntry in_use(work.path("cache"), 1 << 8);
    for (const fs::path& entry : sorted_entries(work.path("cache"))) {
        fs::last_write_time(entry, fs::file_time_type::clock::now() - std::chrono::hours(1));
    }
    builds(3);
    trim_cache(work.path("cache"), 1);
    EXPECT_EQ(work.sh("ls cache").out, "0000000000000100\n0000000000000300\nlock\n");
}

TEST_F(Cache, IsBoundedInBytesToo) {
    for (const int key : {1, 2, 3}) {
        builds(key, [](const fs::path& folder) { write_new_file(folder / "big", std::string(600, 'x')); });
        fs::last_write_time(work.path(text("cache/{:016x}", key << 8)),
                            fs::file_time_type::clock::now() + std::chrono::hours(key));
    }
    trim_cache(work.path("cache"), 200, 1000);
    EXPECT_EQ(work.sh("ls cache").out, "0000000000000300\nlock\n");
}

}  // namespace
