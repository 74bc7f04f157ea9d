#include "tools/knight/inputs/notebook.h"

#include "tools/knight/inputs/documents.h"
#include "tools/knight/inputs/json.h"

namespace knight {

using namespace judge;

namespace {

// Follows Python's brackets, strings and backslashes: inside those, a line may well begin with % or !=.
class Statements {
public:
    bool is_at_start() const { return depth_ == 0 && quote_.empty() && !continues_; }

    void pass(std::string_view line) {
        continues_ = false;
        for (size_t i = 0; i < line.size() && (line[i] != '#' || !quote_.empty()); ++i) {
            const char c = line[i];
            if (c == '\\') {
                continues_ = ++i == line.size();
            } else if (quote_.empty() && (c == '"' || c == '\'')) {
                quote_.assign(line.substr(i, 3) == std::string(3, c) ? 3 : 1, c);
                i += quote_.size() - 1;
            } else if (quote_.empty()) {
                depth_ += has(std::string_view("([{"), c) - (depth_ > 0 && has(std::string_view(")]}"), c));
            } else if (line.substr(i).starts_with(quote_)) {
                i += quote_.size() - 1;
                quote_.clear();
            }
        }
        if (quote_.size() == 1 && !continues_) quote_.clear();
    }

private:
    int depth_ = 0;
    std::string quote_;
    bool continues_ = false;
};

// "%time f()", "!ls", "files = !ls" and "len?".
bool is_command(std::string_view line) {
    const size_t sign = line.find_first_of("%!?");
    if (sign == std::string_view::npos) return false;
    const std::string_view before = trim(line.substr(0, sign));
    if (before.find_first_of("#\"'(") != std::string_view::npos) return false;
    return before.empty() || before.ends_with('=') || (trim(line).ends_with('?') && !has(trim(line), ' '));
}

// The lines without their ends. A command becomes a statement that does nothing, as it may be a block's body.
Strings without_commands(const Strings& lines, bool is_python) {
    Strings code;
    Statements statements;
    bool in_command = false;
    for (const std::string& typed : lines) {
        std::string line = typed.substr(0, typed.find_last_not_of("\r\n") + 1);
        std::ranges::replace(line, '\r', ' ');  // which would count as a line of its own
        if (statements.is_at_start() && line.starts_with("%%")) {
            // Only these run the rest of their cell as the notebook's own code.
            const Strings wrappers{"%%time", "%%timeit", "%%capture", "%%prun"};
            if (!has(wrappers, line.substr(0, line.find(' ')))) break;
        }
        if (in_command || (statements.is_at_start() && is_command(line) &&
                           (is_python || line[0] == '%' || line[0] == '!'))) {
            const std::string indentation = line.substr(0, line.find_first_not_of(" \t"));
            code.push_back(is_python && !in_command ? indentation + "pass" : "");
            in_command = line.ends_with('\\');
        } else {
            statements.pass(line);
            code.push_back(line);
        }
    }
    code.resize(lines.size());
    return code;
}

class CellReader {
public:
    // Strings are decoded in place in `parsed`, so the address of one tells where it stands in the file.
    CellReader(Notebook& notebook, const char* parsed) : notebook_(notebook), parsed_(parsed) {}

    void read(const Json& source) {
        Cell cell;
        cell.is_list = source.is_array;
        if (source.string) add_string(*source.string, cell);
        for (const Json& item : source.items) {
            if (cell.is_list && item.string) add_string(*item.string, cell);
        }
        const bool is_python =
            notebook_.language.empty() || notebook_.language.find("python") != std::string::npos;
        for (size_t i = 0; const std::string& line : without_commands(cell.lines, is_python)) {
            size_t& place = cell.places[i++];
            place = std::max(place, code_lines_);
            notebook_.code += std::string(place - code_lines_, '\n') + line + '\n';
            code_lines_ = place + 1;
        }
        if (!cell.lines.empty()) notebook_.cells.push_back(std::move(cell));
    }

private:
    void add_string(std::string_view string, Cell& cell) {
        const std::string& bytes = notebook_.bytes;
        const size_t begin = string.data() - parsed_ - 1;
        size_t last = begin + 1;
        while (bytes[last] != '"') last += bytes[last] == '\\' ? 2 : 1;
        if (cell.spellings.empty()) cell.begin = begin;
        cell.end = last + 1;
        cell.spellings.emplace(string, bytes.substr(begin, cell.end - begin));

        for (; counted_ < begin; ++counted_)
            file_line_ += bytes[counted_] == '\n' || (bytes[counted_] == '\r' && bytes[counted_ + 1] != '\n');
        for (const char c : string) {
            if (cell.lines.empty() || cell.lines.back().ends_with('\n')) {
                cell.lines.emplace_back();
                cell.places.push_back(file_line_);
            }
            cell.lines.back() += c;
        }
    }

    Notebook& notebook_;
    const char* parsed_;
    size_t counted_ = 0;  // bytes of the file, which hold `file_line_` line ends
    size_t file_line_ = 0;
    size_t code_lines_ = 0;
};

}  // namespace

Notebook read_notebook(const fs::path& file) {
    // Refuses what is missing, too large or UTF-16. It is not used to read, since a picture is one long line.
    const LineReader checked(file, kMaxDocumentBytes);
    Notebook notebook;
    notebook.bytes = read_bytes(file);

    std::string parsed = notebook.bytes;
    if (parsed.starts_with("\xEF\xBB\xBF")) parsed.replace(0, 3, "   ");
    Json json;
    if (const auto error = parse_in_place(parsed, json)) {
        const auto line = std::ranges::count(std::string_view(notebook.bytes).substr(0, error->offset), '\n');
        fail("{}:{}: a notebook must be JSON. {}", file.string(), line + 1, error->message);
    }
    if (!json["cells"].is_array)
        fail("{}: has no list of cells, as a notebook of format 4 does", file.string());

    const Json& metadata = json["metadata"];
    notebook.language = fold_name(metadata["language_info"]["name"].string.value_or(""));
    if (notebook.language.empty())
        notebook.language = fold_name(metadata["kernelspec"]["language"].string.value_or(""));

    CellReader reader(notebook, parsed.data());
    for (const Json& cell : json["cells"].items) {
        if (cell["cell_type"].string == "code") reader.read(cell["source"]);
    }
    return notebook;
}

std::string json_of(const Notebook& notebook, const Cell& cell, const Strings& lines) {
    if (!cell.is_list) return json_string(join(lines, ""));
    const size_t previous = notebook.bytes.find_last_not_of(" \t\r\n", cell.begin - 1);
    const std::string gap = notebook.bytes.substr(previous + 1, cell.begin - previous - 1);
    Strings strings;
    for (const std::string& line : lines) {
        const auto known = cell.spellings.find(line);
        strings.push_back(known == cell.spellings.end() ? json_string(line) : known->second);
    }
    return join(strings, "," + gap);
}

}  // namespace knight
