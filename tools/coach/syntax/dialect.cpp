#include "tools/coach/syntax/dialect.h"

#include "judge/system/text.h"

namespace coach {
namespace {

Words words_of(const Settings& settings, std::string_view key) {
    const Strings words = split(settings.get<std::string>(key, ""), ' ');
    return {words.begin(), words.end()};
}

Rule read_rule(const Settings& settings, const std::vector<Settings>& spellings) {
    settings.allow_only("cost from inside at when given to");
    const auto spelt = [&](Strings texts) {
        for (const Settings& spelling : spellings) {
            const auto from = spelling.get<std::string>("from");
            const auto to = spelling.get<std::string>("to");
            for (std::string& text : texts) text = replace_all(text, from, to);
        }
        return texts;
    };
    return {.cost = settings.get<double>("cost"),
            .from = spelt(settings.get<Strings>("from", {})),
            .inside = settings.get<std::string>("inside", ""),
            .at = settings.get<Strings>("at", {}),
            .when = spelt({settings.get<std::string>("when", "")})[0],
            .given = spelt(settings.get<Strings>("given", {})),
            .to = spelt(settings.get<Strings>("to"))};
}

}  // namespace

Dialect load_dialect(const fs::path& language_folder) {
    const Settings settings(language_folder / "edits.toml");
    const auto text_of = [&](std::string_view key) { return settings.get<std::string>(key, ""); };
    Dialect dialect{.comment = text_of("comment"),
                    .indented = settings.get("indented", false),
                    .line_ends = settings.get("line_ends", false),
                    .terminator = text_of("terminator"),
                    .nothing = text_of("nothing"),
                    .guard = text_of("guard"),
                    .keywords = words_of(settings, "keywords"),
                    .types = words_of(settings, "types"),
                    .number_types = words_of(settings, "number_types"),
                    .prints = words_of(settings, "prints"),
                    .real_type = text_of("real_type"),
                    .wide_type = text_of("wide_type"),
                    .rules = {},
                    .budget = settings.get<double>("budget"),
                    .first_round = settings.get<double>("first_round"),
                    .copy_weight = settings.get("copy_weight", 1.0),
                    .shares_builds = settings.get("shares_builds", true),
                    .selector = text_of("selector"),
                    .tick = text_of("tick"),
                    .body = text_of("body")};
    const auto spellings = settings.get<std::vector<Settings>>("spellings", {});
    for (const std::string& file : settings.get<Strings>("rules_from")) {
        for (const Settings& rule : Settings(language_folder / file).get<std::vector<Settings>>("rules"))
            dialect.rules.push_back(read_rule(rule, spellings));
    }
    return dialect;
}

}  // namespace coach
