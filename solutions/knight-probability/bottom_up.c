// Idea:  follow the probability of standing on each square, one move at a time. What steps off the board
//        is dropped, so what is left after k moves is the answer.
// Time:  O(k n^2)
// Space: O(n^2), two layers
#include <string.h>

static const int kMoves[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

double knightProbability(int n, int k, int row, int column) {
    double current[n][n];
    double next[n][n];
    memset(current, 0, sizeof current);
    current[row][column] = 1.0;

    for (int move = 0; move < k; ++move) {
        memset(next, 0, sizeof next);
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (current[r][c] == 0.0) continue;
                for (int i = 0; i < 8; ++i) {
                    const int nr = r + kMoves[i][0];
                    const int nc = c + kMoves[i][1];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n) next[nr][nc] += current[r][c] / 8.0;
                }
            }
        }
        memcpy(current, next, sizeof current);
    }

    double total = 0.0;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) total += current[r][c];
    }
    return total;
}
