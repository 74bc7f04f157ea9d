// The problems and languages under one data folder. docs/ has their settings.
#pragma once

#include "judge/catalog/problem.h"

namespace judge {

struct Language {
    explicit Language(const fs::path& folder);
    std::string id() const { return folder.filename(); }
    // The first program, or what the environment puts in its place, as CXX does.
    std::string toolchain() const;
    std::string missing_program() const;
    // What the user's file is called in the build folder, and so in messages until they are rewritten.
    std::string source_name() const { return "submitted_file" + (extensions.empty() ? "" : extensions[0]); }
    Strings list(std::string_view key) const { return settings.get(key, Strings{}); }

    fs::path folder;
    Settings settings{folder / "language.toml"};
    std::string name = settings.get<std::string>("name");
    Strings extensions = settings.get<Strings>("extensions");
};

struct Source {
    fs::path path;
    const Language* language;
    std::string text;        // read once, so that a save in mid-run cannot mix two versions
    bool is_edited = false;  // the user did not write it, so it runs confined

    Source edited(std::string changed) const { return {path, language, std::move(changed), true}; }
};

// A problem or language that is broken is left out, and keeps no other from being used.
struct Kit {
    Kit(const fs::path& root, fs::path cache);
    // By its extension. For an unknown one, the first gives null and the second fails.
    const Language* language_of(const fs::path& file) const;
    const Language& require_language(const fs::path& file) const;

    fs::path root;
    fs::path cache;
    std::vector<Problem> problems;
    std::vector<Language> languages;
    std::string complaints;  // about what was left out, each after a newline
    std::function<void(const Language&)> on_first_use = [](const Language&) {};  // which takes a few seconds
};

}  // namespace judge
