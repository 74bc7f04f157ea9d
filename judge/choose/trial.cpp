#include "judge/choose/trial.h"

#include <charconv>
#include <set>

namespace judge {

constexpr size_t kMaxFileNames = 1000;

size_t example_among(const Problem& problem, const Cases& cases) {
    for (const Values& example : problem.examples) {
        for (size_t i = 0; i < cases.size(); ++i) {
            if (std::ranges::equal(example, cases.input(i))) return i;
        }
    }
    return 0;
}

// The words that end a quoted text, each also with every ending, since templates join "name" and ".in".
static std::set<std::string> possible_file_names(const std::string& code) {
    std::set<std::string> words;
    Strings endings{""};
    std::string word;
    for (const unsigned char c : code) {
        const bool is_quote = has(std::string_view("\"'`"), c);
        if (is_quote && !word.empty() && words.insert(word).second && word[0] == '.') endings.push_back(word);
        if (std::isalnum(c) || has(std::string_view("_.-"), c)) {
            word.push_back(static_cast<char>(c));
        } else {
            word.clear();
        }
    }
    std::set<std::string> names;
    for (const std::string& ending : endings) {
        for (auto stem = words.begin(); stem != words.end() && names.size() < kMaxFileNames; ++stem)
            names.insert(*stem + ending);
    }
    return names;
}

bool uses_named_files(const Solution& program, const Source& source, Input input) {
    const std::set<std::string> names = possible_file_names(source.text);
    if (names.empty()) return false;
    const TempFolder empty;
    const WorkerEnd usual = start_plainly(program, line_of(input), empty.path());
    const auto holds_a_number = [](const fs::path& file) {
        return fs::is_regular_file(file) && fs::file_size(file) < kMiB &&
               parse_plain_number(trim(read_bytes(file)));
    };
    if (usual.read_input)
        return trim(usual.output).empty() &&
               std::ranges::any_of(sorted_entries(empty.path()), holds_a_number);

    // It has not read standard input. If it does once every name leads there, it opens one of them.
    const TempFolder linked;
    std::error_code no_such_name;
    for (const std::string& name : names)
        fs::create_symlink("/dev/stdin", linked.path() / name, no_such_name);
    return start_plainly(program, line_of(input), linked.path()).read_input;
}

Strings numbers_in(const std::string& output) {
    Strings numbers;
    for (size_t at = 0; (at = output.find_first_of("0123456789", at)) != output.npos;
         at += numbers.back().size()) {
        const std::string_view before(output.data(), at);
        if (before.ends_with('-') || (before.ends_with('.') && !before.ends_with(".."))) --at;
        double value = 0;
        numbers.emplace_back(&output[at], std::from_chars(&output[at], &output[output.size()], value).ptr);
    }
    return numbers;
}

static bool stands_for(const Problem& problem, const std::string& number, Number answer) {
    const Number value = parse_plain_number(number).value_or(NAN);
    if (accepts(answer, value, problem.tolerance)) return true;
    if (problem.integer_answers || value == 0) return false;  // any small answer rounds to an echoed 0
    const size_t exponent_at = std::min(number.find_first_of("eE"), number.size());
    const int decimals = static_cast<int>(exponent_at - std::min(number.find('.'), exponent_at - 1) - 1);
    const int exponent = exponent_at < number.size() ? std::atoi(&number[exponent_at + 1]) : 0;
    const double half_a_digit = std::pow(10.0, exponent - decimals) / 2;
    return accepts(answer, value, half_a_digit) || accepts(100 * answer, value, half_a_digit);
}

bool shows_answer(const Problem& problem, const std::string& output, Number answer) {
    // A comma may part two numbers, group thousands or be the decimal mark.
    for (const char* comma : {" ", "", "."}) {
        for (const std::string& number : numbers_in(replace_all(output, ",", comma))) {
            if (stands_for(problem, number, answer)) return true;
        }
    }
    return false;
}

}  // namespace judge
