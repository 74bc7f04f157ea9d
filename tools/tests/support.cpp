#include "tools/tests/support.h"

#include <fstream>

#include "judge/system/process.h"

const Kit& kit() {
    static const Kit the_kit(fs::current_path(), fs::current_path() / "build/test-cache/knight");
    return the_kit;
}

const Problem& knight_problem() {
    static const Problem problem = knight::problem_named(kit(), "knight-probability");
    return problem;
}

Solution solution_of(const std::string& name, const std::string& code) {
    const Source source{name, &kit().require_language(name), code};
    return {&knight_problem(), build(kit(), knight_problem(), source),
            default_limits(knight_problem(), *source.language)};
}

std::string model(const std::string& name) { return read_text("solutions/knight-probability/" + name); }

std::string edited(std::string code, std::string_view from, std::string_view to) {
    const size_t at = code.find(from);
    if (at == std::string::npos) fail("the code to edit has no '{}'", from);
    return code.replace(at, from.size(), to);
}

std::string bottom_up_with(const std::string& extension, const std::string& statement) {
    std::string code = model("bottom_up" + extension);
    return code.insert(code.find('\n', code.find("knightProbability")) + 1, "        " + statement + "\n");
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

std::string test_name(std::string_view raw) {
    std::string name;
    for (const unsigned char c : raw) name += std::isalnum(c) ? static_cast<char>(c) : '_';
    return name;
}

Workspace::Workspace() {
    for (const char* folder : {"my work", "bin", "tmp"}) fs::create_directory(temp_.path() / folder);
    fs::create_symlink(fs::absolute("build/knight" VARIANT), temp_.path() / "bin/knight");
}

fs::path Workspace::write(const fs::path& name, std::string_view content) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << content;
    return path(name);
}

Result Workspace::sh(const std::string& script) const {
    const Command command{
        {"sh", "-c", R"(cd "my work"; TMPDIR=$TMPDIR/tmp bash -c "$0" >../out 2>../err; echo $?)", script},
        {text("PATH={}/bin:{}", temp_.path().string(), environment_value("PATH")),
         "XDG_CACHE_HOME=" + kit().cache.parent_path().string(), "KIT=" + fs::current_path().string(),
         "CXX=", "CC="}};
    const int status = std::stoi(run_to_end(command, temp_.path()).output);
    return {status, read_bytes(temp_.path() / "out"), read_bytes(temp_.path() / "err")};
}

std::string Workspace::judge(const std::string& name, std::string_view code, const std::string& flags) const {
    write(name, code);
    const Result result = sh(text("knight judge --porcelain '{}' {}", name, flags));
    Strings lines;
    for (const std::string& line : split(result.out, '\n')) {
        lines.push_back(replace_all(line.substr(0, line.rfind('\t')), "\t", " "));
    }
    return join(lines, "\n") + result.err;
}
