#include "tools/coach/tracing/recursion.h"

#include "tools/tests/samples.h"

namespace coach {
namespace {

// The varying parameters, and each look-up's condition.
std::string recursion_of(const std::string& language, const std::string& text) {
    const Code code(text, dialect_of(language));
    Strings parts;
    for (const Recursion& recursion : recursions_in(code)) {
        parts.push_back(join(recursion.varying, ","));
        for (const LookUp& look_up : recursion.look_ups) parts.emplace_back(code.text_of(look_up.condition));
    }
    return join(parts, " | ");
}

TEST(Recursion, VariesInWhatIsNotPassedOnAsItIs) {
    EXPECT_EQ(recursion_of("c", "int f(int n, int k, int r, int t[]) { k--; return f(n, k, r + 1, t); }"),
              "k,r");
    EXPECT_EQ(recursion_of("java", "class A { int f(P p, int k) { return f(new P(p), k - 1); } }"), "");
}

TEST(Recursion, HasItsLookUpBeforeItsCallsOrAroundThem) {
    EXPECT_EQ(recursion_of("python",
                           "def f(k, m):\n if k < 1: return 1\n if k in m: return m[k]\n m[k] = f(k - 1, "
                           "m)\n return m[k]\n"),
              "k | k in m:");
    EXPECT_EQ(recursion_of("javascript",
                           "function f(k, m) { let s = 0; for (const d of D) { if (!m[d]) m[d] = f(k - d, "
                           "m); s += m[d]; } return s; }"),
              "k | (!m[d])");
}

TEST(Recursion, HasSitesWithinTheTextOfAnyPartOfAProgram) {
    for (const auto& [language, file] : {std::pair("cpp", "memoized_dfs.cpp"),
                                         {"java", "memoized_dfs.java"},
                                         {"python", "memoized_dfs.py"}}) {
        const std::string whole = model(file);
        size_t found = 0;
        for (size_t cut = 0; cut < whole.size(); cut += 7) {
            const Code code(whole.substr(0, cut) + whole.substr(std::min(cut + 9, whole.size())) + "\n",
                            dialect_of(language));
            std::vector<Site> sites;
            for (const Recursion& recursion : recursions_in(code))
                found += RecursionSites(code, recursion, sites).work < sites.size();
            for (const Site& site : sites)
                ASSERT_LE(site.gap.index, site.gap.block->statements.size()) << code.text;
            for (const Site& site : sites)
                ASSERT_THAT(site.gap.block->statements, Not(IsEmpty())) << code.text;
        }
        EXPECT_GT(found, 0);
    }
}

}  // namespace
}  // namespace coach
