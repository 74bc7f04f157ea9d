// Idea:  the knight's recurrence with another list of moves. After m rounds, survive[r][c] is the chance of
//        lasting m moves from (r, c).
// Time:  O(k n^2 moves)
// Space: O(n^2)
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    private static final int KING = 0, BISHOP = 1, ROOK = 2;

    public double pieceProbability(int piece, int n, int k, int row, int column) {
        List<int[]> moves = movesOf(piece);
        double[][] survive = new double[n][n];
        for (double[] line : survive) Arrays.fill(line, 1.0);
        for (int move = 0; move < k; ++move) {
            double[][] next = new double[n][n];
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    for (int[] step : moves) {
                        int nr = r + step[0];
                        int nc = c + step[1];
                        if (nr >= 0 && nr < n && nc >= 0 && nc < n)
                            next[r][c] += survive[nr][nc] / moves.size();
                    }
                }
            }
            survive = next;
        }
        return survive[row][column];
    }

    private static List<int[]> movesOf(int piece) {
        List<int[]> moves = new ArrayList<>();
        int reach = piece == KING ? 1 : 7;
        for (int dr = -1; dr <= 1; ++dr) {
            for (int dc = -1; dc <= 1; ++dc) {
                boolean diagonal = dr != 0 && dc != 0;
                if ((dr == 0 && dc == 0) || piece == (diagonal ? ROOK : BISHOP))
                    continue;
                for (int distance = 1; distance <= reach; ++distance)
                    moves.add(new int[] {dr * distance, dc * distance});
            }
        }
        return moves;
    }
}
