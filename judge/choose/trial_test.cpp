#include "judge/choose/trial.h"

#include "tools/tests/support.h"

namespace {

TEST(Trial, FindsTheAnswerAmongWordsRoundedOrAsAPercentage) {
    for (const char* output : {"It is 0.0625.", "p=0.062500", "about 0.06", "0.063!", "P: .0625", "6.25%",
                               "6 %", "6.3 percent", "is 6.25e-02", "6.3E-2 of them", "P(3,2,0,0)=0,0625",
                               "[3,2,0.0625]", "chance...0.0625", "Answer -> 0.0625"})
        EXPECT_TRUE(shows_answer(knight_problem(), output, 0.0625)) << output;
}

TEST(Trial, TakesNoOtherNumberForIt) {
    for (const char* output : {"Answer: 0.015625", "n=3 k=2 row=0 column=0: 0.00", "0.07", "0.0600",
                               "it is -0.0625", "7%", "6.0%", "62.5%", "4 ways", "6.25e-3"})
        EXPECT_FALSE(shows_answer(knight_problem(), output, 0.0625)) << output;
    EXPECT_THAT(numbers_in("no number - here."), IsEmpty());
}

TEST(Trial, WantsAnIntegerAnswerExactly) {
    const Problem paths = knight::problem_named(kit(), "unique-paths");
    EXPECT_TRUE(shows_answer(paths, "28 paths", 28));
    EXPECT_TRUE(shows_answer(paths, "There are 48,620.", 48620));
    EXPECT_FALSE(shows_answer(paths, "2800 or 27 or 3e1", 28));
}

}  // namespace
