// Idea:  meet in the middle. One table holds the chance of standing on each square after half of the moves,
//        another the chance of surviving the other half from there, and their products add up to the answer.
//        Both obey one recurrence, so they share vectors, and with the start mirrored one quadrant is enough.
//        Count rows y and columns x outward from the centre, and keep a row's even and odd columns in
//        separate vectors. The 8 moves are then
//            (rows y-1 and y+1, summed) at columns x-2 and x+2: the same half, shifted one square each way
//            (rows y-2 and y+2, summed) at columns x-1 and x+1: the other half, as it is and shifted once
//        On an odd board mirroring keeps a square's colour, so each move needs only one half of each row.
//        The two tables travel in neighbouring lanes, which halves the chain of moves that wait for each
//        other, and up to n=16 half a row is one AVX-512 register. One multiplication both divides by 8 and
//        clears the lanes past the edge. Nothing is subtracted, so the relative error stays tiny however
//        small the answer is. One template serves vectors of 8, 4 and 2 doubles, and the CPU picks at run
//        time.
// Time:  O(k n^2), 8 values an instruction with AVX-512, 4 with AVX2, 2 otherwise
// Space: O(n^2), on the stack
#include <algorithm>
#include <utility>

// The helpers must become part of their caller to be compiled for its instruction set.
#define ALWAYS_INLINE __attribute__((always_inline)) inline

using Doubles2 = double __attribute__((vector_size(16)));
using Doubles4 = double __attribute__((vector_size(32)));
using Doubles8 = double __attribute__((vector_size(64)));

template <typename Vector>
class Quadrant {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    static constexpr int kWidth = sizeof(Vector) / sizeof(double);
    static constexpr int kMaxRows = 13;
    static constexpr int kMaxBlocks = (kMaxRows + kWidth - 1) / kWidth;  // vectors in half a row
    static constexpr int kMargin = 2;                                    // rows of zeros past the edge
    using Lanes = std::make_integer_sequence<int, kWidth>;
    enum Half { kEven, kOdd };
    struct Row {  // a square takes two neighbouring lanes: standing, then surviving
        Vector half[2][kMaxBlocks];

        ALWAYS_INLINE void add(int x, double standing, double surviving) {
            half[x % 2][x / kWidth][x % kWidth / 2 * 2] += standing;
            half[x % 2][x / kWidth][x % kWidth / 2 * 2 + 1] += surviving;
        }
    };
    struct Window {  // the rows that a knight reaches from one row
        const Row *before2, *before1, *after1, *after2;
    };

    // sum += {before[From], before[From + 1], v[0], v[1], ...}
    template <int From, int... Lane>
    ALWAYS_INLINE static void addInner(Vector& sum, const Vector& before, const Vector& v,
                                       std::integer_sequence<int, Lane...>) {
        sum += Vector{(Lane < 2 ? before[From + Lane % 2] : v[(Lane + kWidth - 2) % kWidth])...};
    }

    // sum += {v[By], v[By + 1], ..., after[0], ...}
    template <int By, int... Lane>
    ALWAYS_INLINE static void addOuter(Vector& sum, const Vector& v, const Vector& after,
                                       std::integer_sequence<int, Lane...>) {
        sum += Vector{(Lane + By < kWidth ? v : after)[(Lane + By) % kWidth]...};
    }

    // One move for half H of one row. `weight` is 1/8 on the board and 0 past its edge.
    template <int Blocks, bool OddBoard, Half H>
    ALWAYS_INLINE static void step(const Window& from, const Row& weight, Row& to) {
        constexpr Half kOther = H == kEven ? kOdd : kEven;
        Vector near[Blocks + 1], far[Blocks], inner[Blocks], outer[Blocks + 1];
#pragma GCC unroll 7
        for (int b = 0; b < Blocks; ++b) {
            near[b] = from.before1->half[H][b] + from.after1->half[H][b];
            far[b] = from.before2->half[kOther][b] + from.after2->half[kOther][b];
            inner[b] = H == kEven ? near[b] + far[b] : near[b];
            outer[b] = H == kEven ? near[b] : near[b] + far[b];
        }
        near[Blocks] = outer[Blocks] = Vector{};

#pragma GCC unroll 7
        for (int b = 0; b < Blocks; ++b) {
            Vector sum = far[b];
            addOuter<2>(sum, outer[b], outer[b + 1], Lanes{});
            if (b > 0) {
                addInner<kWidth - 2>(sum, inner[b - 1], inner[b], Lanes{});
            } else if (OddBoard) {                           // columns -1 and -2 mirror columns 1 and 2
                constexpr int kMirror = H == kEven ? 2 : 0;  // the lane of column 2 or 1
                addInner<kMirror % kWidth>(sum, near[kMirror / kWidth], near[0], Lanes{});
                if (H == kEven) addInner<0>(sum, far[0], far[0], Lanes{});
            } else {  // columns -1 and -2 mirror columns 0 and 1, which lie in the other half
                Vector mirrored = from.before1->half[kOther][0] + from.after1->half[kOther][0];
                if (H == kEven) mirrored += from.before2->half[H][0] + from.after2->half[H][0];
                addInner<0>(sum, mirrored, inner[0], Lanes{});
            }
            to.half[H][b] = sum * weight.half[H][b];
        }
    }

