// Idea:  run the recurrence backward, so that the table (the chance of surviving from each square) has the
//        board's symmetry and one quadrant is enough. Count rows y and columns x outward from the centre,
//        and keep a row's even and odd columns in separate vectors. The 8 moves are then
//            (rows y-1 and y+1, summed) at columns x-2 and x+2: the same half, shifted one lane each way
//            (rows y-2 and y+2, summed) at columns x-1 and x+1: the other half, as it is and shifted once
//        On an odd board mirroring keeps a square's colour, so each move needs only one half of each row.
// Time:  O(k n^2), 8 squares an instruction with AVX-512, 4 with AVX2, 2 otherwise
// Space: O(n^2), on the stack
#include <algorithm>
#include <utility>

// The helpers must become part of their caller to be compiled for its instruction set.
#define ALWAYS_INLINE __attribute__((always_inline)) inline

using Doubles2 = double __attribute__((vector_size(16)));
using Doubles4 = double __attribute__((vector_size(32)));
using Doubles8 = double __attribute__((vector_size(64)));

// Half a row takes Blocks vectors.
template <typename Vector, int Blocks, bool OddBoard>
class Quadrant {
    static constexpr int kWidth = sizeof(Vector) / sizeof(double);
    using Lanes = std::make_integer_sequence<int, kWidth>;
    enum Half { kEven, kOdd };
    struct Row {
        Vector half[2][Blocks];
    };
    struct Window {  // the rows that a knight reaches from one row
        const Row *before2, *before1, *after1, *after2;
    };
    static constexpr int kMaxRows = 13;
    static constexpr int kMargin = 2;  // rows of zeros past the edge

    // sum += {before[From], v[0], v[1], ...}
    template <int From, int... Lane>
    ALWAYS_INLINE static void addInner(Vector& sum, const Vector& before, const Vector& v,
                                       std::integer_sequence<int, Lane...>) {
        sum += Vector{(Lane == 0 ? before[From] : v[(Lane + kWidth - 1) % kWidth])...};
    }

    // sum += {v[1], v[2], ..., after[0]}
    template <int... Lane>
    ALWAYS_INLINE static void addOuter(Vector& sum, const Vector& v, const Vector& after,
                                       std::integer_sequence<int, Lane...>) {
        sum += Vector{(Lane == kWidth - 1 ? after[0] : v[(Lane + 1) % kWidth])...};
    }

    // One move for half H of one row. `weight` is 1/8 on the board and 0 past its edge.
    template <Half H>
    ALWAYS_INLINE static void step(const Window& from, const Row& weight, Row& to) {
        constexpr Half kOther = H == kEven ? kOdd : kEven;
        Vector near[Blocks], far[Blocks], inner[Blocks], outer[Blocks + 1];
#pragma GCC unroll 4
        for (int b = 0; b < Blocks; ++b) {
            near[b] = from.before1->half[H][b] + from.after1->half[H][b];
            far[b] = from.before2->half[kOther][b] + from.after2->half[kOther][b];
            inner[b] = H == kEven ? near[b] + far[b] : near[b];
            outer[b] = H == kEven ? near[b] : near[b] + far[b];
        }
        outer[Blocks] = Vector{};

#pragma GCC unroll 4
        for (int b = 0; b < Blocks; ++b) {
            Vector sum = far[b];
            addOuter(sum, outer[b], outer[b + 1], Lanes{});
            if (b > 0) {
                addInner<kWidth - 1>(sum, inner[b - 1], inner[b], Lanes{});
            } else if (OddBoard) {  // columns -1 and -2 mirror columns 1 and 2
                addInner<H == kEven ? 1 : 0>(sum, near[0], near[0], Lanes{});
                if (H == kEven) addInner<0>(sum, far[0], far[0], Lanes{});
            } else {  // columns -1 and -2 mirror columns 0 and 1, which lie in the other half
                Vector mirrored = from.before1->half[kOther][0] + from.after1->half[kOther][0];
                if (H == kEven) mirrored += from.before2->half[H][0] + from.after2->half[H][0];
                addInner<0>(sum, mirrored, inner[0], Lanes{});
            }
            to.half[H][b] = sum * weight.half[H][b];
        }
    }

    // One move for a whole layer. On an odd board, row 0 needs half First and the rows alternate from there.
    template <Half First>
    ALWAYS_INLINE static void move(int rows, const Row* from, const Row& weight, Row* to) {
        constexpr Half kSecond = First == kEven ? kOdd : kEven;
        Window window{from + (OddBoard ? 2 : 1), from + (OddBoard ? 1 : 0), from + 1, from + 2};  // mirrored
        for (int y = 0; y < rows; ++y) {
            if (!OddBoard || y % 2 == 0) step<First>(window, weight, to[y]);
            if (!OddBoard || y % 2 == 1) step<kSecond>(window, weight, to[y]);
            window = {window.before1, from + y, from + y + 2, from + y + 3};
        }
    }

public:
    ALWAYS_INLINE static double solve(int rows, int k, int y, int x) {
        Row onBoard{}, weight{};
        for (int c = 0; c < rows; ++c) {
            onBoard.half[c % 2][c / 2 / kWidth][c / 2 % kWidth] = 1.0;
            weight.half[c % 2][c / 2 / kWidth][c / 2 % kWidth] = 0.125;
        }
        Row layers[2][kMaxRows + kMargin];
        Row* from = layers[0];
        Row* to = layers[1];
        for (int r = 0; r < rows + kMargin; ++r) from[r] = to[r] = r < rows ? onBoard : Row{};

        for (int left = k - 1; left >= 0; --left) {
            // Every move changes colour: only squares that the knight can hold after `left` moves matter.
            if (OddBoard && (y + x + left) % 2 == 1) {
                move<kOdd>(rows, from, weight, to);
            } else {
                move<kEven>(rows, from, weight, to);
            }
            std::swap(from, to);
        }
        return from[y].half[x % 2][x / 2 / kWidth][x / 2 % kWidth];
    }
};

class Solution {
    // Uses as few vectors for half a row as the board allows.
    template <typename Vector, int Blocks = 1>
    ALWAYS_INLINE static double solve(int n, int k, int row, int column) {
        const int rows = (n + 1) / 2;
        constexpr int kColumns = 2 * Blocks * static_cast<int>(sizeof(Vector) / sizeof(double));
        if constexpr (kColumns < 13) {
            if (rows > kColumns) return solve<Vector, Blocks + 1>(n, k, row, column);
        }
        const int y = std::max(row, n - 1 - row) - n / 2;
        const int x = std::max(column, n - 1 - column) - n / 2;
        return n % 2 == 1 ? Quadrant<Vector, Blocks, true>::solve(rows, k, y, x)
                          : Quadrant<Vector, Blocks, false>::solve(rows, k, y, x);
    }

public:
    static double onAnyCpu(int n, int k, int row, int column) { return solve<Doubles2>(n, k, row, column); }

#if defined(__x86_64__)
    __attribute__((target("avx2"))) static double onAvx2(int n, int k, int row, int column) {
        return solve<Doubles4>(n, k, row, column);
    }

    __attribute__((target("avx512f"))) static double onAvx512(int n, int k, int row, int column) {
        return solve<Doubles8>(n, k, row, column);
    }
#endif

    double knightProbability(int n, int k, int row, int column) {
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx512f")) return onAvx512(n, k, row, column);
        if (__builtin_cpu_supports("avx2")) return onAvx2(n, k, row, column);
#endif
        return onAnyCpu(n, k, row, column);
    }
};
