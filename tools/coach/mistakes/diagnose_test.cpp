#include "tools/coach/mistakes/diagnose.h"

#include "tools/coach/mistakes/failures.h"
#include "tools/coach/mistakes/mistake_table.h"
#include "tools/coach/mistakes/scatter.h"
#include "tools/coach/mistakes/shrink.h"
#include "tools/coach/mistakes/survey.h"
#include "tools/tests/support.h"

namespace {

using namespace coach;

const TestSuite& suite() {
    static const TestSuite the_suite{kit(), knight_problem()};
    return the_suite;
}

std::string scatter_of(const std::function<Number(Number right, size_t index)>& answer) {
    const Cases twins = twin_cases(knight_problem(), suite().corpus);
    std::vector<Number> answers;
    for (size_t i = 0; i < twins.size(); ++i) answers.push_back(answer(twins.expected[i], i));
    return name_scatter(twins, answers, 1e-5, 1e-3);
}

TEST(Scatter, TellsRoundingFromSamplingFromOtherErrors) {
    EXPECT_EQ(scatter_of([](Number right, size_t) { return std::round(right * 100) / 100; }), "rounding");
    EXPECT_EQ(scatter_of([](Number right, size_t i) {
                  return right + (i % 3 == 0 ? 0.004 : i % 3 == 1 ? -0.003 : 0.001);
              }),
              "sampling");
    EXPECT_EQ(scatter_of([](Number right, size_t i) { return right + 0.001 * static_cast<double>(i + 1); }),
              "");
    EXPECT_EQ(scatter_of([](Number right, size_t) { return right / 2; }), "");
    EXPECT_EQ(scatter_of([](Number right, size_t) { return right; }), "");
}

TEST(MistakeTable, ACellIsANumberACrashALimitOrAnything) {
    const Observed slow{NAN, {Verdict::TLE}};
    const Observed crash{NAN, {Verdict::RE, "", "index"}};
    EXPECT_TRUE(fits(knight_problem(), "3|0.5", {0.500001}));
    EXPECT_FALSE(fits(knight_problem(), "1e-9", {2e-9}));
    EXPECT_TRUE(fits(knight_problem(), "nan", {INFINITY}));
    EXPECT_FALSE(fits(knight_problem(), "nan|!time", crash));
    EXPECT_TRUE(fits(knight_problem(), "!index", crash));
    EXPECT_TRUE(fits(knight_problem(), "1|!time", slow));
    EXPECT_TRUE(fits(knight_problem(), "*", slow));
    EXPECT_FALSE(fits(knight::problem_named(kit(), "unique-paths"), "1000000000", {1000000001}));
}

std::string name_in(const std::string& code) {
    const Source source{"a.py", &kit().require_language("a.py"), code};
    return diagnose(suite(), source, judge_file(suite(), source).at(0)).mistake;
}

TEST(Diagnose, SaysSamplingOnlyOfAFileThatDrawsRandomNumbers) {
    const std::string total = "return sum(sum(line) for line in current)";
    EXPECT_EQ(name_in(edited(model("bottom_up.py"), total, total + " + sin(row * 7 + column * 3 + 1) / 200")),
              "");
    EXPECT_EQ(name_in(edited(model("bottom_up.py"), total, total + " + uniform(-1, 1) / 200")), "sampling");
}

TEST(Shrink, EndsOnACaseThatNoStepMakesSmaller) {
    Report rejected{
        {solution_of("a.py", bottom_up_with(".py", "if n >= 6 and k >= 37 and row > 1: return 2"))},
        {Verdict::WA}};
    rejected.history = Cases(4);
    rejected.history.add(Values{23, 90, 17, 5});
    shrink(suite(), rejected);
    EXPECT_EQ(join(rejected.failing().inputs, ","), "6,37,2,0");
    EXPECT_EQ(rejected.got, 2);
}

TEST(Failures, HaveTheirPatternStated) {
    const auto pattern = [](const std::function<Number(Input)>& error, size_t answered = 1000) {
        std::vector<Observed> seen;
        for (size_t i = 0; i < answered; ++i)
            seen.push_back({suite().corpus.expected[i] + error(suite().corpus.input(i))});
        return join(pattern_among(knight_problem(), suite().corpus, seen), " ");
    };
    EXPECT_EQ(pattern([](Input in) { return in[0] == 1; }),
              "It fails 6 of the 1000 cases (0.6%), and only at n=1. There its answers are never too low.");
    EXPECT_THAT(pattern([](Input in) { return -(in[1] >= 22); }),
                testing::ContainsRegex("only from k=22 on.*never too high"));
    EXPECT_EQ(pattern([](Input in) { return in[2] % 2 == 0 ? 1 : -1; }, 50),
              "It fails 50 of the first 50 cases (100%).");
    EXPECT_EQ(pattern([](Input) { return 0; }), "");
}

TEST(Survey, StatesOnlyFactsThatHold) {
    const auto facts = [](const std::vector<Number>& answers) {
        Survey survey{Cases(4), {}, 2};
        for (const Number answer : answers) {
            survey.cases.add(Values{2, 0, 0, 0}, 0.25);
            survey.seen.push_back({answer});
        }
        return facts_about(suite(), survey);
    };
    EXPECT_THAT(facts({2, 2, 2, 2}),
                ElementsAre("Some answers are above 1.", "Each answer is 8 times the right one."));
    EXPECT_THAT(facts({0.25, 0.5, 0.25, 0.25}), ElementsAre(HasSubstr("symmetric")));
    EXPECT_THAT(facts({NAN, 0.25, 0.25, 0.25}), ElementsAre(HasSubstr("NaN")));
    EXPECT_THAT(facts({0.25, 0.25, 0.25, 0.25}), IsEmpty());
}

}  // namespace
