#include "judge/process/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "judge/text.h"

namespace judge {
namespace {

constexpr rlim_t kStackBytes = 128 * kMiB;
constexpr int kPipeBytes = 1 << 20;

std::vector<std::string> environment_with(std::vector<std::string> all) {
    const auto overrides = std::ssize(all);
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string_view name(*inherited, std::strcspn(*inherited, "=") + 1);
        const auto sets_it = [&](const std::string& setting) { return setting.starts_with(name); };
        if (std::none_of(all.begin(), all.begin() + overrides, sets_it)) all.emplace_back(*inherited);
    }
    return all;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::transform(strings.begin(), strings.end(), pointers.begin(), [](std::string& s) { return s.data(); });
    return pointers;
}

// Between fork and exec in a program with threads: system calls only, and no allocation.
void set_up_child(const char* folder, std::vector<int>& descriptors) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Older sanitizer runtimes crash at random under the address randomisation of newer kernels.
    personality(ADDR_NO_RANDOMIZE);
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(kStackBytes, limit.rlim_max);
    setrlimit(RLIMIT_STACK, &limit);
    limit = {0, 0};
    setrlimit(RLIMIT_CORE, &limit);

    const int count = static_cast<int>(descriptors.size());
    for (int& number : descriptors) number = fcntl(number, F_DUPFD_CLOEXEC, count);  // clear of the targets
    for (int target = 0; target < count; ++target) dup2(descriptors[target], target);
    if (chdir(folder) != 0) _exit(127);
}

}  // namespace

Child::Child(const Command& command, const fs::path& folder, const std::vector<int>& extra) {
    std::vector<std::string> arguments = command.arguments;
    std::vector<std::string> settings = command.environment;
    settings.push_back("TMPDIR=" + folder.string());
    settings = environment_with(settings);
    const fs::path program = find_program(arguments.at(0));
    if (program.empty()) fail("cannot run {}", arguments[0]);
    const auto argv = pointers_to(arguments);
    const auto envp = pointers_to(settings);

    std::array<int, 2> ends{-1, -1};
    output_.emplace(pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1, "cannot make a pipe");
    const Descriptor writer(ends[1], "cannot make a pipe");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETPIPE_SZ, kPipeBytes);  // roomy, since it is emptied only between waits
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC), "/dev/null");
    std::vector<int> descriptors{nothing.number(), ends[1], ends[1]};
    descriptors.insert(descriptors.end(), extra.begin(), extra.end());

    prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphaned grandchildren become ours, so that we can wait for them
    // vfork returns after the exec, so no measurement ever sees this process's memory as the child's.
    // posix_spawn would too, but it cannot set limits.
    // NOLINTBEGIN(clang-analyzer-*.vfork,clang-analyzer-unix.Vfork)
    const int pid = vfork();
    if (pid == 0) {
        set_up_child(folder.c_str(), descriptors);
        execve(program.c_str(), argv.data(), envp.data());
        _exit(127);
    }
    // NOLINTEND(clang-analyzer-*.vfork,clang-analyzer-unix.Vfork)
    if (pid < 0) fail("cannot start {}: {}", arguments[0], std::strerror(errno));
    pid_ = pid;
    // The end of the pipe is no sign of an exit, because a grandchild can hold it open.
    const int pidfd = static_cast<int>(syscall(SYS_pidfd_open, pid_, 0));
    if (pidfd >= 0) exit_notice_.emplace(pidfd, "pidfd");
}

Child::~Child() {
    if (!status_) kill_and_reap();
}

void Child::kill_and_reap() {
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);  // in case it left its group
    int status = 0;
    rusage usage{};
    while (wait4(pid_, &status, 0, &usage) < 0 && errno == EINTR) continue;
    while (waitpid(-pid_, nullptr, 0) > 0 || errno == EINTR) continue;
    status_ = status;
    // A child's ru_maxrss starts from its parent's, so it tells something only when it is higher.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    if (usage.ru_maxrss > own.ru_maxrss) peak_at_exit_ = usage.ru_maxrss * size_t{1024};
}

bool Child::wait(std::chrono::milliseconds timeout, std::string& output) {
    pollfd notice{exit_notice_ ? exit_notice_->number() : -1, POLLIN, 0};
    poll(&notice, 1, static_cast<int>(timeout.count()));
    throw_if_interrupted();
    siginfo_t info{};
    waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);  // unreaped, its group's id cannot be reused
    if (info.si_pid != 0) kill_and_reap();

    std::array<char, 1 << 16> chunk;
    for (ssize_t size = 0, total = 0; total < kPipeBytes; total += size) {
        if ((size = read(output_->number(), chunk.data(), chunk.size())) <= 0) break;
        output.append(chunk.data(), size);
    }
    return status_.has_value();
}

double Child::cpu_seconds() const {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(pid_, &clock) == 0) clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

size_t Child::peak_memory() const {
    if (status_) return peak_at_exit_;
    const std::string status = read_bytes(text("/proc/{}/status", pid_));
    const size_t at = status.find("VmHWM:");
    return at == std::string::npos ? 0
                                   : std::strtoul(&status[at + std::strlen("VmHWM:")], nullptr, 10) * 1024;
}

bool Child::is_busy() const {
    std::error_code gone;
    for (fs::directory_iterator thread(text("/proc/{}/task", pid_), gone); thread != end(thread);
         thread.increment(gone)) {
        const std::string stat = read_bytes(thread->path() / "stat");
        const size_t name_end = stat.rfind(") ");
        if (name_end != std::string::npos && std::strchr("RD", stat[name_end + 2]) != nullptr) return true;
    }
    return false;
}

std::string Child::ending() const {
    const int status = status_.value_or(0);
    if (!WIFSIGNALED(status)) return text("exited before answering, with status {}", WEXITSTATUS(status));
    const char* name = sigabbrev_np(WTERMSIG(status));
    return text("killed by SIG{} ({})", name == nullptr ? "RT" : name, strsignal(WTERMSIG(status)));
}

Finished run_to_end(const Command& command, const fs::path& folder) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    Child child(command, folder);
    std::string output;
    while (!child.wait(std::chrono::milliseconds(20), output)) {
        if (output.size() > kMiB) return {false, output};
        if (std::chrono::steady_clock::now() > deadline) return {false, "the compiler took over 2 minutes"};
    }
    return {child.succeeded(), output};
}

}  // namespace judge
