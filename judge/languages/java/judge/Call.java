package judge;

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The driver's side of the protocol in docs/development/languages.md, and its reports of faults. */
final class Call {
    static final long DOUBLE = 0;
    static final long INTEGER = 1;
    static final long TEXT = 2;
    static final long CRASHED = 3;
    static final long GAVE_UP = 4;
    static final File TEXTS = new File("/proc/self/fd/5");

    final boolean isProgram;
    final Path build;
    final String task;
    String method;
    String types;
    boolean wantsInteger;
    int offer;
    int count;
    boolean showPrints;

    private final ByteBuffer record = ByteBuffer.allocate(4 * Long.BYTES).order(ByteOrder.nativeOrder());
    private OutputStream records;

    Call(String[] arguments) {
        isProgram = arguments[0].equals("program");
        build = Path.of(arguments[1]);
        task = arguments.length > 2 ? arguments[2] : "once";
        if (isProgram)
            System.setProperty("ONLINE_JUDGE", "true");
        if (arguments.length == 2)
            return;
        method = arguments[3];
        types = arguments[4];
        wantsInteger = arguments[5].equals("int");
        offer = Integer.parseInt(arguments[6]);
        count = Integer.parseInt(arguments[7]);
        showPrints = arguments[8].equals("1");
    }

    boolean isTrying() {
        return task.equals("try");
    }

    /** Variants get small cases, and an endless recursion among them should end at once. */
    long stackBytes() {
        return isTrying() ? 4L << 20 : 64L << 20;
    }

    ClassLoader freshLoader() {
        return new FreshLoader(build.resolve("classes"));
    }

    List<String> classNames() throws IOException {
        return Files.readAllLines(build.resolve("names"));
    }

    /** The file's classes, not yet initialised. */
    List<Class<?>> classes() throws IOException, ClassNotFoundException {
        return classes(classNames());
    }

    List<Class<?>> classes(List<String> names) throws ClassNotFoundException {
        ClassLoader loader = freshLoader();
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names) classes.add(loader.loadClass(name));
        return classes;
    }

    static LongBuffer inputs(String file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            return ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.nativeOrder()).asLongBuffer();
        }
    }

    void list(String rows) throws IOException {
        records = new FileOutputStream("/proc/self/fd/4", true);
        records.write((rows + ".\n").getBytes(StandardCharsets.UTF_8));
    }

    void send(long kind, long value, long startedAt) throws IOException {
        record.putLong(0, kind).putLong(8, value).putDouble(16, (System.nanoTime() - startedAt) / 1e9);
        records.write(record.array());
    }

    static String describe(Throwable thrown) {
        while (thrown.getCause() != null) thrown = thrown.getCause();
        String place = "";
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (place.isEmpty() && "Solution.java".equals(frame.getFileName())) // as Compiler called it
                place = "submitted_file.java:" + frame.getLineNumber();
        }
        return thrown + "\n" + place;
    }

    static void report(Throwable thrown) {
        stop(describe(thrown));
    }

    static void tell(String message) {
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8)
            .println("\n#fault " + message);
    }

    static void stop(String message) {
        tell(message);
        Runtime.getRuntime().halt(1);
    }
}
