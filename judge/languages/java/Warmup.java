// Compiled and run once by prepare.sh. It uses what solutions commonly use, so that the classes behind
// those features get into the archives.
class Warmup {
    private static final int[][] STEPS = {{1, 2}, {-2, 1}};
    private final Map<String, Double> seen = new HashMap<>();

    public double warm(int size) {
        double[][] table = new double[size + 3][size + 3];
        for (double[] line : table) Arrays.fill(line, 1.0);
        List<Pair<Integer, Integer>> pairs = new ArrayList<>();
        for (var step : STEPS) {
            if (step[0] >= 0 && step[1] < table.length)
                pairs.add(new Pair<>(step[0], step[1]));
        }
        while (size < 2) table[size][size++] /= Math.pow(8, pairs.size());
        return seen.computeIfAbsent(
            size + "," + size, key -> Arrays.stream(table).flatMapToDouble(Arrays::stream).sum());
    }
}
