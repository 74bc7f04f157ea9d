// Lets the C++ compiler say which of the calls that offers.awk proposes can be made.
#pragma once

#include <iostream>
#include <type_traits>

#include "driver.h"

// Each case has a new object, on the heap since it can be large. The parentheses zero it, as `Solution()`
// does. unique_ptr would do, but it adds to the compile time of every file.
template <typename Class>
struct judge_owner {
    Class* object = new Class();
    ~judge_owner() { delete object; }
    Class* operator->() const { return object; }
};

template <typename Class>
concept judge_can_make = requires {
    new Class();
};

// Its argument only makes the call depend on a template, so that a failure is no error.
template <judge_can_make Class, typename Value>
judge_owner<Class> judge_new(Value* /*arguments*/) {
    return {};
}

#define JUDGE_CALL(...) \
    [](auto* judge_in, auto... judge_none) -> ::std::decay_t<decltype(__VA_ARGS__)> { return __VA_ARGS__; }

template <typename Value, int Arity, typename Call>
judge_answer judge_make_call(judge_arguments given) {
    Value values[Arity];
    for (int i = 0; i < Arity; ++i) values[i] = static_cast<Value>(given[i]);
    // After sync_with_stdio(false), cout has a buffer that the driver cannot reach.
    if (judge_prints_are_shown) std::cout << std::unitbuf;
    return static_cast<judge_answer>(Call()(+values));
}

// Without an `obstacle`, a call that cannot be made is left out.
template <typename Value, int Arity, typename Call>
void judge_offer(const char* owner, const char* name, int line, const char* flags, const char* obstacle,
                 Call call) {
    if constexpr (requires(Value * values) { call(values); }) {
        using Result = decltype(call(static_cast<Value*>(nullptr)));
        if constexpr (std::is_convertible_v<Result, judge_answer> && !std::is_same_v<Result, bool>) {
            judge_add(owner, name, line, flags, judge_make_call<Value, Arity, Call>, "");
        } else {
            judge_add(owner, name, line, flags, nullptr, "what is returned is not a number");
        }
    } else if (obstacle != nullptr) {
        judge_add(owner, name, line, flags, nullptr, obstacle);
    }
}

using judge_int = int;
using judge_long = long long;

template <typename Class, typename Solution>
constexpr bool judge_is_base = std::is_base_of_v<Class, Solution> && !std::is_same_v<Class, Solution>;
