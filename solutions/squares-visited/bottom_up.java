// Idea:  by linearity of expectation, add up each square's chance of ever being visited. For one goal, follow
//        the knight and take out whatever arrives there, so that no second visit counts.
// Time:  O(k n^4)
// Space: O(n^2)
class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    public double expectedSquaresVisited(int n, int k, int row, int column) {
        int start = row * n + column;
        double expected = 0.0;
        for (int goal = 0; goal < n * n; ++goal)
            expected += goal == start ? 1.0 : chanceOfVisit(n, k, start, goal);
        return expected;
    }

    private static double chanceOfVisit(int n, int k, int start, int goal) {
        double[] current = new double[n * n];
        current[start] = 1.0;
        double arrived = 0.0;
        for (int move = 0; move < k; ++move) {
            double[] next = new double[n * n];
            for (int square = 0; square < n * n; ++square) {
                if (current[square] == 0.0)
                    continue;
                for (int[] step : MOVES) {
                    int r = square / n + step[0];
                    int c = square % n + step[1];
                    if (r >= 0 && r < n && c >= 0 && c < n)
                        next[r * n + c] += current[square] / 8.0;
                }
            }
            arrived += next[goal];
            next[goal] = 0.0;
            current = next;
        }
        return arrived;
    }
}
