// The sample files in submissions/, each against its row of expected.tsv.
#include "tools/tests/support.h"

namespace {

const fs::path kFolder = "tools/tests/submissions";

std::vector<Strings> rows() {
    std::vector<Strings> all;
    for (const std::string& line : split(read_text(kFolder / "expected.tsv"), '\n'))
        all.push_back(split(line, '\t'));
    return {all.begin() + 1, all.end()};
}

class Submission : public testing::TestWithParam<Strings> {};
INSTANTIATE_TEST_SUITE_P(, Submission, testing::ValuesIn(rows()),
                         [](auto info) { return test_name(info.param[0]); });

TEST_P(Submission, GetsItsVerdict) {
    const Strings& row = GetParam();
    REQUIRE_LANGUAGE(fs::path(row[0]).extension());
    const Workspace work;
    const std::string command = text("knight judge \"$KIT/{}/{}\"", kFolder.string(), row[0]);
    const Result result = work.sh(command + " --porcelain");
    Strings verdicts;
    for (const std::string& line : split(result.out, '\n')) {
        const Strings fields = split(line, '\t');
        ASSERT_EQ(fields.size(), 6);
        verdicts.push_back(fields[0]);
        EXPECT_THAT(row[2], testing::AnyOf("*", fields[3]));
        EXPECT_THAT(row[3], testing::AnyOf("*", fields[4]));
    }
    EXPECT_EQ(join(verdicts, ","), row[1]) << result.err;
    EXPECT_EQ(result.status, row[1] == "AC" || row[1] == "AC,AC" ? 0 : 1);
    EXPECT_THAT(work.temporary_files(), IsEmpty());
    if (row[4] == "*") return;

    const std::string report = work.sh(command).out;
    EXPECT_THAT(report, HasSubstr(row[4]));
    EXPECT_THAT(report, HasSubstr(row[5] == "*" ? row[0] : text("{}:{}:1: error: ", row[0], row[5])));
    EXPECT_THAT(report, Not(testing::ContainsRegex("submitted_file|driver")));
}

}  // namespace
