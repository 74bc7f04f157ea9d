#include "tools/knight/export/statement.h"
#include "tools/knight/terminal/terminal.h"

#include <cmark.h>

#include <utility>

namespace knight {

using namespace judge;

namespace {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Tree parse(std::string_view markdown) {
    return {cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_VALIDATE_UTF8),
            &cmark_node_free};
}

Tree plain(const std::string& words) {
    Tree node(cmark_node_new(CMARK_NODE_TEXT), &cmark_node_free);
    cmark_node_set_literal(node.get(), words.c_str());
    return node;
}

std::string taken(char* rendered) {
    const std::unique_ptr<char, decltype(&std::free)> owner(rendered, &std::free);
    return rendered;
}

// Inner ones first, so that each can be replaced in turn.
std::vector<cmark_node*> nodes_of(cmark_node* parent, cmark_node_type type) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(parent),
                                                                       &cmark_iter_free);
    std::vector<cmark_node*> nodes;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const bool is_new = cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER;
        if (is_new && cmark_node_get_type(node) == type) nodes.push_back(node);
    }
    std::ranges::reverse(nodes);
    return nodes;
}

// Puts a new node, which takes over its children, in the place of `old`.
cmark_node* replace(cmark_node* old, cmark_node_type type) {
    cmark_node* node = cmark_node_new(type);
    while (cmark_node* child = cmark_node_first_child(old)) cmark_node_append_child(node, child);
    cmark_node_replace(old, node);
    cmark_node_free(old);
    return node;
}

void drop_title_and_examples(cmark_node* document) {
    bool in_examples = false;
    for (cmark_node* next = cmark_node_first_child(document); next != nullptr;) {
        cmark_node* block = std::exchange(next, cmark_node_next(next));
        const int level = cmark_node_get_heading_level(block);
        if (level == 1 || level == 2) {
            const char* words = cmark_node_get_literal(cmark_node_first_child(block));
            in_examples = words != nullptr && std::string_view(words).starts_with("Example");
        }
        if (in_examples || (level == 1 && cmark_node_previous(block) == nullptr)) cmark_node_free(block);
    }
}

// cmark would drop it, and with it the <int> of vector<int>. Only comments go.
void show_html_as_text(cmark_node* document) {
    for (const auto& [type, shown] : {std::pair{CMARK_NODE_HTML_INLINE, CMARK_NODE_TEXT},
                                      std::pair{CMARK_NODE_HTML_BLOCK, CMARK_NODE_CODE_BLOCK}}) {
        for (cmark_node* node : nodes_of(document, type)) {
            const std::string html = cmark_node_get_literal(node);
            if (html.starts_with("<!--")) {
                cmark_node_free(node);
            } else {
                cmark_node_set_literal(replace(node, shown), html.c_str());
            }
        }
    }
}

Tree statement(const Problem& problem) {
    Tree document = parse(read_text(problem.folder / "statement.md"));
    show_html_as_text(document.get());
    drop_title_and_examples(document.get());
    // Pictures do not travel with the export, so each leaves its description.
    for (cmark_node* image : nodes_of(document.get(), CMARK_NODE_IMAGE)) replace(image, CMARK_NODE_EMPH);

    const std::string accuracy =
        problem.integer_answers ? "" : text(", with an absolute error of at most {}", problem.tolerance);
    const Tree formats =
        parse(text("## Input\nOne line with these integers, separated by spaces: `{}`.\n"
                   "## Output\nOne line with the answer{}.\n",
                   join(problem.parameter_names(), "`, `"), accuracy));
    while (cmark_node* block = cmark_node_first_child(formats.get()))
        cmark_node_append_child(document.get(), block);
    return document;
}

struct Sign {
    const char* sign;
    const char* ascii;
    const char* command;
};

// pdfLaTeX refuses these, and LuaLaTeX's default font lacks some.
constexpr Sign kSigns[] = {{"≤", "<=", "le"},   {"≥", ">=", "ge"},      {"≠", "!=", "ne"},
                           {"×", "x", "times"}, {"−", "-", "mathord-"}, {"→", "->", "to"},
                           {"≈", "~", "approx"}};

std::string as_latex(cmark_node* node) {
    std::string latex = taken(cmark_render_latex(node, CMARK_OPT_DEFAULT, 0));
    for (const Sign& sign : kSigns)
        latex = replace_all(latex, sign.sign, text("\\ensuremath{{\\{}}}", sign.command));
    return latex;
}

std::string as_html(cmark_node* node) { return taken(cmark_render_html(node, CMARK_OPT_DEFAULT)); }

}  // namespace

std::string statement_as_latex(const Problem& problem) {
    const Tree document = statement(problem);
    for (cmark_node* heading : nodes_of(document.get(), CMARK_NODE_HEADING)) {  // without numbers
        const char* opening = cmark_node_get_heading_level(heading) <= 2 ? "\\section*{%" : "\\subsection*{%";
        cmark_node* section = replace(heading, CMARK_NODE_CUSTOM_BLOCK);
        cmark_node_set_on_enter(section, opening);
        cmark_node_set_on_exit(section, "}");
    }
    // cmark's own rule uses \linethickness as a length, which today's LaTeX refuses.
    for (cmark_node* rule : nodes_of(document.get(), CMARK_NODE_THEMATIC_BREAK))
        cmark_node_set_on_enter(replace(rule, CMARK_NODE_CUSTOM_BLOCK), "\\par\\noindent\\hrulefill\\par");
    for (cmark_node* block : nodes_of(document.get(), CMARK_NODE_CODE_BLOCK)) {
        std::string code = replace_all(cmark_node_get_literal(block), "\\end{verbatim}", "\\end {verbatim}");
        for (const Sign& sign : kSigns) code = replace_all(code, sign.sign, sign.ascii);
        cmark_node_set_literal(block, code.c_str());
    }
    return text("\\problemname{{{}}}\n\n{}", trim(as_latex(plain(problem.title).get())),
                as_latex(document.get()));
}

std::string statement_as_html(const Problem& problem, const Cases& samples) {
    std::string body = as_html(statement(problem).get());
    for (size_t i = 0; i < samples.size(); ++i) {
        body +=
            text("<h2>Sample input {0}</h2>\n<pre>{1}</pre>\n<h2>Sample output {0}</h2>\n<pre>{2}</pre>\n",
                 i + 1, join(samples.input(i), " "), digits_of(problem, samples.expected[i]));
    }
    return text("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{0}</title>\n<h1>{0}</h1>\n{1}",
                as_html(plain(problem.title).get()), body);
}

}  // namespace knight
