// Ctrl-C, Ctrl-Z and their kin, which must reach children that run in process groups of their own.
#pragma once

namespace knight {

// Call once, at start-up. A signal that ends the program first lets children and temporary files go.
void handle_signals();

// Ends the program by the signal that came, if one did.
void die_if_signalled();

}  // namespace knight
