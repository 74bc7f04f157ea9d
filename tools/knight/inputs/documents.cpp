#include "tools/knight/inputs/documents.h"

#include <cmark.h>

#include "tools/knight/inputs/notebook.h"

namespace knight {

using namespace judge;

namespace {

// cmark does not tell the two kinds apart. An indented block begins with its own first line, not a fence.
bool is_fenced(cmark_node* block, const Strings& lines) {
    const std::string& line = lines.at(cmark_node_get_start_line(block) - 1);
    const size_t fence = std::min(line.find("```"), line.find("~~~"));
    if (fence == std::string::npos) return false;
    const std::string_view code = cmark_node_get_literal(block);
    const bool has_info = *cmark_node_get_fence_info(block) != '\0';
    return has_info || !trim(code.substr(0, code.find('\n'))).ends_with(trim(line.substr(fence)));
}

// As in "Python []", "cpp:main.cpp" and "{.java}".
std::string language_of(cmark_node* block) {
    const std::string_view info = trim(cmark_node_get_fence_info(block), "{. \t");
    return fold_name(info.substr(0, info.find_first_of(" \t[({}:,")));
}

std::vector<Excerpt> code_blocks(const fs::path& file) {
    const std::string markdown = read_text(file, kMaxDocumentBytes);
    const Strings lines = split(markdown, '\n');
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), &cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                       &cmark_iter_free);
    std::vector<Excerpt> excerpts;
    size_t bytes = 0;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK) continue;
        const int fence_line = cmark_node_get_start_line(node);
        if (!is_fenced(node, lines)) {
            excerpts.push_back({"", cmark_node_get_literal(node), fence_line, true});
            continue;
        }
        excerpts.push_back({language_of(node), std::string(fence_line, '\n') + cmark_node_get_literal(node),
                            fence_line + 1});
        bytes += excerpts.back().text.size();
        if (bytes > kMaxDocumentBytes) fail("{}: holds too many code blocks", file.string());
    }
    return excerpts;
}

}  // namespace

bool is_notebook(const fs::path& file) { return fold_name(file.extension().string()) == ".ipynb"; }

bool is_document(const fs::path& file) {
    const std::string extension = fold_name(file.extension().string());
    return is_notebook(file) || extension == ".md" || extension == ".markdown";
}

std::vector<Excerpt> excerpts_of(const fs::path& file) {
    if (!is_notebook(file)) return code_blocks(file);
    const Notebook notebook = read_notebook(file);
    if (notebook.cells.empty()) return {};
    return {{notebook.language, notebook.code, static_cast<int>(notebook.cells[0].places[0]) + 1}};
}

}  // namespace knight
