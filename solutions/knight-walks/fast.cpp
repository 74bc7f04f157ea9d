// Idea:  the counts for k, k-2, k-4, ... moves obey a linear recurrence, of order at most 49 on an odd board
//        and 78 on an even one. Count the first terms on the folded board, find the recurrence from them
//        (Berlekamp-Massey), and jump to the term that is wanted by halving its index (Bostan-Mori).
// Time:  O(s^2 log k) for s = about n^2 / 8 folded squares
// Space: O(n^2), for s terms
#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

class Solution {
    using Number = std::uint64_t;
    using Series = std::vector<Number>;  // residues: the coefficients of 1, x, x^2, ...
    static constexpr Number kModulus = 1'000'000'007;
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    static int length(const Series& series) { return static_cast<int>(series.size()); }

    // Mirrors a square into the triangle c <= r of the top left quadrant, which is numbered row by row.
    static int fold(int n, int r, int c) {
        r = std::min(r, n - 1 - r);
        c = std::min(c, n - 1 - c);
        if (c > r) std::swap(r, c);
        return r * (r + 1) / 2 + c;
    }

    // The counts for k % 2, k % 2 + 2, ... moves: up to k, or as many as settle the recurrence.
    static Series firstTerms(int n, long long k, int row, int column) {
        const int half = (n + 1) / 2;
        const int size = half * (half + 1) / 2;
        std::vector<std::array<int, 8>> targets(size);  // `size` stands for off the board
        int order = 0;
        for (int r = 0; r < half; ++r) {
            for (int c = 0; c <= r; ++c) {
                for (int i = 0; i < 8; ++i) {
                    const int nr = r + kMoves[i][0];
                    const int nc = c + kMoves[i][1];
                    const bool stays = nr >= 0 && nr < n && nc >= 0 && nc < n;
                    targets[fold(n, r, c)][i] = stays ? fold(n, nr, nc) : size;
                }
                // Two moves keep a square's colour, and on an odd board so does folding.
                if (n % 2 == 0 || (r + c) % 2 == (row + column) % 2) ++order;
            }
        }

        Series terms, walks(size + 1, 1), next(size + 1, 0);
        walks[size] = 0;
        for (int moves = 0; moves <= k && length(terms) < 2 * order; ++moves) {
            if (moves % 2 == k % 2) terms.push_back(walks[fold(n, row, column)] % kModulus);
            for (int square = 0; square < size; ++square) {
                Number sum = 0;
#pragma GCC unroll 8
                for (const int target : targets[square]) sum += walks[target];
                next[square] = sum;
            }
            std::swap(walks, next);
            if (moves % 11 == 0) {  // a move adds 3 bits to the 30 of a residue
                for (Number& count : walks) count %= kModulus;
            }
        }
        return terms;
    }

    // The coefficient of x^degree in a * b.
    static Number coefficient(const Series& a, const Series& b, int degree) {
        const int end = std::min(length(a), degree + 1);
        Number sum = 0;
        for (int i = std::max(0, degree + 1 - length(b)); i < end; sum %= kModulus) {
            // 18 products of residues fit in 64 bits.
            for (const int stop = std::min(end, i + 18); i < stop; ++i) sum += a[i] * b[degree - i];
        }
        return sum;
    }

    // Berlekamp-Massey: the shortest q for which q * terms has only zeros from x^(length(q) - 1) on.
    // Scaling q in place of dividing the correction saves the inverses.
    static Series denominator(const Series& terms) {
        Series q{1}, earlier{1};
        Number earlierError = 1;
        for (int i = 0, shift = 1; i < length(terms); ++i, ++shift) {
            const Number error = coefficient(q, terms, i);
            if (error == 0) continue;
            Series mended(std::max(length(q), length(earlier) + shift), 0);
            for (int j = 0; j < length(q); ++j) mended[j] = q[j] * earlierError;
            for (int j = 0; j < length(earlier); ++j) mended[j + shift] += earlier[j] * (kModulus - error);
            for (Number& value : mended) value %= kModulus;
            if (length(mended) > length(q)) {
                earlier = std::move(q);
                earlierError = error;
                shift = 0;
            }
            q = std::move(mended);
        }
        return q;
    }

    static Number inverse(Number value) {
        Number result = 1;
        for (Number exponent = kModulus - 2; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result = result * value % kModulus;
            value = value * value % kModulus;
        }
        return result;
    }

    // Bostan-Mori: the coefficient of x^index in p / q. Times q(-x) above and below, the denominator has only
    // even powers, so only the numerator's powers of the index's parity matter, and all powers can be halved.
    static Number termAt(Series p, Series q, long long index) {
        Series mirrored = q, nextP = p, nextQ = q;
        for (; index > 0; index /= 2) {
            const int parity = static_cast<int>(index % 2);
            for (int i = 0; i < length(q); ++i) mirrored[i] = i % 2 == 0 ? q[i] : kModulus - q[i];
            for (int i = 0; i < length(p); ++i) nextP[i] = coefficient(p, mirrored, 2 * i + parity);
            for (int i = 0; i < length(q); ++i) nextQ[i] = coefficient(q, mirrored, 2 * i);
            std::swap(p, nextP);
            std::swap(q, nextQ);
        }
        return p[0] * inverse(q[0]) % kModulus;
    }

public:
    int knightWalks(int n, long long k, int row, int column) {
        const Series terms = firstTerms(n, k, row, column);
        if (k / 2 < length(terms)) return static_cast<int>(terms[k / 2]);
        const Series q = denominator(terms);
        Series p(q.size());
        for (int i = 0; i < length(p); ++i) p[i] = coefficient(q, terms, i);
        return static_cast<int>(termAt(p, q, k / 2));
    }
};
