#include "tools/coach/syntax/dialect.h"

#include "judge/system/text.h"

namespace coach {
namespace {

Words words_of(const Settings& settings, std::string_view key) {
    const Strings words = split(settings.get<std::string>(key, ""), ' ');
    return {words.begin(), words.end()};
}

}  // namespace

std::optional<Dialect> load_dialect(const Kit& kit, const Language& language) {
    const fs::path file = kit.root / "tools/coach/syntax/dialects" / (language.id() + ".toml");
    if (!fs::exists(file)) return std::nullopt;
    const Settings settings(file);
    const auto text_of = [&](std::string_view key) { return settings.get<std::string>(key, ""); };
    return Dialect{.comment = text_of("comment"),
                   .indented = settings.get("indented", false),
                   .line_ends = settings.get("line_ends", false),
                   .is_script = settings.get("is_script", false),
                   .bracketed_conditions = settings.get("bracketed_conditions", false),
                   .type_follows_name = settings.get("type_follows_name", false),
                   .terminator = text_of("terminator"),
                   .nothing = text_of("nothing"),
                   .guard = text_of("guard"),
                   .keywords = words_of(settings, "keywords"),
                   .types = words_of(settings, "types"),
                   .number_types = words_of(settings, "number_types"),
                   .prints = words_of(settings, "prints"),
                   .adds = words_of(settings, "adds"),
                   .real_type = text_of("real_type"),
                   .wide_type = text_of("wide_type"),
                   .trace = text_of("trace"),
                   .size = text_of("size"),
                   .meter = text_of("meter"),
                   .count = text_of("count"),
                   .arrow = text_of("arrow"),
                   .count_after_arrow = text_of("count_after_arrow"),
                   .budget = settings.get<double>("budget"),
                   .first_round = settings.get<double>("first_round"),
                   .copy_weight = settings.get("copy_weight", 1.0),
                   .shares_builds = settings.get("shares_builds", true),
                   .selector = text_of("selector"),
                   .checks_assignment = settings.get("checks_assignment", false),
                   .tick = text_of("tick"),
                   .body = text_of("body")};
}

}  // namespace coach
