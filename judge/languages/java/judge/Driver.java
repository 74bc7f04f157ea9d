package judge;

import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Answers cases with a Java solution. docs/extending.md has the protocol. */
public final class Driver implements Runnable {
    private static final long STACK_BYTES = 64L << 20;

    private final OutputStream console = new FileOutputStream(FileDescriptor.out);
    private final String[] arguments;

    private Driver(String[] arguments) {
        this.arguments = arguments;
    }

    public static void main(String[] arguments) {
        new Thread(null, new Driver(arguments), "solution", STACK_BYTES).start();
    }

    @Override
    public void run() {
        try {
            answerCases(Path.of(arguments[0]), arguments[1], number(2), number(3), number(4), number(5),
                number(6) == 1);
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            stop(thrown + "\n" + place(thrown));
        }
        // The solution's threads and shutdown hooks have no say in a verdict. Archives need a proper exit.
        if (!Boolean.getBoolean("judge.recording"))
            Runtime.getRuntime().halt(0);
    }

    private int number(int index) {
        return Integer.parseInt(arguments[index]);
    }

    private void answerCases(Path build, String name, int arity, int chosen, int first, int count,
        boolean showPrints) throws Exception {
        System.setOut(new PrintStream(showPrints ? console : new BufferedOutputStream(console, 1 << 16)));
        System.setErr(System.out);
        ClassLoader loader = new URLClassLoader(new URL[] {build.resolve("classes").toUri().toURL()});
        List<Class<?>> classes = new ArrayList<>();
        for (String listed : Files.readAllLines(build.resolve("names")))
            classes.add(loader.loadClass(listed));
        List<Finder.Found> solutions = Finder.solutions(classes, name, arity);

        List<String> names = new ArrayList<>();
        for (Finder.Found found : solutions) names.add(found.label(solutions));
        Class<?> owner = solutions.isEmpty() ? null : solutions.get(chosen).owner;
        if (owner != null)
            Class.forName(owner.getName(), true, loader);
        if (showPrints)
            console.write(0x1e);
        OutputStream answers = new FileOutputStream("/proc/self/fd/4", true);
        answers.write((String.join("\t", names) + "\n").getBytes(StandardCharsets.UTF_8));
        if (owner == null)
            return;

        Method method = solutions.get(chosen).method;
        method.setAccessible(true);
        ByteBuffer inputs = readInputs((long) first * arity * Integer.BYTES, count * arity * Integer.BYTES);
        ByteBuffer record = ByteBuffer.allocate(2 * Double.BYTES).order(ByteOrder.nativeOrder());
        Object[] input = new Object[arity];
        for (int i = 0; i < count; ++i) {
            for (int j = 0; j < arity; ++j) input[j] = inputs.getInt();
            long start = System.nanoTime();
            Object target = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
            Object answer = method.invoke(target, input);
            if (!(answer instanceof Number))
                stop("returned " + answer + ", not a number");
            record.putDouble(0, ((Number) answer).doubleValue());
            answers.write(record.putDouble(Double.BYTES, (System.nanoTime() - start) / 1e9).array());
        }
    }

    private static ByteBuffer readInputs(long offset, int size) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile("/proc/self/fd/3", "r")) {
            byte[] bytes = new byte[size];
            file.seek(offset);
            file.readFully(bytes);
            return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        }
    }

    /** An inner class needs an object of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        if (type.isEnum())
            return type.getEnumConstants()[0];
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    /** The innermost line of the user's file, which Compiler called Solution.java. */
    private static String place(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName()))
                return "submitted_file.java:" + frame.getLineNumber();
        }
        return "";
    }

    private void stop(String message) {
        new PrintStream(console, true, StandardCharsets.UTF_8).println("\n#fault " + message);
        Runtime.getRuntime().halt(1);
    }
}
