#include "tools/knight/terminal/markdown.h"

#include <cmark.h>

#include "tools/knight/terminal/terminal.h"

namespace knight {

using namespace judge;

namespace {

std::vector<cmark_node*> children_of(cmark_node* parent) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(parent); child != nullptr; child = cmark_node_next(child))
        children.push_back(child);
    return children;
}

std::string inline_text(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) return "\n";
    if (const char* literal = cmark_node_get_literal(node)) return printable(literal, "\n\t");
    std::string words;
    for (cmark_node* child : children_of(node)) words += inline_text(child);
    return words;
}

// CommonMark has no tables, so cmark gives one as a paragraph.
std::string table_as_list(const std::string& table, size_t indent) {
    const Strings rows = split(table, '\n');
    const Strings header = split(trim(rows[0]).substr(1), '|');
    std::string list;
    for (size_t row = 2; row < rows.size(); ++row) {
        const Strings cells = split(trim(rows[row], "|"), '|');
        for (size_t i = 0; i < std::min(cells.size(), header.size()); ++i) {
            list += i == 0 ? wrapped(cells[0], indent)
                           : wrapped(text("{}: {}", trim(header[i]), trim(cells[i])), indent + 4);
        }
    }
    return list;
}

std::string rendered_blocks(cmark_node* parent, size_t indent);

std::string rendered_list(cmark_node* list, size_t indent) {
    std::string items;
    int number = cmark_node_get_list_start(list);
    for (cmark_node* item : children_of(list)) {
        const std::string mark =
            cmark_node_get_list_type(list) == CMARK_ORDERED_LIST ? text("{}.", number++) : "-";
        std::string lines = rendered_blocks(item, indent + mark.size() + 1);
        if (!lines.empty()) items += lines.replace(indent, mark.size(), mark);
    }
    return items;
}

std::string rendered_block(cmark_node* block, size_t indent) {
    const std::string words = inline_text(block);
    switch (cmark_node_get_type(block)) {
        case CMARK_NODE_HEADING:
            return text("{:{}}{}\n", "", indent - 2, styled(words, "1"));
        case CMARK_NODE_LIST:
            return rendered_list(block, indent);
        case CMARK_NODE_BLOCK_QUOTE:
            return rendered_blocks(block, indent + 2);
        case CMARK_NODE_CODE_BLOCK: {
            std::string lines;
            for (const std::string& line : split(words, '\n'))
                lines += text("{:{}}{}\n", "", indent + 2, line);
            return lines;
        }
        default:
            return words.starts_with('|') ? table_as_list(words, indent) : wrapped(words, indent);
    }
}

std::string rendered_blocks(cmark_node* parent, size_t indent) {
    Strings blocks;
    for (cmark_node* block : children_of(parent)) blocks.push_back(rendered_block(block, indent));
    return join(blocks, "\n");
}

}  // namespace

std::string rendered_markdown(std::string_view markdown) {
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_VALIDATE_UTF8), &cmark_node_free);
    return rendered_blocks(document.get(), 2);
}

}  // namespace knight
