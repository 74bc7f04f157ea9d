#include "judge/system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace judge {

// The fields of a stat file after the process's name. See proc(5).
enum StatField { kState = 0, kUser = 11, kSystem, kReapedUser, kReapedSystem, kResidentPages = 21 };

static Strings stat_of(const fs::path& task) {
    const std::string stat = read_bytes(task / "stat");
    const size_t name_end = stat.rfind(") ");
    return name_end == std::string::npos ? Strings(kResidentPages + 1, "0")
                                         : split(stat.substr(name_end + 2), ' ');
}

Descriptor memory_file(std::string_view content) {
    const Descriptor file(memfd_create("judge", MFD_CLOEXEC), "cannot make a file in memory");
    file.write(content);
    const std::array<timespec, 2> never_read{{{0, 0}, {0, UTIME_OMIT}}};
    futimens(file.number(), never_read.data());
    return reader_of(file);
}

bool was_read(const Descriptor& file) {
    struct stat facts {};
    return fstat(file.number(), &facts) == 0 && facts.st_atime != 0;
}

Descriptor reader_of(const Descriptor& file) { return open_file(text("/proc/self/fd/{}", file.number())); }

static std::array<int, 2> open_pipe() {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {}", std::strerror(errno));
    return ends;
}

Pipe make_pipe() {
    const auto [read_end, write_end] = open_pipe();
    return {{read_end, "pipe"}, {write_end, "pipe"}};
}

Pipe make_roomy_pipe() {
    const auto [read_end, write_end] = open_pipe();
    fcntl(read_end, F_SETFL, O_NONBLOCK);
    fcntl(read_end, F_SETPIPE_SZ, kMiB);
    return {{read_end, "pipe"}, {write_end, "pipe"}};
}

bool try_to_lock(const Descriptor& file, uint64_t key) {
    struct flock byte {};
    byte.l_type = F_WRLCK;
    byte.l_start = static_cast<off_t>(key >> 2);  // an offset is signed
    byte.l_len = 1;
    if (fcntl(file.number(), F_OFD_SETLK, &byte) == 0) return true;
    if (errno != EAGAIN && errno != EACCES) fail("cannot lock the build cache: {}", std::strerror(errno));
    return false;
}

unsigned usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void tie_to_parent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    personality(ADDR_NO_RANDOMIZE);
}

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void wait_for_exit(int pid, int milliseconds) {
    // The end of a pipe is no sign of an exit, because a grandchild can hold it open.
    pollfd notice{static_cast<int>(syscall(SYS_pidfd_open, pid, 0)), POLLIN, 0};
    poll(&notice, 1, milliseconds);
    close(notice.fd);
}

size_t peak_memory_of(int pid) {
    const std::string status = read_bytes(text("/proc/{}/status", pid));
    const size_t at = status.find("VmHWM:");
    return at == std::string::npos ? 0 : std::stoul(status.substr(at + std::strlen("VmHWM:"))) * 1024;
}

GroupUsage usage_of_group(int leader) {
    GroupUsage usage;
    for (const fs::path& process : fs::directory_iterator("/proc")) {
        const int pid = std::atoi(process.filename().c_str());
        if (pid == 0 || getpgid(pid) != leader) continue;
        const Strings stat = stat_of(process);
        long ticks = std::stol(stat[kReapedUser]) + std::stol(stat[kReapedSystem]);
        if (pid != leader) {
            ticks += std::stol(stat[kUser]) + std::stol(stat[kSystem]);
            usage.children_bytes += std::stoul(stat[kResidentPages]) * getpagesize();
        }
        usage.children_seconds += static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
        std::error_code gone;
        for (fs::directory_iterator task(process / "task", gone); task != end(task); task.increment(gone))
            usage.is_busy |= has(std::string_view("RD"), stat_of(*task)[kState][0]);
    }
    return usage;
}

}  // namespace judge
