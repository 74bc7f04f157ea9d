#include "judge/cases/table.h"

namespace judge {

// What columns are called that only describe their row.
static const Cells kLabels{"id", "index", "case", "test", "time", "runtime", "ms", "tolerance"};

char split_cells(std::string_view line, Cells& cells) {
    char separator = ' ';
    for (const char candidate : {',', '\t', ';', '|'}) {
        if (line.find(candidate) != line.npos) separator = candidate;
    }
    cells.clear();
    bool is_quoted = false;
    for (size_t start = 0, i = 0; i <= line.size(); ++i) {
        if (i < line.size() && line[i] == '"') is_quoted = !is_quoted;
        if (i < line.size() && (is_quoted || line[i] != separator)) continue;
        const std::string_view cell = trim(line.substr(start, i - start), " \t\"'()[]");
        if (!cell.empty() || separator != ' ') cells.push_back(cell);
        start = i + 1;
    }
    return separator;
}

// By a cell's first word, as in "k (moves)", or else by a later one, as in "Start row".
static Roles roles_of(const Problem& problem, const Cells& cells) {
    Roles roles;
    for (const std::string_view cell : cells)
        roles.push_back(role_of(problem, cell.substr(0, cell.find_first_of(" (["))));
    for (size_t i = 0; i < cells.size(); ++i) {
        for (const std::string_view word : words_of(cells[i])) {
            const int role = role_of(problem, word);
            if (roles[i] == kUnknown && role != kOutput && !has(roles, role)) roles[i] = role;
        }
    }
    return roles;
}

// A title or a comment may mention parameters too.
static bool is_meant_as_header(const Problem& problem, const Roles& roles, size_t width, bool is_list,
                               bool is_comment) {
    const size_t named = std::ranges::count_if(roles, [](int role) { return role >= 0; });
    if (width < problem.arity() || named == 0) return false;
    if (named >= problem.arity()) return is_list || !is_comment;
    const bool names_only_the_first = named == 1 && roles[0] == 0;
    return is_list && !names_only_the_first;
}

// Words parted by spaces are a list, and no sentence, when about half of them are names.
static bool is_mostly_names(const Roles& roles, size_t width) {
    const size_t named = std::ranges::count_if(roles, [](int role) { return role >= 0; });
    return 2 * named > width || (2 * named == width && named > 0 && roles[0] >= 0);
}

static std::map<size_t, std::string> doubtful_words(const Roles& roles, const Cells& cells) {
    std::map<size_t, std::string> doubtful;
    for (size_t i = 0; i < cells.size(); ++i) {
        const bool precedes_a_parameter = *std::max_element(roles.begin() + i, roles.end()) >= 0;
        if (roles[i] == kUnknown && precedes_a_parameter && !has(kLabels, fold_name(cells[i])))
            doubtful[i] = cells[i];
    }
    return doubtful;
}

static void find_answers(Roles& header, const Cells& cells) {
    std::ranges::replace(header, kOutput, has(header, kExpected) ? kUnknown : kExpected);
    if (std::ranges::count(header, kExpected) > 1) fail("two columns hold expected values");
    size_t column = 0;
    const auto has_word = [&](const Cells& wanted) {
        const std::string name = fold_name(replace_all(cells[column], "_", " "));
        return std::ranges::any_of(words_of(name), [&](auto word) { return has(wanted, word); });
    };
    while (column + 1 < cells.size() && !has_word({"want", "correct", "reference"})) ++column;
    if (has_word(kLabels)) return;
    if (header[column] == kUnknown && !has(header, kExpected)) header[column] = kOutput;
}

std::optional<Header> read_header(const Problem& problem, std::string_view line, bool is_comment) {
    line = trim(line, "#/ ");
    if (line.find(':') < line.find_first_of(" ,;|\t")) line.remove_prefix(line.find(':') + 1);  // "Columns:"
    Cells cells;
    const bool is_spaced = split_cells(line, cells) == ' ';
    Header header{roles_of(problem, cells)};
    const size_t width = cells.size() - std::ranges::count(cells, "");
    const bool is_list = is_spaced ? is_mostly_names(header.roles, width) : !has(line, ':');
    if (!is_meant_as_header(problem, header.roles, width, is_list, is_comment)) return std::nullopt;

    for (int role = 0; role < std::ssize(problem.parameters); ++role) {
        if (std::ranges::count(header.roles, role) != 1)
            fail("the header must name '{}' once", problem.parameters[role].name);
    }
    if (is_spaced) header.doubtful = doubtful_words(header.roles, cells);
    find_answers(header.roles, cells);
    return header;
}

void require_clear_columns(const Header& header, const Cells& cells) {
    if (cells.size() == header.roles.size() && header.roles.back() < 0) return;
    for (const auto& [column, word] : header.doubtful) {
        if (column < cells.size() && parse_number(cells[column]))
            fail(
                "{} in the header could be a column, or part of a longer name; separate the names with "
                "commas",
                excerpt(word));
    }
}

void read_row(const Roles& header, const Cells& cells, CaseBuilder& builder) {
    builder.end_case();
    std::string_view answer;
    for (size_t i = 0; i < header.size(); ++i) {
        const std::string_view cell = i < cells.size() ? cells[i] : "";
        if (header[i] >= 0) builder.set(header[i], cell);
        if (header[i] == kExpected || (header[i] == kOutput && parse_number(cell))) answer = cell;
    }
    if (!answer.empty()) builder.set(kExpected, answer);
}

}  // namespace judge
