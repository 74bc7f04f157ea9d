#include "tools/knight/inputs/words.h"

#include "tools/coach/syntax/tokens.h"

namespace knight {

judge::Strings words_in(const std::string& code, const judge::Language& language) {
    coach::Dialect plain;
    plain.comment = language.settings.get<std::string>("comment");
    const coach::Tokens tokens(code, plain);
    judge::Strings words;
    words.reserve(tokens.size());
    for (int i = 0; i < tokens.size(); ++i) words.emplace_back(tokens[i].text);
    return words;
}

}  // namespace knight
