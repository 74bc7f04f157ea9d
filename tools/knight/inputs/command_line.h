// The arguments of one subcommand. CLI11 compiles slowly, so only command_line.cpp includes it.
#pragma once

#include "judge/catalog/kit.h"
#include "judge/system/process.h"

namespace CLI {
class App;
}

namespace knight {

using namespace judge;

// Thrown once --help has been answered.
struct HelpShown {};

class CommandLine {
public:
    CommandLine(const std::string& name, const std::string& summary, const std::string& examples,
                Strings words);
    ~CommandLine();

    // A name such as "--case INPUT" is an option with a value, and one such as "FILE" or "[N]" a positional
    // argument. An option that fills Strings can be repeated.
    void add(const std::string& name, bool& flag, const std::string& help);
    void add(const std::string& name, std::string& value, const std::string& help);
    void add(const std::string& name, Strings& values, const std::string& help);

    // Call after the last add().
    void parse();

    // Loaded when first asked for.
    const Kit& kit();

    std::string problem;  // every subcommand takes --problem

private:
    std::unique_ptr<CLI::App> app_;
    Strings words_;
    std::optional<TempFolder> spare_cache_;
    std::optional<Kit> kit_;
};

// The value of an option that must be a whole number in that range.
int64_t whole_number(std::string_view option, const std::string& value, int64_t min, int64_t max);

}  // namespace knight
