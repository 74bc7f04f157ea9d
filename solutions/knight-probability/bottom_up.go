// Idea:  follow the probability of standing on each square, one move at a time. What steps off the board
//        is dropped, so what is left after k moves is the answer.
// Time:  O(k n^2)
// Space: O(n^2), two layers

var moves = [8][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

func knightProbability(n int, k int, row int, column int) float64 {
	current := make([]float64, n*n)
	current[row*n+column] = 1

	for move := 0; move < k; move++ {
		next := make([]float64, n*n)
		for r := 0; r < n; r++ {
			for c := 0; c < n; c++ {
				if current[r*n+c] == 0 {
					continue
				}
				for _, step := range moves {
					nr, nc := r+step[0], c+step[1]
					if nr >= 0 && nr < n && nc >= 0 && nc < n {
						next[nr*n+nc] += current[r*n+c] / 8
					}
				}
			}
		}
		current = next
	}

	total := 0.0
	for _, probability := range current {
		total += probability
	}
	return total
}
