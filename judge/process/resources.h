// Things borrowed from the operating system and given back by a destructor.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "judge/process/interrupt.h"
#include "judge/reading/files.h"

namespace judge {

class Descriptor {
public:
    // Takes what a system call returned, and fails with `what` if that was an error.
    Descriptor(int number, std::string_view what);
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_;
};

// A file without a name. Unlike a pipe, it neither fills up nor wakes its reader on every write.
class MemoryFile : public Descriptor {
public:
    explicit MemoryFile(std::span<const std::byte> content = {});

    // Appends what has been written since the last call.
    void read_more(std::string& into);

private:
    long offset_ = 0;
};

// Locks one byte of a shared file, so that any number of locks need one file. A kill releases it too.
class Lock : Descriptor {
public:
    enum class Wait { kYes, kNo };
    Lock(const fs::path& file, uint64_t key, Wait wait);

    bool held() const { return held_; }

private:
    bool held_ = false;
};

fs::path make_unique_folder(const fs::path& prefix);

class TempFolder : NeedsCleanup {
public:
    TempFolder();
    ~TempFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

// Those that this process may run on.
unsigned usable_cores();

// Empty when PATH has no such program.
fs::path find_program(const std::string& name);

std::string environment_value(const std::string& name);

}  // namespace judge
