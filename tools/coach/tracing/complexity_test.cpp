#include "tools/coach/tracing/complexity.h"

#include "tools/tests/support.h"

namespace {

TEST(Power, IsStatedOnlyNearAWholeNumber) {
    EXPECT_EQ(coach::whole_power(1.8), 2);
    EXPECT_EQ(coach::whole_power(0.1), 0);
    EXPECT_EQ(coach::whole_power(5.6), 6);
    for (const double unclear : {1.5, 2.3, -1.0, 20.0, std::nan("")})
        EXPECT_EQ(coach::whole_power(unclear), std::nullopt);
}

coach::Complexity complexity_of(const std::string& name, const std::string& code,
                                const std::string& id = "knight-probability") {
    const Problem problem = knight::problem_named(kit(), id);
    const TestSuite suite{kit(), problem};
    const Source source{name, &kit().require_language(name), code};
    const Cases first = suite.corpus.pick({0});
    return coach::measure_complexity(suite, source, judge_file(suite, source, {&first}).at(0).chosen);
}

class Classes : public testing::TestWithParam<Strings> {};
INSTANTIATE_TEST_SUITE_P(, Classes,
                         testing::Values(Strings{"bottom_up.c", "O(n²)"}, Strings{"bottom_up.cpp", "O(n²)"},
                                         Strings{"bottom_up.py", "O(n²)"},
                                         Strings{"memoized_dfs.cpp", "O(k·n²)"},
                                         Strings{"memoized_dfs.py", "O(k·n²)"}, Strings{"bottom_up.java", ""},
                                         Strings{"bottom_up.js", ""}, Strings{"bottom_up.go", ""}),
                         [](auto info) { return test_name(info.param[0]); });

TEST_P(Classes, OfTheModelsAreMeasured) {
    const std::string name = GetParam()[0];
    REQUIRE_LANGUAGE(fs::path(name).extension());
    const coach::Complexity found = complexity_of(name, model(name));
    EXPECT_EQ(found.time, "O(k·n²)");
    EXPECT_EQ(found.memory, GetParam()[1]);
    EXPECT_FALSE(found.has_fixed_memory);
}

TEST(Complexity, TellsAllLayersFromATableOfFixedSize) {
    const auto with_table = [](const std::string& declaration) {
        return complexity_of(
            "a.c", bottom_up_with(".c", declaration + "; all[k][0][0] = 1; if (!all[k][0][0]) return 0;"));
    };
    const coach::Complexity layers = with_table("volatile double all[k + 1][n][n]");
    EXPECT_EQ(layers.memory, "O(k·n²)");
    EXPECT_NEAR(layers.bytes, 103 * 625 * 8, 4000);
    const coach::Complexity fixed = with_table("static volatile double all[101][25][25]");
    EXPECT_EQ(fixed.memory, "");
    EXPECT_TRUE(fixed.has_fixed_memory);
    EXPECT_NEAR(fixed.bytes, layers.bytes, 4000);
}

TEST(Complexity, OfAMatrixPowerHasALogarithm) {
    EXPECT_EQ(
        complexity_of("a.cpp", read_text("solutions/knight-walks/matrix_power.cpp"), "knight-walks").time,
        "O(n⁶·log k)");
}

TEST(Complexity, HasNoClassWhereStepsAreOutOfSight) {
    EXPECT_EQ(
        complexity_of("a.py", "def uniquePaths(m, n): return comb(m + n - 2, m - 1)", "unique-paths").time,
        "");
    const coach::Complexity by_library =
        complexity_of("a.cpp", R"(double knightProbability(int n, int k, int row, int column) {
        const int side = n + 4;
        valarray<double> inside(side * side);
        for (int r = 0; r < n; ++r) inside[slice((r + 2) * side + 2, n, 1)] = 1;
        valarray<double> stay = inside;
        while (k--) {
            valarray<double> sum(side * side);
            for (int by : {side - 2, side + 2, 2 * side - 1, 2 * side + 1}) sum += stay.shift(by) + stay.shift(-by);
            stay = sum * inside / 8.0;
        }
        return stay[(row + 2) * side + column + 2];
    })");
    EXPECT_EQ(by_library.time, "");
    EXPECT_GT(by_library.bytes, 0);
    EXPECT_EQ(complexity_of("a.java", bottom_up_with(".java", "Runnable idle = () -> Math.abs(n);")).time,
              "");
}

}  // namespace
