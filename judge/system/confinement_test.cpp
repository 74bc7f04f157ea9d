// Each attempt is made twice on scratch files: free, where it must work, and confined, where it must not.
#include "judge/system/confinement.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "tools/tests/support.h"

namespace {

// `mine` is a file outside the process's folder, and `other` another program of ours.
constexpr const char* kPreamble = R"(
import fcntl, os, resource, signal, socket, subprocess, sys, threading
mine, other, inherited = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
beside = os.path.dirname(mine)
)";

std::string state_of(const fs::path& folder) {
    std::string state;
    for (const fs::path& entry : sorted_entries(folder)) {
        struct stat facts {};
        lstat(entry.c_str(), &facts);
        state += text("{} {}.{} {}\n", entry.string(), facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec,
                      read_bytes(entry));
    }
    return state;
}

struct Stage {
    Stage() { fs::create_directory(work.path("empty")); }

    Finished attempt(const std::string& code, bool is_confined) const {
        const TempFolder own;
        const Strings arguments{"python3", "-c",        kPreamble + code,
                                mine,      other_pid(), text("{}", inherited.number())};
        return run_to_end({arguments, {}, is_confined}, own.path());
    }

    std::string other_pid() const {
        std::string pid;
        while (pid.empty()) other.reader.read_more(pid);
        return pid;
    }

    const Workspace work;
    const fs::path mine = work.write("mine", "precious");
    const Descriptor inherited{open(mine.c_str(), O_WRONLY), "mine"};
    const Pipe other = make_roomy_pipe();
    const Child sleeper{
        {{"sh", "-c", "echo $$; exec sleep 60"}, {}}, work.path(), {0, other.writer.number()}};
};

class Confined : public testing::TestWithParam<std::pair<const std::string, std::string>> {};
INSTANTIATE_TEST_SUITE_P(
    , Confined,
    testing::ValuesIn(std::map<std::string, std::string>{
        {"write", "open(mine, 'a').write('x')"},
        {"create", "open(beside + '/new', 'w')"},
        {"delete", "os.remove(mine)"},
        {"rename", "os.rename(mine, beside + '/moved')"},
        {"move_in", "os.rename(mine, 'moved')"},
        {"make_a_folder", "os.mkdir(beside + '/new')"},
        {"delete_a_folder", "os.rmdir(beside + '/empty')"},
        {"make_a_link", "os.symlink('mine', beside + '/new')"},
        {"write_through_a_symbolic_link", "os.symlink(mine, 'link'); open('link', 'w')"},
        {"write_through_a_hard_link", "os.link(mine, 'link'); open('link', 'w')"},
        {"write_to_an_inherited_descriptor", "os.write(inherited, b'x')"},
        {"truncate", "os.truncate(mine, 0)"},
        {"truncate_on_opening_to_read", "os.open(mine, os.O_RDONLY | os.O_TRUNC)"},
        {"chmod", "os.chmod(mine, 0o400)"},
        {"chmod_what_is_open", "os.fchmod(os.open(mine, os.O_RDONLY), 0o400)"},
        {"chown", "os.chown(mine, os.getuid(), -1)"},
        {"set_times", "os.utime(mine, (0, 0))"},
        {"delete_in_a_child", "subprocess.run(['rm', mine], check=True)"},
        {"signal_another", "os.kill(other, signal.SIGTERM)"},
        {"signal_another_in_a_child", "subprocess.run(['sh', '-c', f'kill {other}'], check=True)"},
        {"have_the_kernel_signal_another", "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, other)"},
        {"limit_another", "resource.prlimit(other, resource.RLIMIT_NOFILE, (9, 9))"},
        {"leave_its_group", "subprocess.run(['true'], start_new_session=True)"},
        {"make_a_socket", "socket.socket()"},
        {"make_sockets_for_datagrams", "socket.socketpair(type=socket.SOCK_DGRAM)"}}),
    [](auto info) { return info.param.first; });

TEST_P(Confined, Cannot) {
    EXPECT_TRUE(Stage().attempt(GetParam().second, false).succeeded);
    const Stage stage;
    const std::string before = state_of(stage.work.path());
    EXPECT_THAT(stage.attempt(GetParam().second, true).output, HasSubstr("Error"));
    EXPECT_EQ(state_of(stage.work.path()), before);
}

TEST(Confinement, LeavesWhatASolutionNeeds) {
    const Finished finished = Stage().attempt(R"(
os.mkdir('folder'); open('folder/a', 'w').write(open(mine).read()); os.rename('folder/a', 'folder/b')
print(open('folder/b').read(), file=open('/dev/stdout', 'w'), flush=True)
os.remove('folder/b'); open(os.devnull, 'w').write('x'); subprocess.run(['true'], check=True)
signal.signal(signal.SIGUSR1, lambda *_: print('signal', flush=True)); signal.raise_signal(signal.SIGUSR1)
threading.Thread(target=print, args=['thread']).start())",
                                              true);
    EXPECT_EQ(finished.output, "precious\nsignal\nthread\n");
}

}  // namespace
