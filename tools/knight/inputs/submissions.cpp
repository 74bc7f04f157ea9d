#include "tools/knight/inputs/submissions.h"

#include <fstream>

#include "judge/system/process.h"
#include "tools/knight/inputs/documents.h"

namespace knight {
namespace {

bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

bool is_called(const Language& language, const std::string& fence) {
    return fence == fold_name(language.name) || has(language.extensions, "." + fence) ||
           has(language.list("fences"), fence);
}

// The permission alone does not tell, since every file of a Windows drive has it.
bool is_executable(const fs::path& file) {
    std::string start(4, ' ');
    if (!find_program(fs::absolute(file)).empty()) std::ifstream(file).read(start.data(), std::ssize(start));
    return start.starts_with("#!") || start == "\177ELF";
}

}  // namespace

Source read_source(const Kit& kit, const fs::path& file) {
    for (const Language& language : kit.languages) {
        if (language.extensions.empty() && !kit.language_of(file) && is_executable(file))
            return {file, &language, ""};
    }
    std::string content = read_text(file);  // first, so that a missing file is called missing
    return {file, &kit.require_language(file), std::move(content)};
}

std::vector<fs::path> sources_in(const Kit& kit, const fs::path& folder) {
    std::vector<fs::path> files = files_at(kit, folder, false);
    std::erase_if(files, is_document);
    return files;
}

std::vector<fs::path> all_files_at(const fs::path& path, bool recursive) {
    std::error_code reported_when_read;
    if (!fs::is_directory(path, reported_when_read)) return {path};
    std::vector<fs::path> files;
    for (const fs::path& entry : sorted_entries(path)) {
        if (is_hidden(entry)) continue;
        if (fs::is_regular_file(entry, reported_when_read)) files.push_back(entry);
        if (!recursive || !fs::is_directory(fs::symlink_status(entry)) || entry.filename() == "node_modules")
            continue;
        for (const fs::path& file : all_files_at(entry, true)) files.push_back(file);
    }
    return files;
}

bool is_source_or_document(const Kit& kit, const fs::path& file) {
    return kit.language_of(file) != nullptr || is_document(file);
}

std::vector<fs::path> files_at(const Kit& kit, const fs::path& path, bool recursive) {
    std::vector<fs::path> files = all_files_at(path, recursive);
    std::erase_if(files,
                  [&](const fs::path& file) { return file != path && !is_source_or_document(kit, file); });
    return files;
}

std::vector<Snippet> snippets_of(const Kit& kit, const fs::path& file) {
    if (!is_document(file)) return {{{read_source(kit, file)}}};
    std::vector<Snippet> snippets;
    for (const Excerpt& excerpt : excerpts_of(file)) {
        Snippet& snippet = snippets.emplace_back(Snippet{{}, excerpt.first_line});
        for (const Language& language : kit.languages) {
            const bool may_be = excerpt.language.empty() && !excerpt.is_indented &&
                                !language.extensions.empty() && language.missing_program().empty();
            if (may_be || is_called(language, excerpt.language))
                snippet.sources.push_back({file, &language, excerpt.text});
        }
        if (!snippet.sources.empty()) continue;
        snippet.text = excerpt.text;
        snippet.obstacle = excerpt.is_indented
                               ? "the block is indented; put it between ``` fences"
                               : text("knight has no language {}", judge::excerpt(excerpt.language));
    }
    return snippets;
}

Snippet unknown_snippet(const fs::path& file) {
    std::string content = fs::file_size(file) <= kMaxSourceBytes ? read_bytes(file) : "";
    if (has(content, '\0')) content.clear();  // what a compiler made has the method's name too
    return {{},
            0,
            content,
            is_executable(file) ? "an executable is judged only when it is given by name"
                                : text("unknown file type {}", excerpt(file.extension().string()))};
}

}  // namespace knight
