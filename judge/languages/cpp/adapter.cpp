// Adds to a C or C++ file the table of its solutions that the driver calls.
#include <algorithm>
#include <deque>
#include <functional>

#include "judge/build.h"
#include "judge/languages/cpp/scan.h"
#include "judge/text.h"

namespace judge::native {
namespace {

using Functions = std::vector<Function>;

// Those with the problem's name, methods before plain functions; failing that, the only one that fits.
Functions choose(Functions all, const Problem& problem) {
    const auto keep_if_any = [&](auto wanted) {
        const bool any = std::any_of(all.begin(), all.end(), wanted);
        if (any) std::erase_if(all, std::not_fn(wanted));
        return any;
    };
    const bool named =
        keep_if_any([&](const Function& f) { return f.name == problem.method; }) ||
        keep_if_any([&](const Function& f) { return fold_name(f.name) == fold_name(problem.method); });
    std::erase_if(all, [&](const Function& f) {
        return problem.arity() < f.required || problem.arity() > f.parameters;
    });
    keep_if_any([](const Function& f) { return f.is_public; });
    if (named) keep_if_any([](const Function& f) { return f.is_method; });
    const auto is_first = [&](const Function& f) { return f.name == all[0].name && f.scope == all[0].scope; };
    return named || std::all_of(all.begin(), all.end(), is_first) ? all : Functions{};
}

// In Shift JIS and GBK the last byte of a character can be a backslash, which would join the next line to
// a comment.
std::string without_false_continuations(std::string code) {
    for (size_t at = code.find("\\\n", 1); at != std::string::npos; at = code.find("\\\n", at + 1)) {
        if ((code[at - 1] & 0x80) != 0) code[at] = ' ';
    }
    return code;
}

std::string call_of(const Function& function, const Problem& problem) {
    Strings arguments;
    for (size_t i = 0; i < problem.arity(); ++i) arguments.push_back(text("judge_in[{}]", i));
    const std::string owner = function.is_method && !function.is_static
                                  ? text("judge_new<class ::{}>()->", function.scope)
                              : function.scope.empty() ? ""
                                                       : function.scope + "::";
    return text("{}{}({})", owner, function.name, join(arguments, ", "));
}

std::string adapt(const Source& source, const Problem& problem) {
    const std::string code = without_false_continuations(source.text);
    const Scan found = scan(code);
    Functions all = found.functions;
    std::deque<std::string> headers;  // the class may be declared in one
    const auto is_named = [&](const Function& f) { return f.name == problem.method; };
    for (const std::string& header : found.local_headers) {
        if (std::any_of(all.begin(), all.end(), is_named) || !fs::is_regular_file(source.folder() / header))
            continue;
        const Functions more = scan(headers.emplace_back(read_text(source.folder() / header))).functions;
        std::copy_if(more.begin(), more.end(), std::back_inserter(all), is_named);
    }

    const std::string file = source.language->source_name();
    std::string unit = text("#line 1 \"{}\"\n", file);
    std::string calls;
    std::string table;
    size_t copied = 0;
    size_t line = 1;
    std::map<std::string, size_t> ids;  // overloads and forward declarations are one solution
    for (const Function& function : choose(all, problem)) {
        const auto [entry, is_new] = ids.emplace(function.scope, ids.size());
        const std::string mark = text("JUDGE_FOUND_{}", entry->second);
        if (std::less_equal<>{}(code.data(), function.name.data()) &&
            std::less<>{}(function.name.data(), code.data() + code.size())) {
            // A mark where it stands lets the preprocessor say whether an #if has hidden it.
            const size_t at = function.name.data() - code.data();
            line += std::count(&code[copied], &code[at], '\n');
            unit += text("{}\n#define {}\n#line {}\n{:{}}", code.substr(copied, at - copied), mark, line, "",
                         at - (code.rfind('\n', at) + 1));
            copied = at;
        } else {
            calls += text("#define {}\n", mark);
        }
        if (!is_new) continue;
        // What goes wrong in the call is reported on the line of the user's function.
        calls += text(
            "#ifdef {}\n#line {}\nstatic judge_answer judge_call_{}(judge_arguments judge_in) {{ "
            "JUDGE_BEFORE_CALL return {}; }}\n#endif\n",
            mark, line, entry->second, call_of(function, problem));
        table += text("#ifdef {}\n{{\"{}\", judge_call_{}}},\n#endif\n", mark,
                      function.scope.empty() ? function.name : function.scope, entry->second);
    }
    unit += code.substr(copied);
    if (!found.is_balanced && code.find("#if") == std::string::npos)
        return unit;  // for the compiler to explain
    return text("{}\n{}#line {}\nconst struct judge_entry judge_entries[] = {{\n{}{{0, 0}}}};\n", unit, calls,
                line, table);
}

[[maybe_unused]] const bool kRegistered = adapters().emplace("native", adapt).second;

}  // namespace
}  // namespace judge::native
