// Idea:  one move multiplies the table of counts by a fixed matrix, so k moves take log k squarings. Squares
//        that a symmetry of the board maps to each other have equal counts, and share one row: 91, not 625.
// Time:  O(s^3 log k) for s = about n^2 / 8 rows
// Space: O(n^4), for s^2 entries
class Solution {
    private static final long MODULUS = 1_000_000_007L;
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    public int knightWalks(int n, long k, int row, int column) {
        long[][] power = oneMove(n);
        long[][] walks = new long[power.length][1]; // one column
        for (long[] line : walks) line[0] = 1; // from each square there is one walk of no moves
        for (; k > 0; k /= 2) {
            if (k % 2 == 1)
                walks = multiply(power, walks);
            power = multiply(power, power);
        }
        return (int) walks[fold(n, row, column)][0];
    }

    // Mirrors a square into the triangle c <= r of the top left quadrant, which is numbered row by row.
    private static int fold(int n, int row, int column) {
        int fromTop = Math.min(row, n - 1 - row);
        int fromLeft = Math.min(column, n - 1 - column);
        int r = Math.max(fromTop, fromLeft);
        int c = Math.min(fromTop, fromLeft);
        return r * (r + 1) / 2 + c;
    }

    private static long[][] oneMove(int n) {
        int half = (n + 1) / 2;
        int size = half * (half + 1) / 2;
        long[][] ways = new long[size][size];
        for (int r = 0; r < half; ++r) {
            for (int c = 0; c <= r; ++c) {
                for (int[] step : MOVES) {
                    int nr = r + step[0];
                    int nc = c + step[1];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n)
                        ++ways[fold(n, r, c)][fold(n, nr, nc)];
                }
            }
        }
        return ways;
    }

    private static long[][] multiply(long[][] a, long[][] b) {
        long[][] product = new long[a.length][b[0].length];
        for (int i = 0; i < a.length; ++i) {
            for (int via = 0; via < b.length; ++via) {
                for (int j = 0; j < b[0].length; ++j)
                    product[i][j] = (product[i][j] + a[i][via] * b[via][j]) % MODULUS;
            }
        }
        return product;
    }
}
