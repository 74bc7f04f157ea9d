// It polls by name, which works however a file is saved, and on Windows drives under WSL, where inotify does
// not.
#include "tools/knight/commands/watch.h"

#include <sys/stat.h>

#include <set>
#include <thread>

#include "tools/knight/inputs/submissions.h"
#include "tools/knight/terminal/screen.h"
#include "tools/knight/terminal/signals.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr std::chrono::milliseconds kPoll(30);
constexpr size_t kMaxPaths = 2000;

// The time of the last change of status is in it, since no program can set that back.
std::string stamp_of(const fs::path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    return text("{} {} {}.{} {}.{};", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

// Runs of the characters that paths and module names are made of, and whatever stands between quotes on a
// line.
std::set<std::string> names_in(const std::string& code) {
    std::set<std::string> names;
    for (const std::string& line : split(code, '\n')) {
        for (const char quote : {'"', '\''}) {
            const Strings parts = split(line, quote);
            for (size_t i = 1; i < parts.size(); i += 2) names.insert(parts[i]);
        }
        std::string words = line;
        std::replace_if(
            words.begin(), words.end(),
            [](unsigned char c) { return c < 0x80 && !std::isalnum(c) && c != '_' && c != '.'; }, ' ');
        for (const std::string& word : split(words, ' ')) {
            const std::string_view name = trim(word, ".");
            names.insert({std::string(name.substr(0, name.find('.'))), replace_all(name, ".", "/")});
        }
    }
    return names;
}

class Watcher {
public:
    Watcher(const Kit& kit, const JudgeOptions& options) : kit_(kit), options_(options) {}

    // For each solution file, the stamps of all that its verdict depends on. One that is absent, as it is for
    // a moment when an editor saves by renaming, is left out.
    std::map<fs::path, std::string> snapshot() {
        const std::lock_guard lock(mutex_);
        std::string cases;
        for (const std::string& file : options_.case_files) cases += stamp_of(file);
        std::map<fs::path, std::string> stamps;
        for (const std::string& given : options_.files) {
            for (const fs::path& file : files_at(kit_, given, options_.recursive)) {
                if (!stamp_of(file).empty()) stamps[file] = cases + stamp_with_parts(file);
            }
        }
        return stamps;
    }

private:
    std::string stamp_with_parts(const fs::path& file) {
        auto& [parts, known] = parts_[file];
        const auto stamp = [&file](const std::vector<fs::path>& others) {
            std::string all = stamp_of(file);
            for (const fs::path& part : others) all += stamp_of(part);
            return all;
        };
        if (stamp(parts) != known) known = stamp(parts = files_used_by(file));
        return known;
    }

    const Kit& kit_;
    const JudgeOptions& options_;
    std::mutex mutex_;
    std::map<fs::path, std::pair<std::vector<fs::path>, std::string>> parts_;
};

// Says whether it got to its end.
bool judge_until_saved(const JudgeOptions& changed, const WatchedRun& judge,
                       const std::function<bool()>& is_stale) {
    const auto cancel_on_save = [&](const std::stop_token& finished) {
        for (; !finished.stop_requested() && !is_interrupted; std::this_thread::sleep_for(kPoll)) {
            if (is_stale()) is_interrupted = true;
        }
    };
    bool is_done = true;
    try {
        const std::jthread guard(cancel_on_save);
        judge(changed, [&] {
            if (is_stale()) throw Interrupted{};
        });
    } catch (const Interrupted&) {
        is_done = false;
    }
    is_interrupted = false;
    die_if_signalled();
    return is_done;
}

}  // namespace

// Any word may be such a name. One too many costs only a look, and this needs no build that works.
std::vector<fs::path> files_used_by(const fs::path& file) {
    std::set<fs::path> found;
    for (std::vector<fs::path> pending{file}; !pending.empty() && found.size() < kMaxPaths;) {
        const fs::path user = pending.back();
        pending.pop_back();
        std::error_code unreadable;
        if (fs::file_size(user, unreadable) > kMaxSourceBytes) continue;
        for (const std::string& name : names_in(read_bytes(user))) {
            for (const std::string& ending :
                 {std::string(), file.extension().string(), "/__init__" + file.extension().string()}) {
                const fs::path path = (user.parent_path() / (name + ending)).lexically_normal();
                if (!name.empty() && path.has_extension() && found.insert(path).second &&
                    !stamp_of(path).empty())
                    pending.push_back(path);
            }
        }
    }
    return {found.begin(), found.end()};
}

void watch(const Kit& kit, const JudgeOptions& options, const WatchedRun& judge) {
    for (const fs::path file : options.files) {
        if (!fs::is_directory(file)) snippets_of(kit, file);  // a mistyped name ends the command
    }
    Watcher watcher(kit, options);
    std::map<fs::path, std::string> judged;
    for (bool is_first = true;; std::this_thread::sleep_for(kPoll)) {
        die_if_signalled();
        const auto now = watcher.snapshot();
        JudgeOptions changed = options;
        if (!is_first) changed.files.clear();
        for (const auto& [file, stamp] : now) {
            if (!is_first && judged[file] != stamp) changed.files.push_back(file);
        }
        if (changed.files.empty()) continue;
        if (!is_first) std::this_thread::sleep_for(kPoll);
        const auto is_stale = [&] { return watcher.snapshot() != now; };
        if (is_stale()) continue;  // it is still being written

        if (output_is_terminal() && !options.porcelain) redraw({{styled("Judging...", "2")}});
        if (!judge_until_saved(changed, judge, is_stale)) continue;
        judged = now;
        is_first = false;
        if (!options.porcelain) print(styled("Watching for the next save. Ctrl-C stops.", "2") + "\n");
    }
}

}  // namespace knight
