#include "tools/knight/inputs/documents.h"

#include "tools/tests/support.h"

namespace {

// Each excerpt as "language@first_line", then its lines that are not empty as " number:line".
std::string summary(const std::string& name, std::string_view content) {
    const Workspace work;
    Strings excerpts;
    for (const knight::Excerpt& excerpt : knight::excerpts_of(work.write(name, content))) {
        if (excerpt.is_indented) continue;
        excerpts.push_back(text("{}@{}", excerpt.language, excerpt.first_line));
        for (int number = 1; const std::string& line : split(excerpt.text, '\n')) {
            if (!line.empty()) excerpts.back() += text(" {}:{}", number, line);
            ++number;
        }
    }
    return join(excerpts, "; ");
}

// The source of one cell, all on the file's first line.
std::string cell_summary(const std::string& source, const std::string& language = "python") {
    return summary("a.ipynb", text(R"({{"cells": [{{"cell_type": "code", "source": "{}"}}],
                                       "metadata": {{"kernelspec": {{"language": "{}"}}}}}})",
                                   source, language));
}

TEST(Documents, AreKnownByTheirExtension) {
    for (const char* name : {"a.md", "README.MD", "a.markdown", "a b.ipynb"})
        EXPECT_TRUE(knight::is_document(name));
    for (const char* name : {"a.py", "md", "a.md.cpp"}) EXPECT_FALSE(knight::is_document(name));
}

TEST(Documents, MarkdownGivesEachFencedBlockOnItsOwnLines) {
    for (const auto& [markdown, expected] : std::vector<std::pair<std::string, std::string>>{
             {"# Idea\n\n```Python []\na\n\n  b\n```\n~~~C++\nc\n~~~\n", "python@4 4:a 6:  b; c++@9 9:c"},
             {"\xEF\xBB\xBF```java\r\na\r\n```\r\n", "java@2 2:a"},
             {"1. Code:\n\n   ```js\n   a\n     b\n   ```\n", "js@4 4:a 5:  b"},
             {"> - ```{.c}\n>   a\n>   ```\n", "c@2 2:a"},
             {"````\n```\na\n````\n", "@2 2:``` 3:a"},
             {"```\nnever closed", "@2 2:never closed"},
             {"Text with `code`.\n\n    indented\n\nand\n\n    ```\n    shown\n    ```\n", ""},
             {"", ""}}) {
        EXPECT_EQ(summary("a.md", markdown), expected) << markdown;
    }
}

constexpr const char* kNotebook = R"json({
 "cells": [
  {"cell_type": "markdown", "source": ["prose"]},
  {"source": [
    "def f():\n",
    "    return \"\u00e9\""
   ], "cell_type": "code",
   "outputs": [{"source": ["no code"], "data": "PICTURE"}]},
  {"cell_type": "code", "source": []},
  {"cell_type": "code", "source": [
    "f(",
    ")\r\n",
    "g()"]}
 ],
 "metadata": {"language_info": {"name": "Python"}}
})json";

TEST(Documents, ANotebookGivesItsCodeOnTheLinesOfTheFile) {
    const std::string expected = "python@5 5:def f(): 6:    return \"é\" 11:f() 13:g()";
    EXPECT_EQ(summary("a.ipynb", kNotebook), expected);
    EXPECT_EQ(summary("a.IPYNB", "\xEF\xBB\xBF" + replace_all(kNotebook, "\n", "\r\n")), expected);
    EXPECT_EQ(summary("a.ipynb", replace_all(kNotebook, "PICTURE", std::string(2 * kMiB, 'A'))), expected);
    EXPECT_EQ(summary("a.ipynb", replace_all(kNotebook, "\n", "")),
              "python@1 1:def f(): 2:    return \"é\" 3:f() 4:g()");
    EXPECT_EQ(summary("a.ipynb", R"({"cells": [1, {"cell_type": "code"}]})"), "");
}

TEST(Documents, IPythonsCommandsDoNothing) {
    EXPECT_EQ(cell_summary(R"(!pip install a \\\n b\nif x:\n  %time f(\ny = !ls\nlen?\nz)"),
              "python@1 1:pass 3:if x: 4:  pass 5:pass 6:pass 7:z");
    EXPECT_EQ(cell_summary(R"(%%time\nf())"), "python@1 1:pass 2:f()");
    EXPECT_EQ(cell_summary(R"(%%bash\nls -l)"), "python@1");
    EXPECT_EQ(cell_summary(R"(%maven a:b\nboolean x = !y;)", "java"), "java@1 2:boolean x = !y;");
}

TEST(Documents, CodeThatLooksLikeACommandIsKept) {
    EXPECT_EQ(
        cell_summary(R"(x = (a  # )\n%m\n!= 0)\ny = a \\\n%m\n'''\n!\n'''\nz %= m  # why?\ns = '!')"),
        "python@1 1:x = (a  # ) 2:%m 3:!= 0) 4:y = a \\ 5:%m 6:''' 7:! 8:''' 9:z %= m  # why? 10:s = '!'");
}

TEST(Documents, ABrokenNotebookNamesTheCause) {
    for (const auto& [content, message] : std::vector<std::pair<std::string, std::string>>{
             {"", ":1: a notebook must be JSON"},
             {"{\n\"cells\": [\n<<<<<<< HEAD", ":3: a notebook must be JSON"},
             {std::string(100'000, '['), "must be JSON"},
             {R"({"worksheets": []})", "no list of cells"},
             {std::string("{\0}\0", 4), "UTF-16"}}) {
        const std::string& bytes = content;
        EXPECT_THAT(error_of([&] { summary("a.ipynb", bytes); }), HasSubstr(message));
    }
    const Workspace work;
    fs::resize_file(work.write("big.ipynb", "{"), knight::kMaxDocumentBytes + 1);
    EXPECT_THAT(error_of([&] { knight::excerpts_of(work.path("big.ipynb")); }), HasSubstr("limit of 64 MiB"));
}

}  // namespace
