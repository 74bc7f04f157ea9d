// Writing to the terminal, where users' text must stay text.
#pragma once

#include "judge/cases/cases.h"

namespace knight {

constexpr size_t kColumns = 80;

void print(std::string_view output);
void print_error(std::string_view message);

struct WindowSize {
    size_t rows;
    size_t columns;
};

// 24 × 80 when the output is no terminal.
WindowSize window_size();

// How much of a line shows in that many columns. Styles take none, and a character takes one.
size_t bytes_within(std::string_view line, size_t columns);

bool output_is_terminal();
bool errors_are_terminal();

// Wraps in an SGR code such as "1;31", but only on a terminal and without NO_COLOR.
std::string styled(std::string_view content, std::string_view code);

// Shows control characters and broken UTF-8 as \xNN, except those in `kept`.
std::string printable(std::string_view raw, std::string_view kept = "");

// One word of a command that can be pasted into a shell.
std::string shell_word(std::string_view raw);

// "knight" when that is on PATH; otherwise the path by which it was called.
void remember_command_name(const char* called_as);
std::string command_name();

// Breaks at spaces, within 80 columns or a narrower window. Every line is indented and ended.
std::string wrapped(std::string_view paragraph, size_t indent);

// The fewest digits that read back to it; a whole answer to an integer problem in full.
std::string digits_of(const judge::Problem& problem, judge::Number number);
std::string with_commas(size_t number);
std::string as_bytes(double bytes);
std::string as_duration(double seconds);

}  // namespace knight
