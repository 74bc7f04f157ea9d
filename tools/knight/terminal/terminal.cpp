#include "tools/knight/terminal/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <locale>

#include "judge/system/process.h"
#include "judge/system/text.h"

namespace knight {

using namespace judge;

namespace {

const char* called_name = "knight";

// The length of the character that `rest` starts with; 0 for one that is invalid, or controls the terminal.
size_t harmless_length(std::string_view rest) {
    using Utf8 = std::codecvt<char32_t, char, std::mbstate_t>;
    std::mbstate_t state{};
    char32_t code = 0;
    char32_t* decoded = nullptr;
    const char* next = nullptr;
    std::use_facet<Utf8>(std::locale::classic())
        .in(state, rest.data(), rest.data() + rest.size(), next, &code, &code + 1, decoded);
    const bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
    const bool reorders_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return is_control || reorders_text || is_surrogate ? 0 : next - rest.data();
}

}  // namespace

void print(std::string_view output) {
    std::fwrite(output.data(), 1, output.size(), stdout);
    if (std::fflush(stdout) != 0) fail("cannot write the output: {}", std::strerror(errno));
}

void print_error(std::string_view message) {
    std::fputs(text("knight: {}\n", printable(trim(message), "\n")).c_str(), stderr);
}

WindowSize window_size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {24, kColumns};
    return {std::max<size_t>(size.ws_row, 5), std::max<size_t>(size.ws_col, 20)};
}

size_t bytes_within(std::string_view line, size_t columns) {
    for (size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\x1b') {
            at = std::min(line.find('m', at), line.size());
        } else if ((line[at] & 0xC0) != 0x80 && columns-- == 0) {
            return at;
        }
    }
    return line.size();
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }
bool errors_are_terminal() { return isatty(STDERR_FILENO) != 0; }

std::string styled(std::string_view content, std::string_view code) {
    static const bool use_colour =
        output_is_terminal() && environment_value("NO_COLOR").empty() && environment_value("TERM") != "dumb";
    return use_colour ? text("\x1b[{}m{}\x1b[0m", code, content) : std::string(content);
}

std::string printable(std::string_view raw, std::string_view kept) {
    std::string shown;
    while (!raw.empty()) {
        const size_t length = kept.find(raw[0]) != std::string_view::npos ? 1 : harmless_length(raw);
        shown += length > 0 ? std::string(raw.substr(0, length))
                            : text("\\x{:02x}", static_cast<unsigned char>(raw[0]));
        raw.remove_prefix(std::max<size_t>(length, 1));
    }
    return shown;
}

std::string shell_word(std::string_view raw) {
    std::string word = text("{}{}", raw.starts_with('-') ? "./" : "", raw);
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) || std::strchr("_-+./,", c) != nullptr;
    };
    if (std::all_of(word.begin(), word.end(), is_plain)) return word;
    if (printable(word) == word) return "'" + replace_all(word, "'", "'\\''") + "'";
    return "$'" + printable(replace_all(replace_all(word, "\\", "\\\\"), "'", "\\'")) + "'";
}

void remember_command_name(const char* called_as) { called_name = called_as; }

std::string command_name() {
    std::error_code absent;
    return fs::equivalent(find_program("knight"), "/proc/self/exe", absent) ? "knight"
                                                                            : shell_word(called_name);
}

std::string wrapped(std::string_view paragraph, size_t indent) {
    std::string lines;
    std::string line;
    const size_t columns = std::min(kColumns, window_size().columns);
    for (const std::string& word : split(replace_all(trim(paragraph), "\n", " "), ' ')) {
        if (!line.empty() && indent + line.size() + word.size() >= columns) {
            lines += text("{:{}}{}\n", "", indent, line);
            line.clear();
        }
        line += (line.empty() ? "" : " ") + word;
    }
    return lines + text("{:{}}{}\n", "", indent, line);
}

std::string digits_of(const Problem& problem, Number number) {
    const bool is_whole =
        problem.integer_answers && number == std::trunc(number) && std::abs(number) < 0x1p63L;
    return is_whole ? text("{}", static_cast<int64_t>(number)) : text("{}", static_cast<double>(number));
}

std::string with_commas(size_t number) {
    return number < 1000 ? std::to_string(number)
                         : text("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string as_bytes(double bytes) {
    if (bytes < 999.5) return text("{:.0f} bytes", bytes);
    return bytes < 999.5e3 ? text("{:.3g} KB", bytes / 1e3) : text("{:.3g} MB", bytes / 1e6);
}

std::string as_duration(double seconds) {
    if (seconds < 0.9995e-3) return text("{:.3g} µs", seconds * 1e6);
    if (seconds < 0.9995) return text("{:.3g} ms", seconds * 1e3);
    return seconds < 100 ? text("{:.3g} s", seconds) : text("{:.1f} min", seconds / 60);
}

}  // namespace knight
