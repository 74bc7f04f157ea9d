#include "judge/system/confinement.h"

#include <fcntl.h>
#include <linux/close_range.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstring>

namespace judge {

// Only rights of Landlock's first ABI, so that every kernel holds a process alike. seccomp does the rest.
constexpr uint64_t kFileRights = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                 LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                 LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                                 LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM;
constexpr uint64_t kDeviceRights = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;

// A list of what is allowed, since kernels keep gaining calls that change files, such as fchmodat2.
constexpr std::array kAllowedCalls{
    // Landlock checks these.
    "creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat",
    // Descriptors that are open.
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek close close_range dup "
    "dup2",
    "dup3 ftruncate fallocate fsync fdatasync fadvise64 sendfile splice copy_file_range getdents getdents64",
    "pipe pipe2 memfd_create eventfd eventfd2 sendto sendmsg recvfrom recvmsg shutdown getsockname "
    "getsockopt",
    "setsockopt poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait",
    // Looking.
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getcwd",
    "getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid "
    "getgroups",
    "capget uname sysinfo getrandom getcpu getrusage getrlimit getpriority times time gettimeofday",
    "clock_gettime clock_getres sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max",
    "sched_get_priority_min",
    // Its own memory, threads, children, signals and timers.
    "brk mmap munmap mremap mprotect madvise mincore msync membarrier pkey_alloc pkey_free pkey_mprotect",
    "clone clone3 fork vfork execve wait4 waitid exit exit_group futex set_tid_address set_robust_list rseq",
    "arch_prctl prctl personality setrlimit chdir fchdir umask sched_yield restart_syscall",
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause",
    "nanosleep clock_nanosleep alarm getitimer setitimer timer_create timer_settime timer_gettime "
    "timer_delete",
    "timerfd_create timerfd_settime"};

constexpr uint32_t kOwnPid = 0x7f1d0000;  // stands for it in the filter, until the child knows it

static void allow_calls(scmp_filter_ctx filter) {
    // The kernel reads these arguments as ints.
    const auto allow_if = [&](int call, unsigned argument, uint32_t value, uint32_t mask = UINT32_MAX) {
        const scmp_arg_cmp test{argument, SCMP_CMP_MASKED_EQ, mask, value};
        seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 1, &test);
    };
    for (const std::string& name : split(join(kAllowedCalls, " "), ' '))
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name.c_str()), 0);
    // O_TRUNC empties a file even when it is opened for reading, and Landlock then checks no right to write.
    for (const auto& [call, flags] : {std::pair(SCMP_SYS(open), 1), std::pair(SCMP_SYS(openat), 2)}) {
        allow_if(call, flags, 0, O_TRUNC);
        for (const int access : {O_WRONLY, O_RDWR}) allow_if(call, flags, access, O_ACCMODE);
    }
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
        allow_if(SCMP_SYS(ioctl), 1, request);
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
        allow_if(SCMP_SYS(fcntl), 1, command);
    // One for datagrams could send to any address.
    allow_if(SCMP_SYS(socketpair), 1, SOCK_STREAM, ~(SOCK_CLOEXEC | SOCK_NONBLOCK));
    // To kill, 0 is the process group, which nothing in it can leave. To the others it is the caller.
    for (const int call : {SCMP_SYS(kill), SCMP_SYS(tgkill), SCMP_SYS(prlimit64)}) {
        for (const uint32_t target : {0U, kOwnPid}) allow_if(call, 0, target);
    }
}

static std::vector<sock_filter> make_filter() {
    // Runtimes take ENOSYS for an older kernel, and do without.
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                                   &seccomp_release);
    allow_calls(filter.get());
    const Descriptor file = memory_file();
    if (seccomp_export_bpf(filter.get(), file.number()) != 0) fail("cannot make a seccomp filter");
    std::string bytes;
    reader_of(file).read_more(bytes);
    std::vector<sock_filter> program(bytes.size() / sizeof(sock_filter));
    std::memcpy(program.data(), bytes.data(), bytes.size());
    return program;
}

static int make_ruleset() {
    landlock_ruleset_attr handled{};
    handled.handled_access_fs = kFileRights | kDeviceRights;
    return static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
}

static void grant(const Descriptor& ruleset, const fs::path& path, uint64_t rights) {
    const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC), path.string());
    const landlock_path_beneath_attr rule{rights, place.number()};
    if (syscall(SYS_landlock_add_rule, ruleset.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
        fail("cannot confine a process to {}: {}", path.string(), std::strerror(errno));
}

std::string Confinement::missing() {
    if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 1)
        return "Landlock";
    // A kernel that has filters gets as far as reading this one.
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno == EFAULT ? "" : "seccomp";
}

Confinement::Confinement(const fs::path& folder) : ruleset_(make_ruleset(), "cannot confine a process") {
    static const std::vector<sock_filter> filter = make_filter();
    filter_ = filter;
    grant(ruleset_, folder, kFileRights);
    grant(ruleset_, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
}

bool Confinement::enter(int descriptors) {
    for (sock_filter& instruction : filter_) {
        if (instruction.k == kOwnPid) instruction.k = getpid();
    }
    const sock_fprog program{static_cast<unsigned short>(filter_.size()), filter_.data()};
    // A file that our own caller left open for writing would be past both checks.
    return syscall(SYS_close_range, descriptors, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset_.number(), 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace judge
