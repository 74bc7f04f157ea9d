// What must hold for every problem of the kit.
#include "judge/cases/cases.h"
#include "judge/run/run.h"
#include "tools/coach/mistakes/guide.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/terminal/terminal.h"
#include "tools/tests/support.h"

namespace {

Strings problem_ids() {
    Strings ids;
    for (const Problem& problem : kit().problems) ids.push_back(problem.id);
    return ids;
}

class EachProblem : public testing::TestWithParam<std::string> {
protected:
    const Problem problem = knight::problem_named(kit(), GetParam());
    const Workspace work;
};
INSTANTIATE_TEST_SUITE_P(, EachProblem, testing::ValuesIn(problem_ids()),
                         [](auto info) { return test_name(info.param); });

TEST_P(EachProblem, TheReferenceMatchesTheOracleOnEveryLegalInput) {
    ASSERT_EQ(
        work.sh("PYTHONPATH=$KIT/tools python3 -B -m generator answers " + problem.id + " >all.tsv").err, "");
    Cases oracle(problem.arity());
    read_case_file(problem, work.path("all.tsv"), oracle);
    Cases ours = oracle;
    if (problem.id != "knight-walks") {  // which has too many, so its oracle gives seeded samples
        ASSERT_TRUE(every_legal_input(problem).inputs == oracle.inputs);
    }
    std::fill(ours.expected.begin(), ours.expected.end(), NAN);
    fill_expected(kit(), problem, ours);
    for (size_t i = 0; i < ours.size(); ++i) {
        ASSERT_NEAR(ours.expected[i], oracle.expected[i],
                    (problem.integer_answers ? 0 : 1e-12) * oracle.expected[i])
            << join(ours.input(i), ",");
    }
}

TEST_P(EachProblem, EverySolutionGetsTheVerdictAndNameThatItDeclares) {
    size_t wrong = 0;
    for (const auto& [source, verdict, mistake] : knight::model_solutions(kit(), problem)) {
        if (!source.language->missing_program().empty()) continue;  // Go, whose own tests say so
        const Strings fields = split(work.judge(source.path.filename(), source.text), ' ');
        ASSERT_EQ(fields.size(), 5) << join(fields, " ");
        EXPECT_EQ(fields[0] + " " + fields[4], text("{} {}", verdict, mistake)) << source.path;
        wrong += verdict != "AC";
    }
    EXPECT_GE(wrong, 2);
}

TEST_P(EachProblem, ModelsHaveAHeaderAndCompileAlone) {
    for (const auto& [source, verdict, mistake] : knight::model_solutions(kit(), problem)) {
        if (source.path.parent_path().filename() == "wrong") continue;
        for (const char* topic : {" Idea: ", " Time: ", " Space: "})
            EXPECT_THAT(source.text, HasSubstr(topic)) << source.path;
        if (source.path.extension() != ".cpp") continue;
        work.write("alone.cpp", source.text);
        const Result result =
            work.sh("for c in g++ clang++; do $c -std=c++17 -Wall -Wextra -fsyntax-only alone.cpp; done");
        EXPECT_EQ(result.err, "") << source.path;
    }
}

TEST_P(EachProblem, AStarterInEveryLanguageIsFoundAndCanBeFilledIn) {
    const std::string example = join(problem.examples.at(0), ",");
    const std::string answer(trim(work.sh(text("knight solve {} --problem {}", example, problem.id)).out));
    for (const std::string extension : {".cpp", ".c", ".py", ".java", ".js"}) {
        const std::string file = "mine" + extension;
        ASSERT_EQ(work.sh(text("knight new {} --problem {}", file, problem.id)).status, 0);
        std::string code = read_text(work.path(file));
        EXPECT_THAT(code, HasSubstr("Examples"));
        EXPECT_THAT(work.sh("knight judge " + file).out,
                    testing::ContainsRegex("nothing is returned|return missing"));

        code = extension == ".py" ? edited(code, "        pass", "        return " + answer)
                                  : edited(code, ") {\n", ") {\nreturn " + answer + ";\n");
        EXPECT_EQ(work.judge(file, code, "--case " + example), "AC 1 1 - -") << file;
    }
}

TEST_P(EachProblem, HasHintsThatEndAtItsEditorial) {
    const size_t count = coach::Guide(problem).hints.size();
    const auto hint = [&](const std::string& words) {
        return work.sh(text("knight hint {} --problem {}", words, problem.id));
    };
    EXPECT_GE(count, 3);
    EXPECT_THAT(hint("").out, HasSubstr("hint 2 --problem " + problem.id));
    EXPECT_THAT(hint(std::to_string(count)).out, HasSubstr("--editorial"));
    EXPECT_EQ(hint(std::to_string(count + 1)).status, 2);
    const std::string editorial = hint("--editorial").out;
    EXPECT_THAT(editorial,
                testing::ContainsRegex("^Editorial.*\nMistakes\n.*the cure: .*interviewer asks next"));
    EXPECT_THAT(editorial, Not(testing::ContainsRegex("\\*\\*|##|\\| ---")));
    for (const std::string& line : split(editorial, '\n'))
        EXPECT_EQ(knight::bytes_within(line, 80), line.size()) << line;
}

TEST_P(EachProblem, HasAQuizThatKeepsItsAnswersBack) {
    const std::vector<coach::Question> questions = coach::Guide(problem).questions;
    ASSERT_GE(questions.size(), 3);
    const auto quiz = [&](const std::string& words) {
        return replace_all(work.sh(text("knight quiz {} --problem {} 2>&1", words, problem.id)).out, "\n  ",
                           " ");
    };
    EXPECT_THAT(quiz(""), testing::AllOf(HasSubstr(questions[0].ask), Not(HasSubstr(questions[0].answer)),
                                         HasSubstr("quiz 1 --answer")));
    EXPECT_THAT(quiz("2 --answer"),
                testing::AllOf(HasSubstr(questions[1].answer), HasSubstr("quiz 3 --problem")));
    EXPECT_THAT(quiz("99"), HasSubstr("there is no question 99"));
}

TEST(Problems, AreListedInPracticeOrder) {
    EXPECT_EQ(Workspace().sh("knight list | cut -d' ' -f1").out,
              "unique-paths\nknight-probability\npiece-probability\nsquares-visited\nknight-walks\n");
}

TEST(Problems, IntegerAnswersMustBeEqual) {
    const Workspace work;
    EXPECT_EQ(work.judge("a.py", "def uniquePaths(m, n): return comb(m + n - 2, m - 1)"), "AC 1773 1773 - -");
    EXPECT_EQ(work.judge("a.js", "var uniquePaths = (m, n) => 28.000001", "--case 3,7"), "WA 0 1 3,7 -");
}

// The example of docs/reference/problems.md, taken from the page itself.
TEST(Problems, AFolderOutsideTheCheckoutWorks) {
    const Workspace work;
    const std::string page = read_text("docs/reference/problems.md");
    const size_t start = page.find("```sh\n") + 6;
    const Result result = work.sh("set -e\n" + page.substr(start, page.find("```", start) - start));
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("proved on all 45 legal inputs"));
    EXPECT_EQ(work.sh("knight export kattis stairspackage --problem stairs").status, 0);
}

}  // namespace
