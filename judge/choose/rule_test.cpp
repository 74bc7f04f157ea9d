#include "tools/tests/support.h"

namespace {

// Rows are "owner.name flags", separated by commas. M stands for the problem's method.
Offers offers_of(const std::string& rows) {
    std::string listing;
    for (const std::string& row : split(replace_all(rows, "M", "knightProbability"), ',')) {
        const size_t dot = row.find('.');
        const size_t space = std::min(row.find(' '), row.size());
        listing += text("{}\t{}\t0\t{}\n", row.substr(0, dot), row.substr(dot + 1, space - dot - 1),
                        trim(row.substr(space)));
    }
    return read_offers(listing);
}

std::string names_of(const Offers& offers) {
    Strings names;
    for (const Offer& offer : offers)
        names.push_back(replace_all(offer.full_name(), "knightProbability", "M"));
    return join(names, ",");
}

std::string chosen_among(const std::string& rows) {
    const Offers named = named_solutions(knight_problem(), offers_of(rows));
    return names_of(named.empty() ? other_solutions(knight_problem(), offers_of(rows)) : named);
}

TEST(Rule, ChoosesByNameThenFormThenVersionThenBeingAlone) {
    for (const auto& [rows, chosen] : std::vector<std::pair<std::string, std::string>>{
             {".brute,Solution.M site", "Solution.M"},
             {"A.M,Solution.M site misfit", "A.M,Solution.M"},
             {"Base.M part,Solution.M site", "Solution.M"},
             {"A.M part", "A.M"},
             {".M,A.M,B.M", "A.M,B.M"},
             {".M site,A.M", "M,A.M"},
             {".M,._M private,.M2", "M"},
             {".knight_probability,.findProb", "knight_probability"},
             {".dfs,.findProb,.M2", "findProb"},
             {".M1,.M2,.MHelper,.dfs", "M1,M2"},
             {"A.dfs private,A.solve,.show misfit,.main remark", "A.solve"},
             {"A.solve private", "A.solve"},
             {".M misfit,.brute", "M"},
             {".show misfit", ""}}) {
        EXPECT_EQ(chosen_among(rows), chosen) << rows;
    }
}

TEST(Rule, NamesSeveralAndNeverPicksAmongThem) {
    EXPECT_THAT(error_of([] { chosen_among(".brute,A.solve"); }), HasSubstr("the solution: brute, A.solve"));
}

TEST(Rule, AnEntryIsAFunctionAMethodOrAClass) {
    const auto entry = [](const std::string& name) {
        return names_of(entry_solutions(knight_problem(), offers_of(".brute,A.M,A.dfs private,B.dfs"), name));
    };
    EXPECT_EQ(entry("brute"), "brute");
    EXPECT_EQ(entry("A.dfs"), "A.dfs");
    EXPECT_EQ(entry("A"), "A.M");
    EXPECT_EQ(entry("B"), "B.dfs");
    EXPECT_THAT(error_of([&] { entry("C"); }), HasSubstr("no solution called C"));
}

TEST(Rule, RefusesAListThatIsNotTheProtocols) {
    EXPECT_THAT(error_of([] { read_offers("Solution\n"); }), HasSubstr("against its protocol"));
}

}  // namespace
