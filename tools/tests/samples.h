// What the unit tests of the coach share.
#pragma once

#include "tools/coach/edits/edit.h"
#include "tools/tests/support.h"

namespace coach {

inline const Language& language_called(const std::string& id) {
    return *std::ranges::find(kit().languages, id, &Language::id);
}

inline const Dialect& dialect_of(const std::string& language) {
    static std::map<std::string, Dialect> all;
    if (!all.contains(language)) all[language] = load_dialect(kit(), language_called(language)).value();
    return all[language];
}

inline const Rules& rules_of(const std::string& language) {
    static std::map<std::string, Rules> all;
    if (!all.contains(language)) all[language] = load_rules(kit(), language_called(language));
    return all[language];
}

// The texts that a family proposes.
inline Strings texts_of(const Code& code, const Edits& edits) {
    Strings texts;
    for (const Edit& edit : edits) texts.push_back(applied(code.text, edit.changes));
    return texts;
}

inline Strings proposals(const std::string& language, const std::string& text) {
    const Code code(text, dialect_of(language));
    return texts_of(code, ranked_edits(code, rules_of(language), {"f"}));
}

}  // namespace coach
