// A table of a TOML file, whose every complaint names the file and line.
#pragma once

#include "judge/system/files.h"

namespace judge {

class Settings {
public:
    explicit Settings(const fs::path& path);
    bool has(std::string_view key) const;

    // T is bool, int64_t, double, std::string, or a vector of strings, of Settings or of vectors of int64_t.
    template <typename T>
    T get(std::string_view key) const;

    template <typename T>
    T get(std::string_view key, T fallback) const {
        return has(key) ? get<T>(key) : fallback;
    }

    // Catches misspelt keys. The known ones are separated by spaces.
    void allow_only(std::string_view keys) const;
    void require(bool holds, std::string_view key, std::string_view complaint) const;

    struct Table;  // keeps toml++, which compiles slowly, in one file
    explicit Settings(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

private:
    std::shared_ptr<const Table> table_;
};

}  // namespace judge
