#include "tools/knight/terminal/terminal.h"

#include "tools/tests/support.h"

namespace {

TEST(Printable, KeepsTextInAnyScript) { EXPECT_EQ(knight::printable("a é 骑士 𝒏"), "a é 骑士 𝒏"); }

TEST(Printable, EscapesWhatIsInvalidOrControlsATerminal) {
    for (const std::string_view raw : {"\x1b", "\x7f", "\xc2\x9b", "\xe2\x80\xa8", "\xc0\xaf", "\xe0\x80\xaf",
                                       "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe9\xaa", "\x80"}) {
        std::string escaped;
        for (const unsigned char byte : raw) escaped += text("\\x{:02x}", byte);
        EXPECT_EQ(knight::printable(text("{0}a{0}", raw)), text("{0}a{0}", escaped));
    }
}

}  // namespace
