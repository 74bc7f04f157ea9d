# Idea:  the counts obey a linear recurrence, whose order is at most the number of folded squares. Count twice
#        that many terms move by move, find the recurrence from them (Berlekamp-Massey), and jump to term k by
#        halving its index (Bostan-Mori).
# Time:  O(s^2 log k) for s = about n^2 / 8 folded squares
# Space: O(n^2), for s terms
MODULUS = 1_000_000_007
MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))

Series = list[int]  # the coefficients of 1, x, x^2, ...


def fold(n: int, r: int, c: int) -> tuple[int, int]:
    r, c = min(r, n - 1 - r), min(c, n - 1 - c)
    return max(r, c), min(r, c)


def first_terms(n: int, k: int, row: int, column: int) -> Series:
    """The counts for 0, 1, 2, ... moves: up to k, or as many as settle the recurrence."""
    targets = {
        (r, c): [fold(n, r + dr, c + dc) for dr, dc in MOVES if 0 <= r + dr < n and 0 <= c + dc < n]
        for r in range((n + 1) // 2)
        for c in range(r + 1)
    }
    walks = dict.fromkeys(targets, 1)
    terms = []
    for _ in range(min(k + 1, 2 * len(targets))):
        terms.append(walks[fold(n, row, column)])
        walks = {square: sum(walks[target] for target in targets[square]) % MODULUS for square in targets}
    return terms


def coefficient(a: Series, b: Series, degree: int) -> int:
    """That of x^degree in a * b."""
    powers = range(max(0, degree + 1 - len(b)), min(len(a), degree + 1))
    return sum(a[i] * b[degree - i] for i in powers) % MODULUS


def denominator(terms: Series) -> Series:
    """Berlekamp-Massey: the shortest q for which q * terms has only zeros from x^(len(q) - 1) on."""
    q = [1]
    mend = [1]  # an earlier q, shifted and scaled so that its error at the current term is 1
    for i in range(len(terms)):
        mend = [0, *mend]
        error = coefficient(q, terms, i)
        if error == 0:
            continue
        mended = q + [0] * (len(mend) - len(q))
        for j, value in enumerate(mend):
            mended[j] = (mended[j] - error * value) % MODULUS
        if len(mended) > len(q):
            inverse = pow(error, -1, MODULUS)
            mend = [value * inverse % MODULUS for value in q]
        q = mended
    return q


def term_at(p: Series, q: Series, index: int) -> int:
    """Bostan-Mori: the coefficient of x^index in p / q, where q[0] is 1. Times q(-x) above and below, the
    denominator has only even powers, so only the numerator's powers of the index's parity matter."""
    while index > 0:
        mirrored = [-value if i % 2 else value for i, value in enumerate(q)]
        p = [coefficient(p, mirrored, 2 * i + index % 2) for i in range(len(p))]
        q = [coefficient(q, mirrored, 2 * i) for i in range(len(q))]
        index //= 2
    return p[0]


class Solution:
    def knightWalks(self, n: int, k: int, row: int, column: int) -> int:
        terms = first_terms(n, k, row, column)
        if k < len(terms):
            return terms[k]
        q = denominator(terms)
        p = [coefficient(q, terms, i) for i in range(len(q))]
        return term_at(p, q, k)
