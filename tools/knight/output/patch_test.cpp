#include "tools/knight/output/patch.h"

#include "tools/knight/inputs/documents.h"
#include "tools/knight/output/unified_diff.h"
#include "tools/tests/support.h"

namespace {

// The file's bytes once the real `patch` has applied the change of `from` into `to` in its last source text.
std::string patched(const std::string& name, std::string_view content, std::string_view from,
                    std::string_view to) {
    const Workspace work;
    const fs::path file = work.write(name, content);
    const auto source = [&] {
        return knight::is_document(file) ? knight::excerpts_of(file).back().text : read_text(file);
    };
    const std::string before = source();
    const std::string after = edited(before, from, to);
    work.write(".diff", knight::in_users_file(file, {{before, after}}));
    const Result result = work.sh("patch --fuzz=0 ./* <.diff");
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    EXPECT_THAT(result.out, Not(HasSubstr("offset")));
    return read_bytes(file);
}

TEST(Patch, WritesHunksWithThreeLinesOfContext) {
    EXPECT_EQ(knight::unified_diff("a b", "1\n2\n3\n4\n5\n6\n7\n8\n9", "0\n1\n2\n3\n4\n5\n6\n7\n8\nx\n"),
              "--- \"a b\"\n+++ \"a b\"\n@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n"
              "@@ -6,4 +7,4 @@\n 6\n 7\n 8\n-9\n\\ No newline at end of file\n+x\n");
    EXPECT_EQ(knight::unified_diff("a", "same\n", "same\n"), "");
}

TEST(Patch, KeepsTheBomAndTheLineEnds) {
    for (const char* bom : {"", "\xEF\xBB\xBF"}) {
        for (const char* end : {"\n", "\r\n", "\r"}) {
            for (const char* last : {end, ""}) {
                const auto saved = [&](std::string_view lines) {
                    return bom + replace_all(lines, "\n", end) + last;
                };
                EXPECT_EQ(patched("a.py", saved("a\nb\nc"), "a\nb\nc\n", "x\nb\nc\nd\n"),
                          saved("x\nb\nc\nd"));
                EXPECT_EQ(patched("a.py", saved("a\nb\nc"), "a\nb\nc\n", "x\na\nb\n"), saved("x\na\nb"));
            }
        }
    }
    EXPECT_EQ(patched("a.c", "a \xC6\r\nb\nc\r\n", "b", "x"), "a \xC6\r\nx\nc\r\n");
}

TEST(Patch, TakesAnyFileName) {
    for (const char* name : {"688. 骑士 (try 2).CPP", "a\nb\t\"\\.py", "-x.py", "a.py\r"})
        EXPECT_EQ(patched(name, "a\n", "a", "b"), "b\n") << name;
}

TEST(Patch, StaysInsideAFenceInAListOrAQuote) {
    EXPECT_EQ(patched("a.md", "```\na\n```\n1. ```py\n   a\n    b\n   ```\n", " b\n", " x\n y\n"),
              "```\na\n```\n1. ```py\n   a\n    x\n    y\n   ```\n");
    EXPECT_EQ(patched("a.md", ">```\r\n>a\r\n>```", "a\n", "a\n  b\n"), ">```\r\n>a\r\n>   b\r\n>```");
    EXPECT_EQ(patched("a.md", "Text\n```\na\n```\n", "\n\na", "import b\n\n\na"),
              "Text\n```\nimport b\na\n```\n");
}

TEST(Patch, WritesANotebooksLinesAsJsonStrings) {
    const auto notebook = [](std::string_view strings) {
        return text(R"({{"cells": [
  {{"cell_type": "code", "source": ["!ls"]}},
  {{"cell_type": "code", "source": [
    {}
  ]}}]}})",
                    replace_all(strings, "|", ",\n    "));
    };
    const std::string old = notebook(R"("%time f()\n"|"a \u003c b\n"|"c")");
    EXPECT_EQ(patched("a.ipynb", old, "c\n", "\t\"\\\nd\n"),
              notebook(R"("%time f()\n"|"a \u003c b\n"|"\t\"\\\n"|"d")"));
    EXPECT_EQ(patched("a.ipynb", old, "c\n", ""), notebook(R"("%time f()\n"|"a < b")"));
    EXPECT_EQ(patched("a.ipynb", old, "a < b\n", ""), notebook(R"("%time f()\n"|"c")"));
    EXPECT_EQ(patched("a.ipynb", R"({"cells":[{"cell_type":"code","source":"x\ny"}]})", "x", "p\nq"),
              R"({"cells":[{"cell_type":"code","source":"p\nq\ny"}]})");
}

TEST(Patch, RefusesAFileThatHasChanged) {
    const Workspace work;
    for (const fs::path& file : {work.write("a.py", "new\n"), work.write("a.md", "```\nnew\n```\n"),
                                 work.write("a.ipynb", R"({"cells": []})")}) {
        EXPECT_THAT(error_of([&] {
                        knight::in_users_file(file, {{"old\n", "x\n"}});
                    }),
                    HasSubstr("has changed"));
    }
}

}  // namespace
