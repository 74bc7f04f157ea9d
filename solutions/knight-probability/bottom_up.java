// Idea:  follow the probability of standing on each square, one move at a time. What steps off the board
//        is dropped, so what is left after k moves is the answer.
// Time:  O(k n^2)
// Space: O(n^2), two layers
class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    public double knightProbability(int n, int k, int row, int column) {
        double[][] current = new double[n][n];
        current[row][column] = 1.0;

        for (int move = 0; move < k; ++move) {
            double[][] next = new double[n][n];
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    if (current[r][c] == 0.0)
                        continue;
                    for (int[] step : MOVES) {
                        int nr = r + step[0];
                        int nc = c + step[1];
                        if (nr >= 0 && nr < n && nc >= 0 && nc < n)
                            next[nr][nc] += current[r][c] / 8.0;
                    }
                }
            }
            current = next;
        }

        double total = 0.0;
        for (double[] line : current) {
            for (double probability : line) total += probability;
        }
        return total;
    }
}
