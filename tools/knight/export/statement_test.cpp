#include "tools/knight/export/statement.h"

#include "tools/tests/support.h"

namespace {

struct Rendered {
    std::string latex;
    std::string html;
};

Rendered render(std::string_view markdown) {
    const Workspace work;
    Problem problem = knight_problem();
    problem.title = "A & <B>_1";
    problem.folder = work.write("statement.md", markdown).parent_path();
    return {knight::statement_as_latex(problem), knight::statement_as_html(problem, Cases(4))};
}

TEST(Statement, BecomesLatexThatNeedsNoOtherFile) {
    for (const auto& [markdown, latex] : std::vector<std::pair<std::string, std::string>>{
             {"", R"(\problemname{A \& \textless{}B\textgreater{}\_1})"},
             {"**100%** ≤ `a_b`", R"(\textbf{100\%} \ensuremath{\le} \texttt{a\_b})"},
             {"[site](https://example.com/#a)", R"(\href{https://example.com/\#a}{site})"},
             {"```\n{ % ≤\n\\end{verbatim}\n```",
              "\\begin{verbatim}\n{ % <=\n\\end {verbatim}\n\\end{verbatim}"},
             {"![a board](board.png)", R"(\emph{a board})"},
             {"vector<int>", R"(vector\textless{}int\textgreater{})"},
             {"---", R"(\hrulefill)"},
             {"## Limits", "\\section*{%\nLimits\n}"},
             {"```\nnever closed", "\\end{verbatim}\n\n\\section*{%\nInput\n}"}}) {
        EXPECT_THAT(render(markdown).latex, HasSubstr(latex));
    }
}

TEST(Statement, LosesOnlyItsTitleExamplesAndComments) {
    const auto [latex, html] =
        render("<!-- gone -->\n# gone\nfirst\n## Examples\ngone\n### gone\n## Notes\nlast");
    for (const std::string& page : {latex, html}) {
        EXPECT_THAT(page, Not(HasSubstr("gone")));
        EXPECT_THAT(page, testing::ContainsRegex("first.*Notes.*last.*Input.*Output"));
    }
}

TEST(Statement, KeepsTextAsTextInHtml) {
    const std::string html = render("a <script>f()</script>").html;
    EXPECT_THAT(html, HasSubstr("<h1>A &amp; &lt;B&gt;_1</h1>"));
    EXPECT_THAT(html, HasSubstr("a &lt;script&gt;f()&lt;/script&gt;"));
}

}  // namespace
