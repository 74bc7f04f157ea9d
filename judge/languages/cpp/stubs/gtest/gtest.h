// Stands in for GoogleTest, so that a file with tests of its own compiles quickly, and without that library.
// The tests are never run.
#pragma once

#include <ostream>
#include <string>
#include <tuple>

namespace testing {

class Test {
public:
    virtual ~Test() = default;

protected:
    virtual void SetUp() {}
    virtual void TearDown() {}
};

template <typename Parameter>
class WithParamInterface {
public:
    using ParamType = Parameter;
    static const Parameter& GetParam();
};

template <typename Parameter>
class TestWithParam : public Test, public WithParamInterface<Parameter> {};

template <typename Parameter>
struct TestParamInfo {
    Parameter param;
    size_t index;
};

template <typename... Arguments>
void InitGoogleTest(Arguments... /*unused*/) {}

}  // namespace testing

inline int RUN_ALL_TESTS() { return 0; }

// An inline method that nobody calls is checked but not compiled.
#define JUDGE_TEST(base, type) \
    struct type : base {       \
        inline void body();    \
    };                         \
    inline void type::body()
#define TEST(suite, name) JUDGE_TEST(::testing::Test, suite##_##name##_Test)
#define TEST_F(suite, name) JUDGE_TEST(suite, suite##_##name##_Test)
#define TEST_P(suite, name) TEST_F(suite, name)
#define INSTANTIATE_TEST_SUITE_P(...) static_assert(true)
#define INSTANTIATE_TEST_CASE_P(...) static_assert(true)

#define JUDGE_NO_CHECK std::ostream(nullptr)
#define SCOPED_TRACE(...) JUDGE_NO_CHECK
#define SUCCEED() JUDGE_NO_CHECK
#define FAIL() JUDGE_NO_CHECK
#define ADD_FAILURE() JUDGE_NO_CHECK
#define GTEST_SKIP() JUDGE_NO_CHECK
#define EXPECT_TRUE(...) JUDGE_NO_CHECK
#define EXPECT_FALSE(...) JUDGE_NO_CHECK
#define EXPECT_EQ(...) JUDGE_NO_CHECK
#define EXPECT_NE(...) JUDGE_NO_CHECK
#define EXPECT_LT(...) JUDGE_NO_CHECK
#define EXPECT_LE(...) JUDGE_NO_CHECK
#define EXPECT_GT(...) JUDGE_NO_CHECK
#define EXPECT_GE(...) JUDGE_NO_CHECK
#define EXPECT_NEAR(...) JUDGE_NO_CHECK
#define EXPECT_DOUBLE_EQ(...) JUDGE_NO_CHECK
#define EXPECT_FLOAT_EQ(...) JUDGE_NO_CHECK
#define EXPECT_STREQ(...) JUDGE_NO_CHECK
#define EXPECT_STRNE(...) JUDGE_NO_CHECK
#define EXPECT_THROW(...) JUDGE_NO_CHECK
#define EXPECT_NO_THROW(...) JUDGE_NO_CHECK
#define EXPECT_ANY_THROW(...) JUDGE_NO_CHECK
#define EXPECT_THAT(...) JUDGE_NO_CHECK
#define EXPECT_DEATH(...) JUDGE_NO_CHECK
#define ASSERT_TRUE(...) JUDGE_NO_CHECK
#define ASSERT_FALSE(...) JUDGE_NO_CHECK
#define ASSERT_EQ(...) JUDGE_NO_CHECK
#define ASSERT_NE(...) JUDGE_NO_CHECK
#define ASSERT_LT(...) JUDGE_NO_CHECK
#define ASSERT_LE(...) JUDGE_NO_CHECK
#define ASSERT_GT(...) JUDGE_NO_CHECK
#define ASSERT_GE(...) JUDGE_NO_CHECK
#define ASSERT_NEAR(...) JUDGE_NO_CHECK
#define ASSERT_DOUBLE_EQ(...) JUDGE_NO_CHECK
#define ASSERT_FLOAT_EQ(...) JUDGE_NO_CHECK
#define ASSERT_STREQ(...) JUDGE_NO_CHECK
#define ASSERT_STRNE(...) JUDGE_NO_CHECK
#define ASSERT_THROW(...) JUDGE_NO_CHECK
#define ASSERT_NO_THROW(...) JUDGE_NO_CHECK
#define ASSERT_ANY_THROW(...) JUDGE_NO_CHECK
#define ASSERT_THAT(...) JUDGE_NO_CHECK
#define ASSERT_DEATH(...) JUDGE_NO_CHECK
