"""Powers of a square matrix, modulo a number below 2^30."""

from operator import mul

Vector = list[int]
FIELD = 9  # bytes: enough for a sum of 4,096 products


class Powers:
    """A row is packed into one integer, so that Python scales and adds whole rows at once."""

    def __init__(self, matrix: list[Vector], modulus: int) -> None:
        self.modulus = modulus
        self.latest = matrix
        self.squares = [self.packed(matrix)]  # the powers 1, 2, 4, ...

    @staticmethod
    def packed(matrix: list[Vector]) -> list[int]:
        return [
            int.from_bytes(b"".join(x.to_bytes(FIELD, "little") for x in row), "little") for row in matrix
        ]

    def product(self, vector: Vector, rows: list[int]) -> Vector:
        fields = sum(map(mul, vector, rows)).to_bytes(FIELD * len(rows), "little")
        starts = range(0, len(fields), FIELD)
        return [int.from_bytes(fields[start : start + FIELD], "little") % self.modulus for start in starts]

    def row(self, index: int, exponent: int) -> Vector:
        """One row of one power."""
        while len(self.squares) < exponent.bit_length():
            self.latest = [self.product(row, self.squares[-1]) for row in self.latest]
            self.squares.append(self.packed(self.latest))
        vector = [int(i == index) for i in range(len(self.latest))]
        for bit, rows in enumerate(self.squares):
            if exponent >> bit & 1:
                vector = self.product(vector, rows)
        return vector
