#include "tools/knight/inputs/answers.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "tools/tests/support.h"

namespace {

std::vector<double> read_answers(std::string_view content) {
    const Workspace work;
    std::vector<double> all;
    for (knight::AnswerReader reader(work.write("f", content)); const auto answer = reader.next();)
        all.push_back(*answer);
    return all;
}

TEST(Answers, ComeInManySpellings) {
    EXPECT_THAT(read_answers("My answers\n\n+1\r\n .5 \n\"0,25\"\n0,125\n6.25E-02;\n,,\n-0"),
                ElementsAre(1, 0.5, 0.25, 0.125, 0.0625, 0));
}

TEST(Answers, WhatIsAmbiguousOrDamagedIsAnError) {
    for (const char* content :
         {"1\n1,000", "1\nNone", "\nNone\n1", "title\n0.5x", "1\n0.5 0.25", "1\n1,2,3", "1\n0.5,0.25"}) {
        EXPECT_THAT(error_of([&] { read_answers(content); }), HasSubstr("f:2: ")) << content;
    }
}

RC_GTEST_PROP(Answers, ReadBackExactly, (const std::vector<double>& written)) {
    RC_ASSERT(read_answers(join(written, *rc::gen::element("\n", "\r\n", "\n\n", " \n"))) == written);
}

}  // namespace
