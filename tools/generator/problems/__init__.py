"""One module a problem: answers() solves inputs exactly, all the legal ones where they can be listed, and
corpus() chooses among them."""
