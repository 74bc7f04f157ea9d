// Where the kit's data and its build cache are.
#include <unistd.h>

#include "tools/knight/inputs/command_line.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr size_t kRoomToBuild = 256 * kMiB;  // a precompiled header takes half of it

// The data is beside the program, in an installation and in a checkout alike.
fs::path find_data() {
    const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
    fs::path root = fs::exists(prefix / "share/knight/testdata") ? prefix / "share/knight" : prefix;
    if (!fs::exists(root / "testdata"))
        fail("cannot find the kit's data in {}/share/knight", prefix.string());
    return root;
}

bool has_room(fs::path folder) {
    std::error_code unknown;
    while (!fs::exists(folder, unknown) && folder.has_relative_path()) folder = folder.parent_path();
    return access(folder.c_str(), W_OK) == 0 && fs::space(folder, unknown).available >= kRoomToBuild;
}

}  // namespace

const Kit& CommandLine::kit() {
    if (kit_) return *kit_;
    fs::path cache = environment_value("XDG_CACHE_HOME");
    if (!cache.is_absolute()) cache = fs::path("/") / environment_value("HOME") / ".cache";
    cache /= "knight";
    // Where the cache cannot be written, this run builds in a temporary folder.
    if (!has_room(cache) && has_room(fs::temp_directory_path())) cache = spare_cache_.emplace().path();
    kit_.emplace(find_data(), cache).on_first_use = [](const Language& language) {
        if (errors_are_terminal() && language.settings.has("compile"))
            print_error(text("setting up {}, which takes a few seconds, once", language.name));
    };
    return *kit_;
}

}  // namespace knight
