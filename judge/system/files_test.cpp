#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/tests/support.h"

namespace {

RC_GTEST_PROP(LineReader, GivesTheSameLinesWhereverAChunkEnds, (const std::vector<uint8_t>& lengths)) {
    const std::string ending = *rc::gen::element<std::string>("\n", "\r\n", "\r");
    Strings lines{std::string((64 << 10) - *rc::gen::inRange(0, 6), 'x')};
    for (const uint8_t length : lengths) lines.emplace_back(length % 4, 'y');
    const Workspace work;
    const std::string bom = *rc::gen::element<std::string>("", "\xEF\xBB\xBF");
    RC_ASSERT(read_text(work.write("f", bom + join(lines, ending) + ending)) == join(lines, "\n") + "\n");
}

TEST(LineReader, RefusesWhatIsNoText) {
    const Workspace work;
    EXPECT_THAT(error_of([&] { read_text(work.path()); }), HasSubstr("Is a directory"));
    EXPECT_THAT(error_of([&] { read_text("/dev/zero"); }), HasSubstr("zero bytes"));
    EXPECT_THAT(error_of([&] { read_text(work.write("f", std::string(2 * kMiB, '1')), kMaxDataBytes); }),
                HasSubstr("f:1: the line is longer"));
}

TEST(Files, WriteNewFileKeepsAnOldOne) {
    const Workspace work;
    EXPECT_THAT(error_of([&] { write_new_file(work.write("f", "old"), "new"); }), HasSubstr("File exists"));
    EXPECT_EQ(read_bytes(work.path("f")), "old");
}

}  // namespace
