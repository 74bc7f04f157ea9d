// The problems and languages under one data folder, and which of them a file belongs to.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/problem.h"
#include "judge/source.h"

namespace judge {

class Kit {
public:
    Kit(fs::path root, fs::path cache) : root_(std::move(root)), cache_(std::move(cache)) {}

    const fs::path& cache() const { return cache_; }
    fs::path languages_folder() const { return root_ / "judge/languages"; }
    fs::path prebuilt_folder() const { return root_ / "build/references"; }

    // In practice order.
    std::vector<Problem> problems() const;

    // By id or folder; the default one when `name` is empty.
    Problem problem(const std::string& name) const;

    // The problem whose method the source mentions, or else the default one.
    Problem problem_of(const Source& source) const;

    // Null for an unknown file type.
    const Language* language_of(const fs::path& file) const;
    const Language& require_language(const fs::path& file) const;

    Source read_source(const fs::path& file) const;

    // The files of known types directly in a folder.
    std::vector<fs::path> sources_in(const fs::path& folder) const;

    // Called before the few seconds that a language's first use takes.
    std::function<void(const Language&)> on_first_use = [](const Language&) {};

private:
    fs::path root_;
    fs::path cache_;
    mutable std::vector<Language> languages_;  // loaded when first needed
};

}  // namespace judge
