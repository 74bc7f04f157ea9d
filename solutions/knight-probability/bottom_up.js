// Idea:  follow the probability of standing on each square, one move at a time. What steps off the board
//        is dropped, so what is left after k moves is the answer.
// Time:  O(k n^2)
// Space: O(n^2), two layers
const MOVES = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

var knightProbability = function(n, k, row, column) {
    let current = new Float64Array(n * n);
    current[row * n + column] = 1;

    for (let move = 0; move < k; ++move) {
        const next = new Float64Array(n * n);
        for (let r = 0; r < n; ++r) {
            for (let c = 0; c < n; ++c) {
                if (current[r * n + c] === 0) continue;
                for (const step of MOVES) {
                    const nr = r + step[0];
                    const nc = c + step[1];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n) next[nr * n + nc] += current[r * n + c] / 8;
                }
            }
        }
        current = next;
    }

    return current.reduce((total, probability) => total + probability, 0);
};
