#include "tools/knight/inputs/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "judge/cases/cases.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

template <typename Value>
CLI::Option* add_value(CLI::App& app, const std::string& name, Value& value, const std::string& help) {
    const Strings words = split(name, ' ');
    CLI::Option* option = app.add_option(std::string(trim(words[0], "[]")), value, help);
    if (words.size() > 1) return option->type_name(words[1])->allow_extra_args(false);
    return option->type_name("")->required(!name.starts_with('['));
}

}  // namespace

CommandLine::CommandLine(const std::string& name, const std::string& summary, const std::string& examples,
                         Strings words)
    : app_(std::make_unique<CLI::App>(summary, "knight " + name)), words_(std::move(words)) {
    app_->footer("Examples:\n  knight " + replace_all(examples, "|", "\n  knight "));
    add("--problem ID", problem, "An id from `knight list`, or a problem's folder");
}

CommandLine::~CommandLine() = default;

void CommandLine::add(const std::string& name, bool& flag, const std::string& help) {
    app_->add_flag(name, flag, help);
}

void CommandLine::add(const std::string& name, std::string& value, const std::string& help) {
    add_value(*app_, name, value, help);
}

void CommandLine::add(const std::string& name, Strings& values, const std::string& help) {
    add_value(*app_, name, values, help);
}

void CommandLine::parse() {
    try {
        app_->parse(Strings(words_.rbegin(), words_.rend()));
    } catch (const CLI::CallForHelp&) {
        print(app_->help());
        throw HelpShown{};
    } catch (const CLI::ParseError& error) {
        fail("{}; see `{} --help`", error.what(), replace_all(app_->get_name(), "knight", command_name()));
    }
}

int64_t whole_number(std::string_view option, const std::string& value, int64_t min, int64_t max) {
    const Number number = parse_plain_number(value).value_or(NAN);
    if (number != std::trunc(number)) fail("{} must be a whole number, not {}", option, excerpt(value));
    if (number < min) fail("{} must be above {}", option, min - 1);
    if (number > max) fail("{} must be at most {}", option, with_commas(max));
    return static_cast<int64_t>(number);
}

}  // namespace knight
