#include "judge/run/variant_runner.h"

#include "tools/tests/support.h"

namespace {

// Variant 0 answers n plus the number of earlier calls, 1 crashes when n is 1, 2 never ends, and 3 exits.
// `main` makes a program of it.
struct Sample {
    std::string extension;
    Strings texts;
    std::string main;
};

Strings each_of(const std::string& frame, const Strings& statements) {
    Strings texts;
    for (const std::string& statement : statements) texts.push_back(edited(frame, "VARIES", statement));
    return texts;
}

const std::string kSwitchedC = R"(int calls;
double knightProbability(int n, int k, int r, int c) {
    if (VARIANT_NUMBER == 1 && n == 1) abort();
    for (volatile int busy = 1; VARIANT_NUMBER == 2 && busy;) {}
    if (VARIANT_NUMBER == 3) exit(0);
    return n + calls++;
}
)";

const std::vector<Sample> kSamples{
    {".c",
     {kSwitchedC, "", "", ""},
     R"(int main() { int n; scanf("%d", &n); printf("%f", knightProbability(n, 0, 0, 0)); })"},
    {".cpp",
     {kSwitchedC, "", "", ""},
     "int main() { int n; cin >> n; cout << knightProbability(n, 0, 0, 0); }"},
    {".py",
     each_of("calls = []\ndef knightProbability(n, k, r, c):\n    VARIES\n    calls.append(n)\n    return n "
             "+ len(calls) - 1\n",
             {"pass", "1 / (n - 1)", "while True: pass", "raise SystemExit"}),
     "print(knightProbability(*map(int, input().split())))"},
    {".js",
     each_of(
         "function knightProbability(n, k, r, c) { VARIES; globalThis.calls ?\?= 0; return n + calls++; }\n",
         {"", "if (n === 1) null.x", "for (;;) {}", "process.exit()"}),
     "process.stdin.on('data', (line) => console.log(knightProbability(parseInt(line))));"},
    {".java",
     each_of("class Solution { static int calls; double knightProbability(int n, int k, int r, int c) { "
             "VARIES; return n + calls++; } }\n",
             {"", "k = 1 / (n - 1)", "while (n > 0) k++", "System.exit(0)"}),
     "class Main { public static void main(String[] a) { System.out.println(new "
     "Solution().knightProbability(new Scanner(System.in).nextInt(), 0, 0, 0)); } }"},
    {".go",
     {"var calls int\nfunc knightProbability(n, k, r, c int) float64 {\nif VARIANT_NUMBER == 1 { k = 1 / (n "
      "- 1) }\n"
      "for VARIANT_NUMBER == 2 {}\nif VARIANT_NUMBER == 3 { os.Exit(0) }\ncalls++\nreturn float64(n + calls "
      "- 1)\n}\n",
      "", "", ""},
     "func main() {\nvar n int\nfmt.Scan(&n)\nfmt.Println(knightProbability(n, 0, 0, 0))\n}"}};

class EachDriver : public testing::TestWithParam<Sample> {
protected:
    void SetUp() override { REQUIRE_LANGUAGE(GetParam().extension); }

    // For each variant and each of its n in turn: the answer, "nan", or "-" for none.
    static std::string answers(bool as_program, const std::vector<std::pair<size_t, Values>>& runs) {
        const auto& [extension, originals, main] = GetParam();
        const auto text_with = [&, main = main](const std::string& original, const std::string& number) {
            return replace_all(original, "VARIANT_NUMBER", number) + (as_program ? main + "\n" : "");
        };
        Strings texts;
        for (const std::string& one : originals)
            texts.push_back(
                one.empty() ? "" : text_with(one, extension == ".go" ? "judgeVariant" : "judge_variant"));
        const Source source{"a" + extension, &kit().require_language("a" + extension),
                            text_with(originals[0], "0")};
        const Program plain = build(kit(), knight_problem(), source, {"checked", as_program});
        const Solution solution{&knight_problem(), build_variants(plain, texts).program,
                                default_limits(knight_problem(), *source.language)};
        EXPECT_EQ(solution.program.refusal.value_or(""), "");

        VariantRunner runner(solution);
        Strings seen;
        for (const auto& [variant, sizes] : runs) {
            runner.select(variant);
            for (const int64_t n : sizes) {
                const auto answer = runner.answer(Values{n, 0, 0, 0}, 0.1);
                seen.push_back(answer ? text("{}", static_cast<double>(answer->value)) : "-");
            }
        }
        return join(seen, " ");
    }
};
INSTANTIATE_TEST_SUITE_P(, EachDriver, testing::ValuesIn(kSamples),
                         [](auto info) { return info.param.extension.substr(1); });

TEST_P(EachDriver, KeepsAFunctionLoadedUntilTheNextAndOutlivesItsFaults) {
    EXPECT_EQ(answers(false, {{0, {10, 20}}, {0, {10}}, {1, {1, 30}}, {2, {5}}, {3, {5}}, {0, {40}}}),
              "10 21 10 nan 30 - nan 40");
}

TEST_P(EachDriver, StartsAProgramAfreshForEachCaseAndOutlivesItsFaults) {
    EXPECT_EQ(answers(true, {{0, {10, 20}}, {1, {1, 30}}, {2, {5}}, {3, {5}}, {0, {40}}}),
              "10 20 nan 30 - nan 40");
}

TEST(VariantRunner, StartsAgainAfterAVariantThatTakesTheDriverDownOrEscapesItsClock) {
    const std::string head = "import os, time\ndef knightProbability(n, k, r, c):\n    ";
    Solution solution = solution_of("a.py", head + "return n");
    solution.program = build_variants(solution.program,
                                      {head + "return n", head + "os._exit(3)", head + "time.sleep(99)",
                                       head + "return sum(range(10**12))", head + "(", head + "return None"})
                           .program;
    VariantRunner runner(solution);
    Strings seen;
    for (const size_t variant : {1, 0, 2, 0, 3, 4, 5, 0}) {
        runner.select(variant);
        const auto answer = runner.answer(Values{7, 0, 0, 0}, 0.02);
        seen.push_back(answer ? text("{}", static_cast<double>(answer->value)) : "-");
    }
    EXPECT_EQ(join(seen, " "), "nan 7 - 7 - - nan 7");
}

}  // namespace
