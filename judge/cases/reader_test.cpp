#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "judge/cases/cases.h"
#include "tools/tests/support.h"

namespace {

Cases read_cases(std::string_view content) {
    const Workspace work;
    Cases cases(4);
    read_case_file(knight_problem(), work.write("f", content), cases);
    return cases;
}

std::string summary(std::string_view content) {
    const Cases cases = read_cases(content);
    const std::vector<double> expected(cases.expected.begin(), cases.expected.end());
    return text("{} -> {}", join(cases.inputs, ","), join(expected, ","));
}

TEST(CaseReader, TakesInputsAsPeopleHaveThem) {
    for (const char* content : {"5,2,1,0",
                                "5 2  1 0\n\n",
                                "5, 2, 1, 0,,",
                                "[5, 2, 1, 0]",
                                "\"5,2,1,0\"",
                                "5.0;2.0;1.0;0.0",
                                "5\n2\n\n1\n0\n",
                                ",5,2,1,0",
                                "Cases for n and k\n5\t2\t1\t0",
                                "# n k row column\n5 2 1 0",
                                "Col;ROW;K;N\n0;1;2;5",
                                "k (0 to 100),n (size),row,column\n2,5,1,0",
                                "name,n,k,r,c\n\"a, b\",5,2,1,0",
                                "n = 5, k = 2, row = 1, column = 0",
                                "k=2 N=5 c=0 r=1",
                                "n =\n5\nk =\n2\nrow =\n1\ncolumn =\n0",
                                "n\nk\nrow\ncolumn\n5\n2\n1\n0",
                                "knightProbability(n=5, k=2, row=1, column=0)",
                                "knightProbability(5, 2, 1, 0)",
                                "Input: 5, 2, 1, 0",
                                R"({"n": 5, "k": 2, "row": 1, "column": 0})",
                                "n,k,row,column,expected\n5,2,1,0,",
                                "n,k,row,column,note\n5,2,1,0,edge",
                                "n,k,row,column,id\n5,2,1,0,7",
                                "LeetCode 688 cases for n = 3 and k = 2, from 2026 10\n5,2,1,0",
                                "Case 1: n=5, k=2, row=1, column=0",
                                "**Input:** n = 5, k = 2, row = 1, column = 0",
                                "Moves (k),Board size (n),Start row,Start column\n2,5,1,0",
                                "5|2|1|0",
                                "Small boards: n=5, k=2\n5,2,1,0",
                                "id n k row column expected\n7 5 2 1 0",
                                "name n k row column\nedge 5 2 1 0",
                                "# n=25, k=100, row=12, column=12\n5,2,1,0",
                                "// 25,100,12,12 is slow\n5,2,1,0",
                                "Edge cases: corners, small n, large k, centre\n5,2,1,0",
                                "Format: k n row column\n2 5 1 0",
                                "n,k,row,column,time_ms\n5,2,1,0,12",
                                "N: my favourites\n5,2,1,0",
                                "Moves\n5\n2\n1\n0",
                                "time for k moves,k,n,row,column\n12,2,5,1,0",
                                "| Input | n | k | c | r |\n| a | 5 | 2 | 0 | 1 |",
                                "Size 8 boards and others\n5,2,1,0",
                                "Knight moves,,,\n,,,\n5,2,1,0",
                                "n,numMoves,startRow,startColumn\n5,2,1,0",
                                "# n k row column\n5\n2\n1\n0",
                                "# try k and n at their ends, with row and column at zero\n5,2,1,0",
                                "5,2,1,0 # corner",
                                "[5, 2, 1, 0], // 1 of 2",
                                "5\n# the moves, 2 of them\n2\n1\n0",
                                "k,n,row,column\n\"2,5,1,0\"",
                                "| # | n | k | row | column |\n|---|---|---|---|---|\n| 1 | 5 | 2 | 1 | 0 |",
                                "name,n,k,row,column\n# slow,25,100,0,0\n#2,5,2,1,0",
                                "{\n  \"k\": 2,\n  \"n\": 5,\n  \"row\": 1,\n  \"column\": 0\n}"}) {
        std::string read;
        EXPECT_EQ(error_of([&] { read = summary(content); }), "no error") << content;
        EXPECT_EQ(read, "5,2,1,0 -> nan") << content;
    }
}

TEST(CaseReader, TakesExpectedValues) {
    for (const char* content :
         {"5,2,1,0,0.5", "5;2;1;0;0,5", "5,2,1,0,\"0,5\"", "Expected Output,n,k,row,column\n.5,5,2,1,0",
          "id,n,k,row,column,answer,note\n7,5,2,1,0,0.5,a b",
          "Example 1:\nInput: n = 5, k = 2, row = 1, column = 0\nOutput: 0.5\nExplanation: a,\nand b.",
          "n,k,row,column,p_stay\n5,2,1,0,0.5", "no n k row column expected\n7 5 2 1 0 0.5",
          "5\n2\n1\n0\nOutput\n0.5",
          "Input\nn =\n5\nk =\n2\nrow =\n1\ncolumn =\n0\n\nUse Testcase\nOutput\n0.1\nExpected\n0.5",
          "n,k,row,column,output,expected\n5,2,1,0,0.1,0.5", "n,k,row,column,My expected,note\n5,2,1,0,0.5,a",
          "n,k,row,column,answer,correct?\n5,2,1,0,0.5,1",
          "n,k,row,column,Reference,My output\n5,2,1,0,0.5,0.1",
          "| name | n | k | row | column | expected |\n|  | 5 | 2 | 1 | 0 | 0.5 |",
          "n,k,row,column,correct,mine\n5,2,1,0,0.5,0.1",
          "| n | k | row | column | want |\n|--:|---|---|---|---|\n| 5 | 2 | 1 | 0 | 0.5 |"}) {
        EXPECT_EQ(summary(content), "5,2,1,0 -> 0.5") << content;
    }
}

TEST(CaseReader, NeverSkipsARowOrGuesses) {
    for (const auto& [content, message] : std::vector<std::pair<std::string, std::string>>{
             {"3,2,0,0\nmore cases", ":2: cannot read"},
             {"3,2,0,0\nExplanation: why.\nNext 8,3,0,0", ":3: cannot read"},
             {"3,2,0,0\nExplanation: why.\n8,3,0,0\nmore", ":4: cannot read"},
             {"Case 1: n=3, k=2, row=O, column=0\nCase 2: n=8, k=3, row=0, column=0", ":1: row must be"},
             {"Case 1: n=3, k=2, rwo=0, column=0\nCase 2: n=8, k=3, row=0, column=0", ":1: cannot read"},
             {"Case 1: n=3, k=2, row=0\nCase 2: n=8, k=3, row=0, column=0", ":1: cannot read"},
             {"Test 1: n: 3\n8,3,0,0", ":1: cannot read"},
             {"corner: n=3 k=2 c=0\n8,3,0,0", ":1: cannot read"},
             {"3,2,0,0\nExplanation: why.\nCase 2: n=8, k=3", ":3: cannot read"},
             {"n k r start c expected\n3 0 0 0 1", ":2: 'start' in the header could be"},
             {"n k r start c\n3 0 0 0 1", ":2: 'start' in the header could be"},
             {"Number of moves,Board size,x,y\n3,8,1,2", ":1: the header must name 'row'"},
             {"# k n x y\n3 8 1 2", ":1: the header must name 'row'"},
             {"k\nn\nrow\ncolumn\n3\n8\n1\n2", ":2: names on lines of their own"},
             {"k,n,row,column\n3\n8\n1\n2", ":2: found 1 values"},
             {"n,k,row,column,expected\n,2,0,0,1", ":2: n must be"},
             {"n,k,row,column,answer,result\n3,2,0,0,1,1", ":1: two columns"},
             {"2027 cases\n3,2,0,0", ":1: found 2 values"},
             {"x,2,0,0\n3,2,0,0", ":1: cannot read"},
             {"Case A: 3,2,0,0 (corner)\n3,2,0,0", ":1: cannot read"},
             {"assert s.knightProbability(3, 2, 0, 0) == 0.5\n3,2,0,0", ":1: cannot read"},
             {"expected=0.5 n=3 k=2 row=0 column=0", ":1: 'expected' must follow the input"},
             {"steps,board,x,y\n3,8,1,2", ":1: the header must name 'n'"},
             {"3,,0,0,1", ":1: k must be a whole number"},
             {"3,2,0", ":1: found 3 values"},
             {"3,2,0,0,0,0625", ":1: found 6 values"},
             {"3,2.5,0,0", ":1: k must be a whole number"},
             {"3,99999999999,0,0", ":1: k = 99999999999 is out of range"},
             {"3,2,0,0,nan", ":1: the answer 'nan'"},
             {"3\n2\n0", ":3: a case ends without its column"},
             {"n = 3, k = 2\nn = 4", ":2: a case ends without its row"},
             {"n = 3, k = two, row = 0, column = 0\n3,2,0,0", ":1: k must be"},
             {"n = 3, k = 2, row = 0, depth = 0", ":1: 'depth' is not one of"},
             {"k,n,x,y\n3,2,0,0", ":1: the header must name 'row'"},
             {"n,k,row,column\n3,2,0,0,0.5", ":2: found 5 values"},
             {"3,2,0,0\nOutput: 1\nOutput: 2", ":3: this answer follows no input"},
             {"only a title", ":1: no case found"}}) {
        const std::string& file = content;
        EXPECT_THAT(error_of([&] { read_cases(file); }), HasSubstr("f" + message)) << content;
    }
}

TEST(CaseReader, KeepsEveryCaseAmongCommentsAndProse) {
    for (const char* content :
         {"3,2,0,0\n# corner\n8,3,1,0", "3,2,0,0\n# large k, small n, any row, any column\n8,3,1,0",
          "3,2,0,0\n# k,n,row,column\n3,8,1,0", "3,2,0,0\nExplanation: x\nCase 2: n=8, k=3, row=1, column=0",
          "3,2,0,0\nExplanation: to (1,2), (2,1).\nThat is 1 in 16.\n\nExample 2:\nInput: 8,3,1,0",
          "input:\n3\n2\n0\n0\noutput:\n\ninput:\n8\n3\n1\n0\noutput:\n"}) {
        EXPECT_EQ(summary(content), "3,2,0,0,8,3,1,0 -> nan,nan") << content;
    }
    EXPECT_EQ(summary("input:\n8\n30\n6\n4\noutput:\n\ninput:\n3\n2\n0\n0\noutput:\n0.06250"),
              "8,30,6,4,3,2,0,0 -> nan,0.0625");
}

TEST(CaseReader, TakesATypedBackslashNAsALineEnd) {
    Cases cases(4);
    read_case_text(knight_problem(), R"(5\n2\n1\n0)", cases);
    EXPECT_THAT(cases.inputs, ElementsAre(5, 2, 1, 0));
}

TEST(CaseReader, IsExactTo64Bits) {
    Problem problem;
    problem.parameters.resize(1);
    problem.parameters[0].name = "n";
    problem.parameters[0].min = INT64_MIN;
    problem.parameters[0].max = INT64_MAX;
    Cases cases(1);
    read_case_text(problem, "9223372036854775807,2880067194370816121\n-9007199254740993", cases);
    EXPECT_THAT(cases.inputs, ElementsAre(INT64_MAX, -9007199254740993));
    EXPECT_EQ(static_cast<int64_t>(cases.expected[0]), 2880067194370816121);
    EXPECT_THAT(error_of([&] { read_case_text(problem, "9223372036854775808", cases); }),
                HasSubstr("n must be"));
}

RC_GTEST_PROP(CaseReader, ReadsBackATableInAnyDress, ()) {
    static const Cases corpus = load_corpus(knight_problem());
    const Cases written = corpus.pick(
        *rc::gen::nonEmpty(rc::gen::container<std::vector<size_t>>(rc::gen::inRange<size_t>(0, 1000))));
    const std::string separator = *rc::gen::element(",", ", ", ";", "\t", " ");
    const std::string ending = *rc::gen::element("\n", "\r\n", "\r", "\n\n");
    const std::string quote = *rc::gen::element("", "\"", "'");
    const bool has_header = *rc::gen::arbitrary<bool>();
    std::vector<size_t> order{0, 1, 2, 3, 4};
    for (int i = has_header ? *rc::gen::resize(100, rc::gen::inRange(0, 120)) : 0; i > 0; --i) {
        std::next_permutation(order.begin(), order.end());
    }

    std::string content = *rc::gen::element("", "\xEF\xBB\xBF");
    content += *rc::gen::element("", "My cases\n");
    const auto add_row = [&](const Strings& cells) {
        Strings arranged;
        for (const size_t column : order) arranged.push_back(text("{0}{1}{0}", quote, cells[column]));
        content += join(arranged, separator) + ending;
    };
    if (has_header) add_row({"N", "k", "Row", "column", "expected"});
    for (size_t i = 0; i < written.size(); ++i)
        add_row(
            split(text("{},{}", join(written.input(i), ","), static_cast<double>(written.expected[i])), ','));
    const Cases read = read_cases(content);
    RC_ASSERT(read.inputs == written.inputs);
    RC_ASSERT(read.expected == written.expected);
}

}  // namespace
