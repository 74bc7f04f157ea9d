#include "judge/system/process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <mutex>
#include <shared_mutex>

#include "judge/system/confinement.h"

namespace judge {

constexpr rlim_t kStackBytes = 128 * kMiB;

// A child that began during a copy would hold the copy open for writing, and the kernel runs no such file
// (ETXTBSY).
static std::shared_mutex starting;

void copy_programs(const fs::path& from, const fs::path& to) {
    const std::unique_lock no_start(starting);
    fs::copy(from, to, fs::copy_options::recursive);
}

static Strings environment_with(Strings all) {
    const auto overrides = std::ssize(all);
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string_view name(*inherited, std::strcspn(*inherited, "=") + 1);
        const auto sets_it = [&](const std::string& setting) { return setting.starts_with(name); };
        if (std::none_of(all.begin(), all.begin() + overrides, sets_it)) all.emplace_back(*inherited);
    }
    return all;
}

static std::vector<char*> pointers_to(Strings& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    for (size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
    return pointers;
}

// Between fork and exec in a program with threads: system calls only, and no allocation.
static bool set_up_child(const char* folder, std::vector<int>& descriptors, Confinement* confinement) {
    setpgid(0, 0);
    tie_to_parent();
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(kStackBytes, limit.rlim_max);
    setrlimit(RLIMIT_STACK, &limit);
    limit = {0, 0};
    setrlimit(RLIMIT_CORE, &limit);

    const int count = static_cast<int>(descriptors.size());
    // First, since its descriptor may be among those that are replaced below.
    if (confinement != nullptr && !confinement->enter(count)) return false;
    for (int& number : descriptors) {
        if ((number = fcntl(number, F_DUPFD_CLOEXEC, count)) < 0) return false;  // clear of the targets
    }
    for (int target = 0; target < count; ++target) dup2(descriptors[target], target);
    return chdir(folder) == 0;
}

static void replace_group(int old_one, int new_one) {
    for (std::atomic<int>& slot : Child::groups) {
        if (int expected = old_one; slot.compare_exchange_strong(expected, new_one)) return;
    }
}

Child::Child(const Command& command, const fs::path& folder, std::vector<int> descriptors) {
    auto [arguments, settings, is_confined] = command;
    const auto confinement = is_confined ? std::make_unique<Confinement>(folder) : nullptr;
    settings.push_back("TMPDIR=" + folder.string());
    settings = environment_with(settings);
    const fs::path program = find_program(arguments.at(0));
    const auto argv = pointers_to(arguments);
    const auto envp = pointers_to(settings);
    std::replace(descriptors.begin(), descriptors.end(), kPrints, prints_.writer.number());

    adopt_orphans();
    const std::shared_lock no_copy(starting);
    // vfork returns after the exec, so no measurement ever sees this process's memory as the child's.
    // posix_spawn would too, but it cannot set limits.
    // NOLINTBEGIN(clang-analyzer-*.vfork,clang-analyzer-unix.Vfork)
    volatile int cause = 0;
    const int pid = vfork();
    if (pid == 0) {
        if (set_up_child(folder.c_str(), descriptors, confinement.get()))
            execve(program.c_str(), argv.data(), envp.data());
        cause = errno;
        _exit(127);
    }
    // NOLINTEND(clang-analyzer-*.vfork,clang-analyzer-unix.Vfork)
    if (pid < 0) cause = errno;
    if (cause != 0 && pid > 0) waitpid(pid, nullptr, 0);
    if (cause != 0) fail("cannot start {}: {}", arguments[0], std::strerror(cause));
    replace_group(0, pid_ = pid);
}

Child::~Child() {
    if (!status_) kill_and_reap();
}

void Child::kill_and_reap() {
    cpu_at_exit_ = cpu_seconds();
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);  // in case it left its group
    replace_group(pid_, 0);
    rusage usage{};
    while (wait4(pid_, &status_.emplace(), 0, &usage) < 0 && errno == EINTR) continue;
    while (waitpid(-pid_, nullptr, 0) > 0 || errno == EINTR) continue;
    // A child's ru_maxrss starts from its parent's, so it tells something only when it is higher.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    if (usage.ru_maxrss > own.ru_maxrss) peak_at_exit_ = usage.ru_maxrss * size_t{1024};
}

bool Child::wait(int milliseconds, std::string& prints) {
    wait_for_exit(pid_, milliseconds);
    stop_if_called_off();
    siginfo_t info{};
    waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);  // unreaped, its group's id cannot be reused
    if (info.si_pid != 0) kill_and_reap();
    prints_.reader.read_more(prints);
    return status_.has_value();
}

double Child::cpu_seconds() const {
    clockid_t clock = 0;
    timespec used{};
    if (status_ || clock_getcpuclockid(pid_, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return cpu_at_exit_;
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::string Child::ending() const {
    const int status = status_.value_or(0);
    if (!WIFSIGNALED(status)) return text("exited before answering, with status {}", WEXITSTATUS(status));
    const char* name = sigabbrev_np(WTERMSIG(status));
    return text("killed by SIG{} ({})", name == nullptr ? "RT" : name, strsignal(WTERMSIG(status)));
}

Finished run_to_end(const Command& command, const fs::path& folder) {
    constexpr int kTick = 20;
    constexpr int kMaxTicks = 120'000 / kTick;  // counted, so that time spent stopped is not
    Child child(command, folder, {memory_file().number(), Child::kPrints, Child::kPrints});
    std::string output;
    for (int ticks = 0; !child.wait(kTick, output); ++ticks) {
        if (output.size() > 8 * kMiB) return {false, output};
        if (ticks > kMaxTicks) fail("{} has not finished after 2 minutes", command.arguments[0]);
    }
    return {child.succeeded(), output};
}

}  // namespace judge
