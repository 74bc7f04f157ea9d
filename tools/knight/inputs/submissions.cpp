#include "tools/knight/inputs/submissions.h"

#include "tools/knight/inputs/documents.h"

namespace knight {
namespace {

bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

bool is_called(const Language& language, const std::string& fence) {
    return fence == fold_name(language.name) || has(language.extensions, "." + fence) ||
           has(language.list("fences"), fence);
}

}  // namespace

std::vector<fs::path> sources_in(const Kit& kit, const fs::path& folder) {
    std::vector<fs::path> files = files_at(kit, folder, false);
    std::erase_if(files, is_document);
    return files;
}

std::vector<fs::path> files_at(const Kit& kit, const fs::path& path, bool recursive) {
    std::error_code reported_when_read;
    if (!fs::is_directory(path, reported_when_read)) return {path};
    std::vector<fs::path> files;
    for (const fs::path& entry : sorted_entries(path)) {
        if (is_hidden(entry)) continue;
        if (fs::is_regular_file(entry, reported_when_read) && (kit.language_of(entry) || is_document(entry)))
            files.push_back(entry);
        if (!recursive || !fs::is_directory(fs::symlink_status(entry)) || entry.filename() == "node_modules")
            continue;
        for (const fs::path& file : files_at(kit, entry, true)) files.push_back(file);
    }
    return files;
}

std::vector<Block> blocks_of(const Kit& kit, const fs::path& file) {
    if (!is_document(file)) return {{{kit.read_source(file)}}};
    std::vector<Block> blocks;
    for (const Excerpt& excerpt : excerpts_of(file)) {
        Block block{{}, excerpt.first_line};
        for (const Language& language : kit.languages()) {
            const bool may_be = excerpt.language.empty() && !language.extensions.empty() &&
                                language.missing_program().empty();
            if (may_be || is_called(language, excerpt.language))
                block.readings.push_back({file, &language, excerpt.text});
        }
        if (!block.readings.empty()) blocks.push_back(block);
    }
    return blocks;
}

}  // namespace knight
