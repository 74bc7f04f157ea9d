// What the unit tests of this folder share.
#pragma once

#include "tools/coach/edits/edit.h"
#include "tools/tests/support.h"

namespace coach {

inline const Dialect& dialect_of(const std::string& language) {
    static std::map<std::string, Dialect> all;
    if (!all.contains(language)) all[language] = load_dialect("judge/languages/" + language);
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
    return texts_of(code, ranked_edits(code, {"f"}));
}

}  // namespace coach
