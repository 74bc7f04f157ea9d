"""One module a problem. Each has answers(), every legal input's exact answer, and corpus(), a choice of them."""
