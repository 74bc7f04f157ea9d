// The problems and languages under one data folder. docs/formats.md has their settings.
#pragma once

#include <functional>

#include "judge/catalog/problem.h"

namespace judge {

struct Language {
    explicit Language(const fs::path& folder);

    // The first program, or what the environment puts in its place, as CXX does.
    std::string toolchain() const;
    std::string missing_program() const;

    // What the user's file is called in the build folder, and so in messages until they are rewritten.
    std::string source_name() const { return "submitted_file" + (extensions.empty() ? "" : extensions[0]); }

    // A command, or another list; empty when the language has none.
    Strings list(std::string_view key) const { return settings.get(key, Strings{}); }

    fs::path folder;
    Settings settings;
    Settings faults;  // where its rules for error output stand
    std::string name;
    Strings extensions;
};

// A solution as it was given.
struct Source {
    fs::path path;
    const Language* language;
    std::string text;  // read once, so that a save in mid-run cannot mix two versions

    fs::path folder() const { return fs::absolute(path).parent_path(); }
};

class Kit {
public:
    Kit(fs::path root, fs::path cache) : root(std::move(root)), cache(std::move(cache)) {}

    // In practice order.
    const std::vector<Problem>& problems() const;
    const std::vector<Language>& languages() const;

    // What is wrong with the problems and languages that have been left out so far, each after a newline.
    const std::string& complaints() const { return complaints_; }

    // By id or folder; the default one when `name` is empty.
    Problem problem(const std::string& name) const;

    // By its extension; null for an unknown one.
    const Language* language_of(const fs::path& file) const;
    const Language& require_language(const fs::path& file) const;

    // An executable of no known language has the one without extensions, and no text.
    Source read_source(const fs::path& file) const;

    fs::path root;
    fs::path cache;
    std::function<void(const Language&)> on_first_use = [](const Language&) {};  // which takes a few seconds

private:
    mutable std::vector<Problem> problems_;  // these are loaded when first needed
    mutable std::vector<Language> languages_;
    mutable std::string complaints_;
};

}  // namespace judge
