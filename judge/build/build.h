// From a source file to the commands that run it.
#pragma once

#include "judge/catalog/kit.h"
#include "judge/system/process.h"

namespace judge {

struct Way {
    std::string mode = "checked";  // with the language's run-time checks; "fast" is for timing and long runs
    bool as_program = false;
    bool zero_filled = false;  // memory that was never set holds zeros, not a pattern that spoils answers
};

struct Program {
    const Language* language = nullptr;
    Way way;
    Placeholders values = {};
    std::optional<std::string> refusal = {};  // what the compiler said, if it refused the source
    std::shared_ptr<TempFolder> folder = {};  // a private copy of what was built, safe from eviction
    bool is_confined = false;                 // when it runs; its compiler is not

    // One of the language's commands, filled in.
    Command command(std::string_view key) const;
};

Program build(const Kit& kit, const Problem& problem, const Source& source, const Way& way = {});
// Where the kit keeps the language's product of a fast build of this source, if it has one.
fs::path prebuilt_folder(const Kit& kit, const Problem& problem, const Source& source);
// The build cache has one folder an entry, named by a hash of all that went into it.
uint64_t hash_of(std::string_view bytes);
// Of a file, or of the names in a folder and what they hold down to that depth.
uint64_t hash_of_path(const fs::path& path, int depth);

// Holds the entry's lock: while it exists, no other run builds or evicts that entry.
class CacheEntry {
public:
    CacheEntry(const fs::path& cache, uint64_t key);
    // The folder of a finished build whose files are unchanged, or else of a new one; nothing if that fails.
    // `build` fills an empty folder, and lists the files that it read as a Makefile rule in "depends" there.
    std::optional<fs::path> ensure(const std::function<bool(const fs::path&)>& build) const;

private:
    fs::path home_;  // of its builds
    Descriptor lock_;
};

void discard_if_unused(const fs::path& cache, uint64_t key);

}  // namespace judge
