#include "tools/coach/edits/rules.h"

namespace coach {
namespace {

Rule read_rule(const Settings& settings, const std::vector<Settings>& spellings) {
    settings.allow_only("id cost from inside at when given to example");
    const auto spelt = [&](Strings texts) {
        for (const Settings& spelling : spellings) {
            const auto from = spelling.get<std::string>("from");
            const auto to = spelling.get<std::string>("to");
            for (std::string& text : texts) text = replace_all(text, from, to);
        }
        return texts;
    };
    return {.id = settings.get<std::string>("id"),
            .cost = settings.get<double>("cost"),
            .from = spelt(settings.get<Strings>("from", {})),
            .inside = settings.get<Strings>("inside", {}),
            .at = settings.get<Strings>("at", {}),
            .when = spelt({settings.get<std::string>("when", "")})[0],
            .given = spelt(settings.get<Strings>("given", {})),
            .to = spelt(settings.get<Strings>("to")),
            .example = settings.get<Strings>("example")};
}

void add_rules(const Settings& file, const Settings& language, Rules& rules) {
    const auto spellings = language.get<std::vector<Settings>>("spellings", {});
    for (const Settings& rule : file.get<std::vector<Settings>>("rules"))
        rules.push_back(read_rule(rule, spellings));
}

}  // namespace

Rules read_rules(const fs::path& file) {
    const Settings own(file);
    Rules rules;
    add_rules(own, own, rules);
    return rules;
}

Rules load_rules(const Kit& kit, const Language& language, int64_t modulus) {
    const fs::path folder = kit.root / "tools/coach/edits/rules";
    const Settings own(folder / (language.id() + ".toml"));
    Rules rules;
    for (const std::string& name : own.get<Strings>("includes"))
        add_rules(Settings(folder / (name + ".toml")), own, rules);
    add_rules(own, own, rules);
    for (Rule& rule : rules) {
        const auto needs_one = [](const std::string& form) { return form.find("{modulus}") != form.npos; };
        if (modulus == 0) std::erase_if(rule.to, needs_one);
        for (std::string& form : rule.to) form = replace_all(form, "{modulus}", std::to_string(modulus));
    }
    std::erase_if(rules, [](const Rule& rule) { return rule.to.empty(); });
    return rules;
}

}  // namespace coach
