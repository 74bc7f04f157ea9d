// The README and the guide say what the commands really print, and every link leads somewhere.
#include <regex>

#include "tools/tests/support.h"

namespace {

// "..." stands for what is left out.
void expect_shown(const Workspace& work, const std::string& command, const Strings& lines) {
    const Result result = work.sh(command);
    size_t at = 0;
    for (const std::string& line : lines) {
        for (const std::string& part : split(replace_all(line, "...", "\n"), '\n')) {
            at = result.out.find(trim(part), at);
            ASSERT_NE(at, std::string::npos) << command << " does not print: " << part << "\n"
                                             << result.out << result.err;
        }
    }
}

// A block that is headed by a language and a name is that file. Gives the number of commands.
size_t follow(const fs::path& page, const Workspace& work) {
    size_t commands = 0;
    const Strings parts = split(replace_all(read_text(page), "\n```", "\x01"), '\x01');
    for (size_t i = 1; i < parts.size(); i += 2) {
        const size_t head = parts[i].find('\n');
        const Strings words = split(parts[i].substr(0, head), ' ');
        if (words.size() == 2) work.write(words[1], parts[i].substr(head + 1) + "\n");
        if (words != Strings{"console"}) continue;
        for (const std::string& step : split(replace_all(parts[i].substr(head), "\n$ ", "\x01"), '\x01')) {
            const Strings lines = split(step, '\n');
            if (lines.empty()) continue;
            expect_shown(work, lines[0], {lines.begin() + 1, lines.end()});
            ++commands;
        }
    }
    return commands;
}

TEST(Manual, TheGuidesCommandsPrintWhatItShows) { EXPECT_GE(follow("docs/guide.md", Workspace()), 10); }

TEST(Manual, TheReadmesCommandsPrintWhatItShows) {
    const Workspace work;
    work.sh("cp \"$KIT\"/solutions/knight-probability/wrong/* .");
    EXPECT_GE(follow("README.md", work), 2);
}

TEST(Manual, TheReadmeAndTheGuideAreShort) {
    EXPECT_LE(std::stoi(Workspace().sh("cd \"$KIT\"; cat README.md docs/guide.md | wc -w").out), 2000);
}

TEST(Manual, EveryLinkLeadsToAPageAndItsHeading) {
    const std::regex link(R"(\]\(([^)#]*)#?([^)]*)\))");
    for (const fs::path page :
         split(Workspace().sh("cd \"$KIT\"; find README.md docs -name '*.md'").out, '\n')) {
        const std::string words = read_text(page);
        for (std::sregex_iterator found(words.begin(), words.end(), link), end; found != end; ++found) {
            const fs::path target = found->str(1).empty() ? page : page.parent_path() / found->str(1);
            ASSERT_TRUE(fs::exists(target)) << page << " " << found->str();
            if (found->str(2).empty()) continue;
            const std::regex heading("# " + replace_all(found->str(2), "-", " ") + "\n", std::regex::icase);
            const std::string headings = replace_all(replace_all(read_text(target), "'", ""), ".", "");
            EXPECT_TRUE(std::regex_search(headings, heading)) << page << " " << found->str();
        }
    }
}

}  // namespace
