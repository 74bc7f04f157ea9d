"""One module a problem: answers() solves every legal input exactly, and corpus() chooses among them."""
