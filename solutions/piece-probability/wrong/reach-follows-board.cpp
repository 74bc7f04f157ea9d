// Wrong on purpose: a slide goes up to n - 1 squares, not up to 7.
// Expected: WA reach-follows-board
#include <utility>
#include <vector>

class Solution {
    enum Piece { kKing, kBishop, kRook, kQueen };

    static std::vector<std::pair<int, int>> movesOf(int piece, int n) {
        std::vector<std::pair<int, int>> moves;
        const int reach = piece == kKing || n == 1 ? 1 : n - 1;
        for (int dr = -1; dr <= 1; ++dr) {
            for (int dc = -1; dc <= 1; ++dc) {
                const bool diagonal = dr != 0 && dc != 0;
                if ((dr == 0 && dc == 0) || piece == (diagonal ? kRook : kBishop)) continue;
                for (int distance = 1; distance <= reach; ++distance)
                    moves.emplace_back(dr * distance, dc * distance);
            }
        }
        return moves;
    }

public:
    double pieceProbability(int piece, int n, int k, int row, int column) {
        const auto moves = movesOf(piece, n);
        std::vector<std::vector<double>> survive(n, std::vector<double>(n, 1.0));
        auto next = survive;
        for (int move = 0; move < k; ++move) {
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    double sum = 0.0;
                    for (const auto& [dr, dc] : moves) {
                        if (r + dr >= 0 && r + dr < n && c + dc >= 0 && c + dc < n)
                            sum += survive[r + dr][c + dc];
                    }
                    next[r][c] = sum / static_cast<double>(moves.size());
                }
            }
            std::swap(survive, next);
        }
        return survive[row][column];
    }
};
