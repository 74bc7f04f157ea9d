// mutant-edits FILE prints, for each operator of a C++ file, the edit that `knight why` would try there
// first. An edit is a line of three fields, with tabs between: its first byte, the byte after its last, and
// its text.
#include <iostream>

#include "tools/coach/edits/edit.h"

int main(int argc, char** argv) try {
    using namespace coach;
    if (argc != 2) judge::fail("usage: mutant-edits FILE");
    const Kit kit(fs::current_path(), {});
    const Language& language = kit.require_language(argv[1]);
    const Dialect dialect = load_dialect(kit, language).value();
    const Code code(judge::read_text(argv[1]), dialect);
    std::set<int> changed;
    for (const Edit& edit : ranked_edits(code, load_rules(kit, language), {"knightProbability"})) {
        const Change& change = edit.changes[0];
        const Token& token = code.tokens[change.about.first];
        const bool replaces_operator =
            edit.changes.size() == 1 && token.kind == Kind::kMark &&
            token.among("+ - / += && || == != < <= > >=") && change.begin == token.begin &&
            change.end <= code.tokens[change.about.first + 1].begin && change.end > change.begin;
        if (replaces_operator && changed.insert(change.about.first).second)
            std::cout << change.begin << '\t' << change.end << '\t' << change.text << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
