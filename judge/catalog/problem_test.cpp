#include "tools/tests/support.h"

namespace {

const std::string kSettings = R"(title = "T"
method = "f"
returns = "int"
reference = "f.py"
[[parameters]]
name = "a"
min = 1
max = 9
[[parameters]]
name = "b"
min = 0
below = "a"
)";

Problem load(const std::string& settings) {
    const Workspace work;
    work.write("f.py", "");
    return load_problem(work.write("problem.toml", settings).parent_path());
}

TEST(Problem, ARangeCanDependOnAnEarlierParameter) {
    const Problem problem = load(kSettings);
    EXPECT_EQ(problem.range_complaint(Values{3, 2}), "");
    EXPECT_EQ(problem.range_complaint(Values{3, 3}),
              "b = 3 is out of range: it must be from 0 to 2 when a = 3");
    EXPECT_EQ(problem.tolerance, 0);
}

TEST(Problem, AParameterMayEqualTheOneThatItIsAtMost) {
    const Problem problem = load(edited(kSettings, "below", "at_most"));
    EXPECT_EQ(problem.range_complaint(Values{9, 9}), "");
    EXPECT_EQ(problem.range_complaint(Values{3, 4}),
              "b = 4 is out of range: it must be from 0 to 3 when a = 3");
    EXPECT_EQ(every_legal_input(problem).size(), 54);
}

TEST(Problem, AMistakeIsReportedWithItsLine) {
    for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
             {"\"T\"", "T", ":1: "},
             {"\"f\"", "\"f(); g\"", ":2: 'method' must be a name"},
             {"\"int\"", "\"text\"", ":3: 'returns' must be"},
             {"reference", "refrence", ":4: 'refrence' is not a setting"},
             {"f.py", "g.py", ":4: 'reference' names no file"},
             {"min = 1", "min = 10", ":7: 'min' is above"},
             {"min = 1", "min = true", ":7: 'min' must be a whole number"},
             {"max = 9", "max = 9.5", ":8: 'max' must be a whole number"},
             {"max = 9", "max = 99999999999999999999", ":8: "},
             {"max = 9", "", ":5: 'max' is missing"},
             {"name = \"b\"", "name = \"a\"", ":10: 'name' is used twice"},
             {"below = \"a\"", "below = \"c\"", ":12: 'below' must name a parameter"},
             {"below = \"a\"", "below = 'a'\nat_most = 'a'", ":13: 'at_most' excludes"},
             {"title = \"T\"", "[", ":1: "},
             {"title = \"T\"", "[[", ":1: "},
             {"title", "forms = [{method = 'g', order = ['a', 'a']}]\ntitle", ":1: 'order' must name each"},
             {"title", "examples = [[1, 1]]\ntitle", ":1: 'examples' must hold legal inputs"}}) {
        const std::string settings = edited(kSettings, from, to);
        EXPECT_THAT(error_of([&] { load(settings); }), HasSubstr("problem.toml" + message));
    }
}

}  // namespace
