// What the tests share. They run from the top of the checkout.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ostream>

#include "judge/judge.h"
#include "tools/knight/inputs/problems.h"

using namespace judge;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

const Kit& kit();
const Problem& knight_problem();

// The first solution in a file of that name and text, built with the checks on.
Solution solution_of(const std::string& name, const std::string& code);

// A file of solutions/knight-probability.
std::string model(const std::string& name);

// `code` with its first `from` replaced. Fails the test if there is none.
std::string edited(std::string code, std::string_view from, std::string_view to);

// The model bottom_up of that extension, with a statement added on the line after the method's head.
std::string bottom_up_with(const std::string& extension, const std::string& statement);

// The message of the Error that `action` throws.
std::string error_of(const std::function<void()>& action);

// Makes a parameterised test's name out of any text.
std::string test_name(std::string_view raw);

struct Result {
    int status;
    std::string out;
    std::string err;
};

// An empty folder, with a space in its name, in which to run shell commands that have `knight` on PATH.
class Workspace {
public:
    Workspace();

    fs::path path(const fs::path& name = "") const { return temp_.path() / "my work" / name; }
    fs::path write(const fs::path& name, std::string_view content) const;
    Result sh(const std::string& script) const;

    // Writes the file and returns the first five fields of each porcelain line, separated by spaces.
    std::string judge(const std::string& name, std::string_view code, const std::string& flags = "") const;

    // What `knight` has left in its TMPDIR.
    std::vector<fs::path> temporary_files() const { return sorted_entries(temp_.path() / "tmp"); }

private:
    TempFolder temp_;
};

// `make test` installs every language but Go.
#define REQUIRE_LANGUAGE(extension) \
    if (std::string(extension) == ".go" && find_program("go").empty()) GTEST_SKIP() << "Go is not installed"

constexpr const char* kPassed = "AC 1000 1000 - -";
