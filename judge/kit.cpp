#include "judge/kit.h"

#include <algorithm>
#include <set>

#include "judge/text.h"

namespace judge {

std::vector<Problem> Kit::problems() const {
    std::vector<Problem> all;
    for (const fs::path& folder : sorted_entries(root_ / "testdata")) {
        if (!fs::exists(folder / "problem.toml")) continue;
        Problem problem = load_problem(folder);
        const auto comes_later = [&](const Problem& other) {
            return other.practice_order > problem.practice_order;
        };
        const auto place = std::find_if(all.begin(), all.end(), comes_later);
        all.insert(place, std::move(problem));
    }
    return all;
}

Problem Kit::problem(const std::string& name) const {
    Strings ids;
    for (const Problem& problem : problems()) {
        if (name.empty() ? problem.is_default : problem.id == name) return problem;
        ids.push_back(problem.id);
    }
    if (fs::is_directory(name)) return load_problem(name);
    fail("'{}' is neither a problem's folder nor one of: {}", name, join(ids, ", "));
}

Problem Kit::problem_of(const Source& source) const {
    std::set<std::string> words;
    for (const auto token : tokenize(source.text, source.language->comment)) words.insert(fold_name(token));
    std::vector<Problem> named = problems();
    const auto is_named = [&](const Problem& problem) { return words.contains(fold_name(problem.method)); };
    const bool any_is_named = std::any_of(named.begin(), named.end(), is_named);
    std::erase_if(named, [&](const Problem& problem) {
        const auto version = words.lower_bound(fold_name(problem.method));  // such as method2
        const bool has_version = version != words.end() && version->starts_with(fold_name(problem.method));
        return any_is_named ? !is_named(problem) : !has_version;
    });
    if (named.size() > 1) {
        fail("{}: has both {} and {}; choose with --problem {} or --problem {}", source.path.string(),
             named[0].method, named[1].method, named[0].id, named[1].id);
    }
    return named.empty() ? problem("") : named[0];
}

const Language* Kit::language_of(const fs::path& file) const {
    if (languages_.empty()) {
        for (const fs::path& folder : sorted_entries(languages_folder())) {
            if (fs::exists(folder / "language.toml")) languages_.push_back(load_language(folder));
        }
    }
    const std::string extension = fold_name(file.extension().string());
    for (const Language& language : languages_) {
        if (std::count(language.extensions.begin(), language.extensions.end(), extension) > 0)
            return &language;
    }
    return nullptr;
}

const Language& Kit::require_language(const fs::path& file) const {
    if (const Language* language = language_of(file)) return *language;
    Strings known;
    for (const Language& language : languages_) known.push_back(join(language.extensions, " "));
    fail("{}: unknown file type; the known ones are {}", file.string(), join(known, " "));
}

Source Kit::read_source(const fs::path& file) const {
    std::string content = read_text(file);  // first, so that a missing file is called missing
    return {file, &require_language(file), std::move(content)};
}

std::vector<fs::path> Kit::sources_in(const fs::path& folder) const {
    std::vector<fs::path> files = sorted_entries(folder);
    std::erase_if(files, [&](const fs::path& file) {
        return !fs::is_regular_file(file) || file.filename().string().starts_with('.') || !language_of(file);
    });
    return files;
}

}  // namespace judge
