#include "judge/choose/choose.h"

namespace judge {

using Test = std::function<bool(const Offer&)>;

static Offers those(Offers offers, const Test& wanted) {
    std::erase_if(offers, [&](const Offer& offer) { return offer.is("remark") || !wanted(offer); });
    return offers;
}

// Drops what is only a part of a solution, as long as something else is left. What the site calls stays.
static Offers whole_ones(Offers offers) {
    for (const Test& preferred :
         std::initializer_list<Test>{[](const Offer& offer) { return !offer.is("part"); },
                                     [](const Offer& offer) { return !offer.is("misfit"); },
                                     [](const Offer& offer) { return !offer.owner.empty(); }}) {
        if (those(offers, preferred).empty()) continue;
        offers = those(offers, [&](const Offer& offer) { return preferred(offer) || offer.is("site"); });
    }
    return offers;
}

static bool is_open(const Offer& offer) { return !offer.is("misfit") && !offer.is("private"); }

static std::string names_of(const Offers& offers) {
    Strings names;
    for (const Offer& offer : offers) names.push_back(offer.full_name());
    return names.empty() ? "none" : join(names, ", ");
}

Offers read_offers(const std::string& listing) {
    Offers offers;
    for (const std::string& line : split(listing, '\n')) {
        const Strings fields = split(line + "\t", '\t');
        if (fields.size() != 4) fail("the language's driver listed {}, against its protocol", excerpt(line));
        offers.push_back(
            {offers.size(), fields[0], fields[1], std::atoi(fields[2].c_str()), split(fields[3], ' ')});
    }
    return offers;
}

Offers named_solutions(const Problem& problem, const Offers& offers) {
    Offers named = those(offers, [&](const Offer& offer) { return offer.name == problem.method; });
    for (const Form& form : problem.forms) {
        const auto is_alike = [&](const Offer& one) { return is_open(one) && form.has_name(one.name); };
        if (named.empty()) named = those(offers, is_alike);
    }
    return whole_ones(named);
}

Offers other_solutions(const Problem& problem, const Offers& offers) {
    Offers versions = whole_ones(those(offers, [&](const Offer& offer) {
        const std::string name = fold_name(offer.name);
        const bool is_helper = name.find("helper") != name.npos || name.find("util") != name.npos;
        return is_open(offer) && name.starts_with(fold_name(problem.method)) && !is_helper;
    }));
    if (!versions.empty()) return versions;
    Offers open = those(offers, [](const Offer& offer) { return is_open(offer) && !offer.is("part"); });
    if (open.empty()) open = those(offers, [](const Offer& offer) { return !offer.is("misfit"); });
    if (open.size() > 1)
        throw SeveralFunctions(
            text("it has no {}, and any of these could be the solution: {}", problem.method, names_of(open)));
    return open;
}

Offers entry_solutions(const Problem& problem, const Offers& offers, const std::string& entry) {
    const Offers members = those(offers, [&](const Offer& offer) { return offer.owner == entry; });
    Offers chosen = whole_ones(
        those(offers, [&](const Offer& one) { return one.name == entry || one.full_name() == entry; }));
    if (chosen.empty()) chosen = named_solutions(problem, members);
    if (chosen.empty()) chosen = other_solutions(problem, members);
    if (chosen.empty())
        fail("it has no solution called {}; its functions of {} numbers are: {}", entry, problem.arity(),
             names_of(those(offers, [](const Offer& offer) { return !offer.is("misfit"); })));
    return chosen;
}

}  // namespace judge
