#include "judge/system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstring>

namespace judge {

Descriptor::Descriptor(int number, std::string_view what) : number_(number) {
    if (number < 0) fail("{}: {}", what, std::strerror(errno));
}

Descriptor::~Descriptor() { close(number_); }

void Descriptor::write(std::string_view bytes) const {
    if (::write(number_, bytes.data(), bytes.size()) != std::ssize(bytes))
        fail("cannot hand the cases over: the machine is out of memory, or limits the size of files");
}

size_t Descriptor::read_more(std::string& into) const {
    std::array<char, 1 << 16> chunk;
    const size_t before = into.size();
    for (ssize_t size = 0; into.size() - before < 8 * kMiB; into.append(chunk.data(), size)) {
        if ((size = read(number_, chunk.data(), chunk.size())) <= 0) break;
    }
    return into.size() - before;
}

bool Descriptor::read_within(int milliseconds, size_t most, std::string& into) const {
    pollfd arrival{number_, POLLIN, 0};
    if (poll(&arrival, 1, milliseconds) <= 0) return false;
    const size_t before = into.size();
    into.resize(before + most);
    into.resize(before + std::max<ssize_t>(read(number_, &into[before], most), 0));
    return into.size() > before;
}

Descriptor open_file(const fs::path& file) {
    return {open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), file.string()};
}

fs::path make_unique_folder(const fs::path& prefix) {
    std::string name = fs::absolute(prefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) fail("cannot make {}: {}", name, std::strerror(errno));
    return name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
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

std::map<char, uint64_t> low_ulimits() {
    constexpr rlim_t kFew = 512;
    std::map<char, uint64_t> found;
    const auto add = [&](int resource, char letter, rlim_t low, rlim_t unit) {
        rlimit limit{};
        if (getrlimit(resource, &limit) == 0 && limit.rlim_cur < low) found[letter] = limit.rlim_cur / unit;
    };
    add(RLIMIT_AS, 'v', RLIM_INFINITY, 1024);
    add(RLIMIT_DATA, 'd', RLIM_INFINITY, 1024);
    add(RLIMIT_FSIZE, 'f', RLIM_INFINITY, 1024);
    add(RLIMIT_CPU, 't', RLIM_INFINITY, 1);
    add(RLIMIT_NOFILE, 'n', kFew, 1);
    add(RLIMIT_NPROC, 'u', kFew, 1);
    return found;
}

}  // namespace judge
