"""Our own random numbers, because Python's may change between versions and the corpus must not."""

MASK = (1 << 64) - 1


class Rng:
    """SplitMix64."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def next(self) -> int:
        self.state = (self.state + 0x9E3779B97F4A7C15) & MASK
        mixed = (self.state ^ self.state >> 30) * 0xBF58476D1CE4E5B9 & MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & MASK
        return mixed ^ mixed >> 31

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.next() % (high - low + 1)
