#include "judge/process/resources.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "judge/text.h"

namespace judge {

Descriptor::Descriptor(int number, std::string_view what) : number_(number) {
    if (number < 0) fail("{}: {}", what, std::strerror(errno));
}

Descriptor::~Descriptor() { close(number_); }

MemoryFile::MemoryFile(std::span<const std::byte> content)
    : Descriptor(memfd_create("judge", MFD_CLOEXEC), "cannot make a file in memory") {
    if (write(number(), content.data(), content.size()) != std::ssize(content)) fail("out of memory");
}

void MemoryFile::read_more(std::string& into) {
    std::array<char, 1 << 16> chunk;
    for (ssize_t size = 0; (size = pread(number(), chunk.data(), chunk.size(), offset_)) > 0;
         offset_ += size) {
        into.append(chunk.data(), size);
    }
}

Lock::Lock(const fs::path& file, uint64_t key, Wait wait)
    : Descriptor(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), file.string()) {
    struct flock byte {};
    byte.l_type = F_WRLCK;
    byte.l_start = static_cast<off_t>(key >> 2);  // an offset is signed
    byte.l_len = 1;
    while (!(held_ = fcntl(number(), F_OFD_SETLK, &byte) == 0) && wait == Wait::kYes) {
        if (errno != EAGAIN && errno != EACCES)
            fail("cannot lock {}: {}", file.string(), std::strerror(errno));
        throw_if_interrupted();
        usleep(5000);
    }
}

fs::path make_unique_folder(const fs::path& prefix) {
    std::string name = fs::absolute(prefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) fail("cannot make {}: {}", name, std::strerror(errno));
    return name;
}

TempFolder::TempFolder() : path_(make_unique_folder(fs::temp_directory_path() / "judge-")) {}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

unsigned usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

fs::path find_program(const std::string& name) {
    const bool is_path = name.find('/') != std::string::npos;
    for (const fs::path folder : split(is_path ? "." : environment_value("PATH"), ':')) {
        const fs::path program = folder / name;
        if (access(program.c_str(), X_OK) == 0 && fs::is_regular_file(program)) return fs::absolute(program);
    }
    return {};
}

std::string environment_value(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value == nullptr ? "" : value;
}

}  // namespace judge
