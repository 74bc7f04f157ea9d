// Ctrl-C and its kin, put off until children and temporary files are gone.
#pragma once

namespace judge {

struct Interrupted {};

// Call once, at start-up.
void handle_interrupts();

// While any exists, a signal is only noted. Whoever holds one must call throw_if_interrupted() often.
struct NeedsCleanup {
    NeedsCleanup();
    NeedsCleanup(const NeedsCleanup&) = delete;
    NeedsCleanup& operator=(const NeedsCleanup&) = delete;
    ~NeedsCleanup();  // the last one to go ends the program by the signal that was noted
};

void throw_if_interrupted();

}  // namespace judge
