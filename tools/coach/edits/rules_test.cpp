#include "tools/tests/samples.h"

namespace coach {
namespace {

// An example is the body of f. Through g, every table but `seen` and both numbers flow into the answer.
constexpr const char* kFlow = "total + p + dp[r][c] + next[r][c] + all[r][r][c] + flat[r] + memo[r]";

constexpr const char* kC = R"(double dp[9][9], next[9][9], all[9][9][9], flat[9], memo[9];
int seen[9];
double total;
double p;
double g(int r, int c) { return {flow}; }
double f(int n, int k, int r, int c) {
    {example}
}
)";

constexpr const char* kJava = R"(class Solution {
double[][] dp; double[][] next; double[][][] all; double[] flat; double[] memo;
int[] seen;
double total;
double p;
double g(int r, int c) { return {flow}; }
double f(int n, int k, int r, int c) {
    {example}
}
}
)";

constexpr const char* kPython = R"(dp = []; next = []; all = []; flat = []; memo = {}
seen = []
total = 0; p = 1
def g(r, c): return {flow}
def f(n, k, r, c):
    {example}
)";

constexpr const char* kJavaScript = R"(let dp = []; let next = []; let all = []; let flat = []; let memo = {};
let seen = [];
let total = 0; let p = 1;
function g(r, c) { return {flow}; }
function f(n, k, r, c) {
    {example}
}
)";

constexpr const char* kGo = R"(var dp, next [9][9]float64
var all [9][9][9]float64
var flat, memo [9]float64
var total, p float64
func g(r, c int) float64 { return {flow} }
func f(n, k, r, c int) float64 {
    {example}
}
)";

// For each file of rules, the language and the frame of its examples.
const std::map<std::string, std::pair<std::string, std::string>> kFrames{
    {"common", {"cpp", kC}},
    {"braces", {"cpp", kC}},
    {"c", {"c", kC}},
    {"cpp", {"cpp", kC}},
    {"java", {"java", kJava}},
    {"python", {"python", kPython}},
    {"javascript", {"javascript", kJavaScript}},
    {"go", {"go", kGo}}};

std::string without_spaces(std::string code) {
    std::erase_if(code, [](unsigned char c) { return std::isspace(c); });
    return code;
}

bool mends_its_example(const Rule& rule, const std::string& language, const std::string& frame) {
    const auto framed = [&](const std::string& example) {
        return fill(frame, {{"flow", kFlow}, {"example", replace_all(example, "\n", "\n    ")}});
    };
    const Code code(framed(rule.example.at(0)), dialect_of(language));
    Edits edits;
    add_rule_edits(code, {rule}, edits);
    const std::string wanted = without_spaces(framed(rule.example.at(1)));
    const auto is_wanted = [&](const std::string& text) { return without_spaces(text) == wanted; };
    return !is_wanted(code.text) && std::ranges::any_of(texts_of(code, edits), is_wanted);
}

TEST(Rules, EachHasAnIdOfItsOwnAndMendsItsExample) {
    const std::vector<fs::path> files = sorted_entries("tools/coach/edits/rules");
    ASSERT_EQ(files.size(), kFrames.size());
    for (const fs::path& file : files) {
        const auto& [language, frame] = kFrames.at(file.stem());
        std::set<std::string> ids;
        for (const Rule& rule : read_rules(file)) {
            EXPECT_TRUE(ids.insert(rule.id).second) << file << " has two of " << rule.id;
            EXPECT_TRUE(mends_its_example(rule, language, frame)) << file << " " << rule.id;
        }
    }
}

}  // namespace
}  // namespace coach
