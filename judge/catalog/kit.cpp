#include "judge/catalog/kit.h"

#include <fstream>

#include "judge/system/process.h"

namespace judge {
namespace {

template <typename Load>
void load_each(const fs::path& parent, const char* settings, std::string& complaints, const Load& load) {
    for (const fs::path& folder : sorted_entries(parent)) {
        try {
            if (fs::exists(folder / settings)) load(folder);
        } catch (const Error& error) {
            complaints += text("\n{}", error.what());
        }
    }
}

// The permission alone does not tell, since every file of a Windows drive has it.
bool is_executable(const fs::path& file) {
    std::string start(4, ' ');
    if (!find_program(fs::absolute(file)).empty()) std::ifstream(file).read(start.data(), std::ssize(start));
    return start.starts_with("#!") || start == "\177ELF";
}

}  // namespace

const std::vector<Problem>& Kit::problems() const {
    if (!problems_.empty()) return problems_;
    load_each(root / "testdata", "problem.toml", complaints_, [&](const fs::path& folder) {
        const Problem problem = load_problem(folder);
        const auto is_later = [&](const Problem& other) {
            return other.practice_order > problem.practice_order;
        };
        problems_.insert(std::find_if(problems_.begin(), problems_.end(), is_later), problem);
    });
    return problems_;
}

const std::vector<Language>& Kit::languages() const {
    if (!languages_.empty()) return languages_;
    load_each(root / "judge/languages", "language.toml", complaints_,
              [&](const fs::path& folder) { languages_.emplace_back(folder); });
    return languages_;
}

Problem Kit::problem(const std::string& name) const {
    Strings ids;
    for (const Problem& problem : problems()) {
        if (name.empty() ? problem.is_default : problem.id == name) return problem;
        ids.push_back(problem.id);
    }
    if (fs::is_directory(name)) return load_problem(name);
    fail("'{}' is neither a problem's folder nor one of: {}{}", name, join(ids, ", "), complaints_);
}

const Language* Kit::language_of(const fs::path& file) const {
    for (const Language& language : languages()) {
        if (has(language.extensions, fold_name(file.extension().string()))) return &language;
    }
    return nullptr;
}

const Language& Kit::require_language(const fs::path& file) const {
    if (const Language* language = language_of(file)) return *language;
    Strings known;
    for (const Language& one : languages())
        known.insert(known.end(), one.extensions.begin(), one.extensions.end());
    fail("{}: unknown file type; the known ones are {}, and executables{}", file.string(), join(known, " "),
         complaints_);
}

Source Kit::read_source(const fs::path& file) const {
    for (const Language& language : languages()) {
        if (language.extensions.empty() && !language_of(file) && is_executable(file))
            return {file, &language, ""};
    }
    std::string content = read_text(file);  // first, so that a missing file is called missing
    return {file, &require_language(file), std::move(content)};
}

}  // namespace judge
