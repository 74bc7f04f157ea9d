package judge;

import java.io.*;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;

/** Runs many variants of a Java file on a few cases, each freshly loaded. docs/why.md has the protocol. */
public final class Screen implements Runnable {
    private static final long STACK_BYTES = 4L << 20;
    private static final double TICKS_A_SECOND = 1e7;

    public static int variant;
    private static long ticksLeft;

    /** Unwinds a variant that is out of time, or that asked to exit. */
    private static final class Stop extends Error {
        Stop() {
            super(null, null, false, false);
        }
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            this.classes = classes;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null)
                return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    private final String owner;
    private final String name;
    private final Call call;
    private final String[] task;
    private long firstCaseTicks = -1;
    private long usualTicks = 1_000_000; // a file may fill a table of the largest size for every case
    private final Map<String, Map<String, byte[]>> copies = new HashMap<>(); // "" is the switched text

    private Screen(String[] arguments) {
        owner = arguments[0];
        name = arguments[1];
        call = new Call(Arrays.copyOfRange(arguments, 2, arguments.length));
        task = call.task.split(" ");
    }

    public static void main(String[] arguments) {
        new Thread(null, new Screen(arguments), "screen", STACK_BYTES).start();
    }

    /** In every loop and function of a variant. Steps stand in for time, since no thread can be stopped. */
    public static boolean tick() {
        if (--ticksLeft < 0)
            throw new Stop();
        return true;
    }

    public static void exit(int status) {
        throw new Stop();
    }

    @Override
    public void run() {
        try (OutputStream texts = new FileOutputStream(Call.TEXTS, true)) {
            readClasses(call.build.resolve("classes").toFile(), "");
            LongBuffer numbers = Call.inputs("/proc/self/fd/3");
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
            call.list("");
            answers(copies.get(""));
            firstCaseTicks = Math.max(firstCaseTicks, 0);
            usualTicks = 5 * firstCaseTicks;
            for (int i = 0; i < call.count; ++i) {
                long start = cpuNanos();
                variant = (int) numbers.get(i * call.types.length());
                texts.write(answers(copies.getOrDefault("copy" + variant, copies.get(""))).getBytes());
                call.send(Call.TEXT, Call.TEXTS.length(), System.nanoTime() - (cpuNanos() - start));
            }
        } catch (IOException error) {
            Call.report(error);
        }
        Runtime.getRuntime().halt(0);
    }

    /** The first field of schedstat is the time that this thread has run. */
    private static long cpuNanos() {
        try (InputStream in = new FileInputStream("/proc/thread-self/schedstat")) {
            return Long.parseLong(new String(in.readNBytes(64)).split(" ")[0]);
        } catch (IOException absent) {
            return System.nanoTime();
        }
    }

    private void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) {
                readClasses(file, prefix + file.getName() + ".");
                continue;
            }
            String copy = prefix.matches("copy\\d+\\.") ? prefix.substring(0, prefix.length() - 1) : "";
            copies.putIfAbsent(copy, new TreeMap<>());
            copies.get(copy).put(
                prefix + file.getName().replace(".class", ""), Files.readAllBytes(file.toPath()));
        }
    }

    private String answers(Map<String, byte[]> classes) {
        StringBuilder answers = new StringBuilder();
        Loader loader = new Loader(classes);
        int arity = call.types.length();
        for (int at = 3, misses = 0; at < task.length && misses < Integer.parseInt(task[2]);
             at += arity + 1) {
            String[] input = Arrays.copyOfRange(task, at + 1, at + 1 + arity);
            long allowed = ticksLeft = (long) (Double.parseDouble(task[0]) * TICKS_A_SECOND) + usualTicks;
            double answer = Double.NaN;
            try {
                answer = call.isProgram ? runProgram(new Loader(classes), input) : callMethod(loader, input);
            } catch (Throwable thrown) {
                if (ticksLeft < 0)
                    break;
            }
            if (firstCaseTicks < 0) {
                firstCaseTicks = allowed - ticksLeft;
                break;
            }
            answers.append(Double.isNaN(answer) ? "nan" : Double.toString(answer)).append(' ');
            if (!(Math.abs(answer - Double.parseDouble(task[at])) <= Double.parseDouble(task[1])))
                misses += Double.isNaN(answer) ? 2 : 1;
        }
        return answers.toString();
    }

    private double callMethod(Loader loader, String[] input) throws ReflectiveOperationException {
        LongBuffer values = LongBuffer.allocate(input.length);
        for (int i = 0; i < input.length; ++i) values.put(i, Long.parseLong(input[i]));
        for (String type : loader.classes.keySet()) {
            if (!type.equals(owner) && !type.endsWith("." + owner) && !type.endsWith("$" + owner))
                continue;
            for (Offers.Offer offer : Offers.of(List.of(loader.loadClass(type)), name, call.types)) {
                if (offer.method.getName().equals(name))
                    return ((Number) Driver.answer(offer, values)).doubleValue();
            }
        }
        throw new NoSuchMethodException(name);
    }

    private double runProgram(Loader loader, String[] input) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream((String.join(" ", input) + "\n").getBytes()));
        System.setOut(new PrintStream(output));
        List<Class<?>> classes = new ArrayList<>();
        for (String type : loader.classes.keySet()) classes.add(loader.loadClass(type));
        try {
            PlainStart.invoke(PlainStart.mainAmong(classes));
        } catch (ReflectiveOperationException thrown) {
            if (!(thrown.getCause() instanceof Stop) || ticksLeft < 0)
                throw thrown;
        }
        Thread[] threads = new Thread[8]; // contest programs start one, for its larger stack
        for (int i = Thread.enumerate(threads) - 1; i >= 0; --i) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()
                && !threads[i].getName().startsWith("Destroy"))
                threads[i].join();
        }
        return Double.parseDouble(output.toString().trim());
    }
}
