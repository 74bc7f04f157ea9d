#include "judge/catalog/settings.h"

#define TOML_ENABLE_FORMATTERS 0
// toml++ asserts on some malformed files, such as a lone "[", just before it would report them.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

namespace judge {

struct Settings::Table {
    std::shared_ptr<const toml::table> document;
    const toml::table* values;
};

[[noreturn]] static void complain(const toml::source_region& where, std::string_view key,
                                  std::string_view complaint) {
    fail("{}:{}: '{}' {}", *where.path, where.begin.line, key, complaint);
}

template <typename T>
static T convert(const Settings::Table& parent, const toml::node& node, std::string_view key) {
    if constexpr (std::is_same_v<T, Settings>) {
        if (!node.is_table()) complain(node.source(), key, "must hold tables");
        return Settings(std::make_shared<Settings::Table>(Settings::Table{parent.document, node.as_table()}));
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
        // toml++ converts between numbers and booleans, which here would hide a mistake.
        const std::optional<T> value = node.value<T>();
        if (value && node.is_boolean() == std::is_same_v<T, bool>) return *value;
        complain(node.source(), key,
                 std::is_same_v<T, bool>      ? "must be true or false"
                 : std::is_same_v<T, int64_t> ? "must be a whole number"
                 : std::is_same_v<T, double>  ? "must be a number"
                                              : "must be text in quotes");
    } else {
        if (!node.is_array()) complain(node.source(), key, "must be a list");
        T items;
        for (const auto& item : *node.as_array())
            items.push_back(convert<typename T::value_type>(parent, item, key));
        return items;
    }
}

Settings::Settings(const fs::path& path) try {
    const auto document = std::make_shared<toml::table>(toml::parse(read_text(path), path.string()));
    table_ = std::make_shared<Table>(Table{document, document.get()});
} catch (const toml::parse_error& error) {
    fail("{}:{}: {}", path.string(), error.source().begin.line, error.description());
}

bool Settings::has(std::string_view key) const { return table_->values->contains(key); }

template <typename T>
T Settings::get(std::string_view key) const {
    require(has(key), key, "is missing");
    return convert<T>(*table_, *table_->values->get(key), key);
}

template bool Settings::get(std::string_view) const;
template int64_t Settings::get(std::string_view) const;
template double Settings::get(std::string_view) const;
template std::string Settings::get(std::string_view) const;
template Strings Settings::get(std::string_view) const;
template std::vector<Settings> Settings::get(std::string_view) const;
template std::vector<std::vector<int64_t>> Settings::get(std::string_view) const;

void Settings::allow_only(std::string_view keys) const {
    for (const auto& [key, value] : *table_->values) {
        if (judge::has(split(keys, ' '), key.str())) continue;
        complain(key.source(), key.str(), text("is not a setting here; these are: {}", keys));
    }
}

void Settings::require(bool holds, std::string_view key, std::string_view complaint) const {
    if (!holds) complain((has(key) ? table_->values->get(key) : table_->values)->source(), key, complaint);
}

}  // namespace judge
