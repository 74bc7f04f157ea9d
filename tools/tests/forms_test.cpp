// The forms that a working file can have, beyond the sample submissions. Each returns 1 for 1,0,0,0.
#include "tools/tests/support.h"

namespace {

struct Form {
    std::string name;
    std::string code;  // @ stands for the method's head in C, C++ and Java
    std::string verdicts = "AC";
    std::string says = {};
};

const std::vector<Form> kForms{
    {"namespace.cpp", "namespace a::b { struct Outer { class S { public: @ { return 1; } }; }; }"},
    {"static.cpp", "class S { S(); public: static @ { return 1; } };"},
    {"out_of_class.cpp", "struct S { @; };\ndouble S::knightProbability(int, int, int, int) { return 1; }"},
    {"overloads.cpp",
     "struct S { double knightProbability(int, vector<pair<int, int>>) { return 0; } @ { return 1; } };"},
    {"default_argument.cpp",
     "double knightProbability(int, int, int, int, map<int, int> m = {}) { return 1; }"},
    {"other_name.cpp",
     "class S { double dfs(int, int, int, int) { return 0; } public: double solve(int, int, int, int) { "
     "return 1; } };"},
    {"interface.cpp", "struct Base { virtual @ = 0; }; struct S : Base { @ override { return 1; } };"},
    {"hidden.cpp",
     "#if 0\nstruct Old { @ { return 0; } };\n#endif\n/* struct A { @ {} }; */ struct S { @ { return 1; } "
     "};"},
    {"macros.cpp",
     "#define int long long\n#define double long double\nstruct S { @ { return 1; } };\nsigned main() {}"},
    {"lambda.cpp", "auto knightProbability = [](int n, int k, int r, int c) { return 1.0; };"},
    {"rare_headers.cpp", "@ { return regex_match(\"a\", regex(\"a\")); }"},
    {"rare_after_a_slash.cpp",
     "#include <mutex>\n@ { int a = n / 1; atomic<int> b(a); lock_guard g(*new mutex); return b; }"},
    {"policy_tree.cpp",
     "#include <ext/pb_ds/assoc_container.hpp>\n@ { return __gnu_pbds::gp_hash_table<int, int>()[1] + 1; }"},
    {"wide_text.cpp", "@ { wostringstream out; out << L'a'; return out.str().size() * std::beta(1, 1); }"},
    {"literals.cpp", "struct S { char c = '}'; const char* s = R\"(\"})\"; @ { return 1'000 / 1000; } };"},
    {"shift_jis.cpp", "@ { // \x95\x5c\n return 1; }"},
    {"private.cpp", "class S { @ { return 1; } };", "CE", "put `public:` before it"},
    {"template.cpp", "template <class T = double> struct Solution { @ { return T(1); } };"},
    {"library.cpp",
     "template <int N = 1 << 4> struct Tree { int a[N]; };\n"
     "template <int M, enable_if_t<(1 <= M)>* = nullptr> int mod() { return M; }\n"
     "using Bits = bitset<1 << 3>; struct S { @ { return 1; } };"},
    {"method_template.cpp", "struct S { template <class T = double> @ { return T(1); } };"},
    {"alias.cpp",
     "template <class T> struct A { @ { return 0; } }; using Solution = A<int>;\n"
     "int brute(int, int, int, int) { return 1; }",
     "WA"},
    {"typedef.cpp", "typedef struct { @ { return 1; } } Solution;"},
    {"inherited.cpp",
     "struct A { virtual int one() = 0; @ { return one(); } }; struct B : A {};\n"
     "struct Solution : B { int one() override { return 1; } };"},
    {"helpers.cpp",
     "struct A { A(int) {} @ { return 0; } };\n"
     "class S { struct B { @ { return 0; } }; public: @ { return 1; } };"},
    {"versions.cpp",
     "struct S { int knightProbability1(int, int, int, int) { return 0; }\n"
     "int knightProbability2(int, int, int, int) { return 1; } };",
     "WA,AC", "versions.cpp:S.knightProbability2"},
    {"siblings.cpp",
     "struct A { virtual int get() = 0; @ { return get(); } };\n"
     "struct Solution : A { int get() { return 1; } }; struct Zero : A { int get() { return 0; } };",
     "AC,WA"},
    {"broken_beside_right.cpp", "struct Brute { @ { return 1; } }; class Solution { @ { return 1; } };",
     "AC,CE"},
    {"returns_vector.cpp", "vector<int> knightProbability(int, int, int, int) { return {}; }", "CE",
     "is not a number"},
    {"misspelt.cpp", "int knightProbabilty(int, int, int, int) { return 1; }", "AC",
     "paste it into the site: call it knightProbability"},
    {"untyped_main.cpp", "#define int long long\nstruct S { @ { return 1; } };\nmain() {}"},
    {"no_semicolon.cpp", "struct S {\n@ { return 1; }\n}", "CE", "no_semicolon.cpp:3:2: error: expected ';'"},
    {"constructor.cpp", "struct Solution { Solution(int) {} @ { return 1; } };", "CE", "without parameters"},
    {"twice.cpp", "struct Solution {}; struct Solution {};", "CE", "two classes are called Solution"},
    {"taken_name.cpp", "int y1; @ { return 1; }", "CE", "a name is taken"},
    {"open_brace.cpp", "struct S {\n@ { return 1; \n};", "CE", "open_brace.cpp:3"},
    {"no_header.cpp", "#include \"gone.h\"\n@ { return 1; }", "CE", "the header gone.h is missing"},
    {"two_helpers.cpp", "int a(int, int, int, int) { return 1; } int b(int, int, int, int) { return 1; }", "",
     "the solution: a, b. Name one with --entry"},
    {"empty.cpp", "", "CE", "no solution found"},
    {"own_main.c",
     "int write, read; inline int one(void) { return 1; } @ { bool b = true; return fmax(b, one()); } int "
     "main() { abort(); }"},
    {"stub.c", "@ {}", "CE", "nothing is returned yet"},
    {"inner.java", "public class A { class B { private @ { return new Pair<>(1, 2).getKey(); } } }"},
    {"overloads.java",
     "class A { double knightProbability(int n, int k, int r, int[] c) { return 0; } @ { return "
     "IntStream.of(1).sum(); } }"},
    {"imports_and_method.java", "// a\npackage p;\nimport java.io.*;\npublic static @ { return 1; }"},
    {"bom.java", "\xEF\xBB\xBFinterface I { @; }\r\nclass A implements I { public @ { return 1; } }\r\n"},
    {"other_name.java",
     "class A { private int dfs(int a, int b, int c, int d) { return 0; } int f(int a, int b, int c, int d) "
     "{ return 1; } }"},
    {"text.java", "class A { String knightProbability(int a, int b, int c, int d) { return \"1\"; } }", "RE",
     "not a number"},
    {"inherited.java",
     "abstract class A { abstract int one(); @ { return one(); } }\n"
     "class Solution extends A { int one() { return 1; } }"},
    {"siblings.java",
     "abstract class A { abstract int get(); @ { return get(); } }\n"
     "class B extends A { int get() { return 1; } } class C extends A { int get() { return 0; } }",
     "AC,WA"},
    {"broken_beside_right.java",
     "class A { @ { return 1; } } class Solution { Solution(int a) {} @ { return 1; } }", "AC,CE"},
    {"helper.java", "class A { A(int a) {} @ { return 0; } } class B { @ { return 1; } }"},
    {"versions.java",
     "class A { int knightProbability1(int a, int b, int c, int d) { return 0; }\n"
     "int knightProbability2(int a, int b, int c, int d) { return 1; } }",
     "WA,AC", "versions.java:A.knightProbability2"},
    {"syntax.java", "class A {\n@ {\nreturn 1\n}}", "CE", "syntax.java:3:1: error"},
    {"no_import.java", "import lombok.Data;\nclass A {}", "CE", "an import is missing"},
    {"static.py",
     "class A:\n class B:\n  @staticmethod\n  def knightProbability(a, b, c, d): return pow(3, 2, 8)"},
    {"cached.py",
     "class A:\n @lru_cache(None)\n def knightProbability(self, a, b, c, d): return math.prod(deque([1]))"},
    {"method.py",
     "    def knightProbability(self, a, b, c, d):\n        return self.one()\n    def one(self): return 1"},
    {"two.py",
     "class A:\n def knightProbability(s, a, b, c, d): return 0\nclass B(A):\n def knightProbability(s, *a): "
     "return 1",
     "WA,AC", "two.py:B"},
    {"snake.py", "def dfs(a, b, c, d): return 0\ndef knight_probability(a, b, c, d): return 1"},
    {"own_tests.py",
     "n = int(input())\ndef knightProbability(a, b, c, d): return 1\nassert knightProbability(3, 2, 0, 0) == "
     "0.0625\nsys.exit(3)"},
    {"future.py",
     "from __future__ import annotations\n# \xc6\xef\xca\xbf\ndef f(a: Unknown, b, c, d): return 1"},
    {"fresh_object.py",
     "class A:\n def __init__(s): s.n = 0\n def f(s, a, b, c, d):\n  s.n += 1\n  return s.n"},
    {"late_failure.py", "def f(a, b, c, d): return ONE\nONE = [][0]", "RE", "late_failure.py:2"},
    {"broken_beside_right.py",
     "class A:\n def knightProbability(s, *a): return 1\nclass Solution(A):\n def __init__(): pass\nclass "
     "B(A): pass",
     "RE,AC"},
    {"named_helper.py",
     "def knightProbabilityDP(a, b, c, d): return 1\ndef knightProbabilityHelper(a, b, c, d): return 0"},
    {"appended_input.py",
     "lines = []\nfor s in sys.stdin: lines.append(s)\nn = lines[0]\ndef f(a, b, c, d): return 1"},
    {"broken_top.py", "def f(a, b, c, d): return 1\nx = 1 / 0", "RE", "broken_top.py:2"},
    {"redefined.py", "def f(a, b, c, d): return 1\nf = memoise(f)", "RE", "redefined.py:2"},
    {"input_first.py", "words = sys.stdin.read().split()\nn = words[0]\ndef f(a, b, c, d): return 1"},
    {"helpers.py",
     "class P(Protocol):\n def knightProbability(s, a, b, c, d): ...\n"
     "class A:\n def knightProbability(s, a, b, c, d): raise NotImplementedError\n"
     "class Solution(A):\n def knightProbability(s, a, b, c, d): return 1"},
    {"versions.py",
     "def knightProbability1(a, b, c, d): return 0\ndef knightProbability2(a, b, c, d): return 1", "WA,AC",
     "versions.py:knightProbability2"},
    {"no_self.py", "class A:\n def knightProbability(a, b, c, d): return 1", "RE", "missing?"},
    {"except.py", "try: pass\nexcept ValueError, e: pass", "CE", "this is Python 2"},
    {"lodash.js", "const f = (a, b, c, d) => _.sum([1]);", "CE", "an import is missing"},
    {"xrange.py", "def f(a, b, c, d): return len(xrange(1))", "CE", "this is Python 2"},
    {"no_import.py", "import not_installed", "CE", "an import is missing"},
    {"class.js", "class A { n = 0; knightProbability(a, b, c, d) { return ++this.n; } }\nexport {A};"},
    {"two.js",
     "class A { knightProbability() { return 0; } }\nclass B { static knightProbability() { return 1; } }",
     "WA,AC", "two.js:B"},
    {"anonymous.mjs", "import assert from 'node:assert';\nexport default (a, b, c, d) => 1;\nassert(false);"},
    {"exports.js", "#!/usr/bin/env node\nexports.knightProbability = () => 1;\nrequire('assert')(false);"},
    {"method.js", "knightProbability(a, b, c, d) { return this.one(); }\none() { return 1; }"},
    {"sloppy.js", "solve = function (a, b, c, d) { one = 1; return one; };\nprocess.exit(0);"},
    {"field.js", "class A { knightProbability = () => 0 }\nconst check = (a, b, c, d) => 1;", "WA"},
    {"inherited.js",
     "class A { knightProbability() { return this.one(); } }\n"
     "class Solution extends A { one() { return 1; } }"},
    {"versions.js", "const knightProbability1 = (a, b, c, d) => 0, knightProbability2 = (a, b, c, d) => 1;",
     "WA,AC", "versions.js:knightProbability2"},
    {"input_first.js",
     "const lines = require('fs').readFileSync(0, 'utf8').split('\\n') // a; b\n"
     "const [n] = lines[1].split(';')\nconst f = (a, b, c, d) => 1\nconsole.log(f(n))"},
    {"beside_reference.js",
     "var knightProbability = () => 0;\nconst reference = {knightProbability: () => 1};", "WA,AC"},
    {"helper_class.js",
     "class Board { constructor(n) {} knightProbability() { return 0; } }\nvar knightProbability = () => 1;"},
    {"wrapped_tests.js",
     "function f(a, b, c, d) { return 1; }\n(() => { throw 1; })();\n[1].forEach(() => { throw `${f()}`; "
     "});"},
    {"tests_first.js", "describe('f', () => {});\nconst ONE = 1;\nvar f = (a, b, c, d) => ONE;"},
    {"broken_top.js", "var f = (a, b, c, d) => 1;\nconst x = [].mapp();", "RE", "broken_top.js:2"},
    {"redefined.js", "var f = (a, b, c, d) => 1;\nvar f = memoise(f);", "RE", "redefined.js:2"},
    {"open_brace.js", "var f = function (a, b, c, d) {\n  return 1;", "CE", "open_brace.js:2"},
    {"syntax.js", "var f = function (a, b, c, d) {\n  return 1 1;\n};", "CE", "syntax.js:2"},
    {"syntax.mjs", "export function f(a, b, c, d) {\n  return 1 1;\n};", "CE", "syntax.mjs:2"},
    {"strict_in_a_comment.js", "/*\n'use strict';\n*/\nvar f = (a, b, c, d) => one = 1;"},
    {"strict.js", "// mine\n'use strict';\nvar f = (a, b, c, d) => one = 1;\nf().x();", "RE", "strict.js:3"},
    {"regex.js",
     "const quote = /[\"'`(]/, text = `${`}`}`\nvar f = (a, b, c, d) => 1\nrequire('assert')(f() === 2)"},
    {"newer_than_acorn.js",
     "var f = (a, b, c, d) => 1;\nconst letters = () => /[\\p{L}--[a-z]]/v;\nrequire('assert')(false);"},
    {"awaits.js", "const fs = await import('fs');\nconst f = (a, b, c, d) => 1;"},
    {"library.js", "const fs = require('fs'), {writeFile} = fs;\nconst f = (a, b, c, d) => 1;"},
    {"test_helper.py",
     "import unittest\ndef f(a, b, c, d): return 1\ndef test_f(a, b, c, d): pass\nclass "
     "T(unittest.TestCase):\n def check(self, a, b, c, d): pass"},
    {"library_base.py",
     "import argparse\ndef f(a, b, c, d): return 1\nclass Mine(argparse.HelpFormatter): pass"},
    {"no_import.js", "require('not-installed');", "CE", "an import is missing"},
};

std::string with_heads(const std::string& code) {
    return replace_all(code, "@", "double knightProbability(int n, int k, int row, int column)");
}

class Forms : public testing::TestWithParam<Form> {};
INSTANTIATE_TEST_SUITE_P(, Forms, testing::ValuesIn(kForms),
                         [](auto info) { return test_name(info.param.name); });

TEST_P(Forms, AreTakenAsTheyAre) {
    const Form& form = GetParam();
    const Workspace work;
    work.write(form.name, form.name.ends_with(".py") ? form.code : with_heads(form.code));
    const std::string command = "knight judge --case 1,0,0,0 --case 1,0,0,0 " + form.name;
    EXPECT_EQ(work.sh(command + " --porcelain | cut -f1 | paste -sd,").out, form.verdicts + "\n")
        << work.sh(command).out;
    if (form.says.empty()) return;
    const std::string report = work.sh(command + " 2>&1").out;
    EXPECT_THAT(report, HasSubstr(form.says));
    EXPECT_THAT(report, Not(testing::ContainsRegex("submitted_file|judge_|driver|prelude|#fault")));
}

TEST(Loading, AFailureShowsNoneOfTheDriversWords) {
    const Workspace work;
    work.write("a.py", "x = 1 / 0");
    EXPECT_EQ(work.sh("knight judge a.py").out,
              "✗ a.py  Runtime error while the file was loading\n\na.py:1:1: error: ZeroDivisionError: "
              "division by zero\n      x = 1 / 0\n");
}

TEST(FilesBeside, AreFoundAndNeverStale) {
    const std::vector<std::array<std::string, 4>> languages{
        {"a.cpp", "#include \"it.h\"\n", "it.h", "struct S { @ { return VALUE; } };"},
        {"a.c", "#include \"sub/it.h\"\n@ { return kValue; }", "sub/it.h", "enum { kValue = VALUE };"},
        {"a.java", "@ { return It.kValue; }", "It.java", "class It { static final int kValue = VALUE; }"},
        {"a.py", "from it import value\ndef f(a, b, c, d): return value", "it.py", "value = VALUE"},
        {"b.py", "from .it import value\ndef f(a, b, c, d): return value", "it.py", "value = VALUE"},
        {"a.js", "const f = (a, b, c, d) => require('./it.js');", "it.js", "module.exports = VALUE;"}};
    const Workspace work;
    for (const auto& [name, code, helper, helper_code] : languages) {
        for (const auto& [value, verdict] : {std::pair("1", "AC"), {"2", "WA"}}) {
            const fs::path file =
                work.write("a $b #c/" + helper, with_heads(edited(helper_code, "VALUE", value)));
            fs::last_write_time(file,
                                fs::file_time_type{} - std::chrono::years(160));  // same size, same time
            EXPECT_THAT(work.judge("a $b #c/" + name, with_heads(code), "--case 1,0,0,0"),
                        StartsWith(verdict))
                << name;
        }
    }
}

}  // namespace
