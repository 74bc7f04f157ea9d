// Adds to a C or C++ file the table of its solutions that the driver calls.
#include <algorithm>
#include <deque>
#include <functional>

#include "judge/build.h"
#include "judge/languages/cpp/choose.h"
#include "judge/text.h"

namespace judge::native {
namespace {

// In Shift JIS and GBK the last byte of a character can be a backslash, which would join the next line to
// a comment.
std::string without_false_continuations(std::string code) {
    for (size_t at = code.find("\\\n", 1); at != std::string::npos; at = code.find("\\\n", at + 1)) {
        if ((code[at - 1] & 0x80) != 0) code[at] = ' ';
    }
    return code;
}

// The class may be declared in a header beside the file. `headers` keeps the text that the names view.
void add_declarations(Scan& found, const Source& source, const Problem& problem,
                      std::deque<std::string>& headers) {
    Functions& all = found.functions;
    const auto is_named = [&](const Function& f) { return f.name == problem.method; };
    for (const std::string& header : found.local_headers) {
        if (std::any_of(all.begin(), all.end(), is_named) || !fs::is_regular_file(source.folder() / header))
            continue;
        Scan more = scan(headers.emplace_back(read_text(source.folder() / header)));
        std::copy_if(more.functions.begin(), more.functions.end(), std::back_inserter(all), is_named);
        found.classes.merge(more.classes);
    }
}

std::string call_of(const Function& function, const Class& owner, const Problem& problem) {
    Strings arguments;
    for (size_t i = 0; i < problem.arity(); ++i) arguments.push_back(text("judge_in[{}]", i));
    std::string call = text("{}({})", function.name, join(arguments, ", "));
    if (function.scope.empty()) return call;
    const bool is_plain = !owner.is_alias && !owner.is_template;
    if (is_plain && (function.is_static || !function.is_method)) return text("{}::{}", function.scope, call);
    // `class`, since a variable may hide the name. The parentheses zero the object, as `Solution()` does.
    const std::string type =
        is_plain ? "class ::" + function.scope : text("decltype(::{}())", function.scope);
    return text("judge_owner<{0}>{{new {0}()}}->{1}", type, call);
}

// A class's own name will do, unless it holds several versions.
std::string label_of(const Function& function, const Functions& chosen) {
    if (function.scope.empty()) return std::string(function.name);
    const auto is_sibling = [&](const Function& f) {
        return f.scope == function.scope && f.name != function.name;
    };
    return std::any_of(chosen.begin(), chosen.end(), is_sibling)
               ? text("{}.{}", function.scope, function.name)
               : function.scope;
}

std::string adapt(const Source& source, const Problem& problem) {
    std::string code = without_false_continuations(source.text);
    Scan found = scan(code);
    // Contest templates that redefine `int` leave main without a type, which -Werror=return-type refuses.
    if (found.untyped_main) found = scan(code.insert(*found.untyped_main, "signed "));
    std::deque<std::string> headers;
    add_declarations(found, source, problem, headers);
    const Functions chosen = choose(found, problem);

    const std::string file = source.language->source_name();
    std::string unit = text("#line 1 \"{}\"\n", file);
    std::string calls;
    std::string table;
    size_t copied = 0;
    size_t line = 1;
    std::map<std::string, size_t> ids;  // overloads and forward declarations are one solution
    for (const Function& function : chosen) {
        const auto [entry, is_new] = ids.emplace(label_of(function, chosen), ids.size());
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
            mark, line, entry->second, call_of(function, found.classes[function.scope], problem));
        table += text("#ifdef {}\n{{\"{}\", judge_call_{}}},\n#endif\n", mark, entry->first, entry->second);
    }
    unit += code.substr(copied);
    if (!found.is_balanced && code.find("#if") == std::string::npos)
        return unit;  // for the compiler to explain
    // The assertion makes the compiler blame a missing last semicolon on the file, not on what follows it.
    return text(
        "{}\nstatic_assert(1, \"\");\n{}#line {}\nconst struct judge_entry judge_entries[] = {{\n{}{{0, "
        "0}}}};\n",
        unit, calls, line, table);
}

[[maybe_unused]] const bool kRegistered = adapters().emplace("native", adapt).second;

}  // namespace
}  // namespace judge::native