    // One move for a whole layer, with as few vectors for half a row as the board allows.
    // An odd board needs only the squares whose y + x has the parity of `colour`.
    template <bool OddBoard, int Blocks = 1>
    ALWAYS_INLINE static void move(int rows, int colour, const Row* from, const Row& weight,
                                   Row* __restrict to) {
        if constexpr (Blocks < kMaxBlocks) {
            if (rows > Blocks * kWidth) return move<OddBoard, Blocks + 1>(rows, colour, from, weight, to);
        }
        Window window{from + (OddBoard ? 2 : 1), from + (OddBoard ? 1 : 0), from + 1, from + 2};  // mirrored
        for (int y = 0; y < rows; ++y) {
            if (!OddBoard || (y + colour) % 2 == 0) step<Blocks, OddBoard, kEven>(window, weight, to[y]);
            if (!OddBoard || (y + colour) % 2 != 0) step<Blocks, OddBoard, kOdd>(window, weight, to[y]);
            window = {window.before1, from + y, from + y + 2, from + y + 3};
        }
    }

    // How many lines of the board a line of the quadrant stands for.
    static double copies(int n, int line) { return n % 2 == 1 && line == 0 ? 1.0 : 2.0; }

    // Shares `chance` among a square and its mirror images, unless it is off the board.
    ALWAYS_INLINE static void place(Row* layer, int n, int row, int column, double chance) {
        const int y = std::max(row, n - 1 - row) - n / 2;
        const int x = std::max(column, n - 1 - column) - n / 2;
        if (std::max(y, x) < (n + 1) / 2) layer[y].add(x, chance / (copies(n, y) * copies(n, x)), 0.0);
    }

    // Standing times surviving, over the whole board.
    ALWAYS_INLINE static double meet(const Row* layer, int n) {
        const int rows = (n + 1) / 2;
        double total = 0.0;
        for (int b = 0; b * kWidth < rows; ++b) {
            for (const Half h : {kEven, kOdd}) {
                Vector sum{};
                for (int y = 0; y < rows; ++y) {
                    const Vector& squares = layer[y].half[h][b];
                    Vector surviving{};
                    addOuter<1>(surviving, squares, squares, Lanes{});
                    sum += copies(n, y) * squares * surviving;
                }
                for (int lane = 0; lane < kWidth; lane += 2)
                    total += copies(n, b * kWidth + lane + h) * sum[lane];
            }
        }
        return total;
    }

public:
    ALWAYS_INLINE static double solve(int n, int k, int row, int column) {
        const int rows = (n + 1) / 2;
        Row onBoard{}, weight{};
        for (int x = 0; x < rows; ++x) {
            onBoard.add(x, 0.0, 1.0);
            weight.add(x, 0.125, 0.125);
        }
        Row layers[2][kMaxRows + kMargin];
        Row* from = layers[0];
        Row* to = layers[1];
        for (int y = 0; y < rows + kMargin; ++y) from[y] = to[y] = y < rows ? onBoard : Row{};

        if (k % 2 == 0) {
            place(from, n, row, column, 1.0);
        } else {  // make one move first, so that the rest splits evenly
            for (const auto& [dr, dc] : kMoves) place(from, n, row + dr, column + dc, 0.125);
        }
        for (int moves = k % 2 + 1; moves <= k - k / 2; ++moves) {
            if (n % 2 == 1) {
                move<true>(rows, row + column + moves, from, weight, to);
            } else {
                move<false>(rows, 0, from, weight, to);
            }
            std::swap(from, to);
        }
        return meet(from, n);
    }
};

class Solution {
public:
    static double onAnyCpu(int n, int k, int row, int column) {
        return Quadrant<Doubles2>::solve(n, k, row, column);
    }

#if defined(__x86_64__)
    __attribute__((target("avx2"))) static double onAvx2(int n, int k, int row, int column) {
        return Quadrant<Doubles4>::solve(n, k, row, column);
    }

    __attribute__((target("avx512f"))) static double onAvx512(int n, int k, int row, int column) {
        return Quadrant<Doubles8>::solve(n, k, row, column);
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
