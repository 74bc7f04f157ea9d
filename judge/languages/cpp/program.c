// Starts a whole C or C++ program, in the place of driver.c.
#include "protocol.h"

const int judge_is_program = 1;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names
int __real_main(int argc, char** argv, char** environment);

// The program sees none of the protocol's arguments.
int __wrap_main(int argc, char** argv, char** environment) {
    argv[argc > 0] = NULL;
    return __real_main(1, argv, environment);
}
// NOLINTEND(bugprone-reserved-identifier)
