package judge;

import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.LongBuffer;
import java.util.List;
import java.util.StringJoiner;

/** Answers cases with a Java method. */
public final class Driver implements Runnable {
    private final Call call;

    private Driver(Call call) {
        this.call = call;
    }

    public static void main(String[] arguments) {
        Call call = new Call(arguments);
        boolean isPlainStart = call.isProgram && (call.task.equals("once") || call.task.equals("debug"));
        new Thread(null, isPlainStart ? new PlainStart(call) : new Driver(call), "main", call.stackBytes())
            .start();
    }

    @Override
    public void run() {
        try {
            if (call.task.equals("where"))
                printStoppingPlace();
            else if (call.isTrying())
                new Variants(call, this).serve();
            else if (call.isProgram)
                new Program(call).serve();
            else if (call.task.equals("debug"))
                System.out.println("It returned " + answer(offers().get(call.offer), Call.inputs("inputs")));
            else
                answerCases();
        } catch (Throwable thrown) {
            Call.report(thrown);
        }
        // The solution's threads and shutdown hooks have no say in a verdict. Archives need a proper exit.
        if (!Boolean.getBoolean("judge.recording"))
            Runtime.getRuntime().halt(0);
    }

    private List<Offers.Offer> offers() throws Exception {
        return Offers.of(call.classes(), call.method, call.types);
    }

    /** As jdb wants it. */
    private void printStoppingPlace() throws Exception {
        Method method =
            call.isProgram ? PlainStart.mainAmong(call.classes()) : offers().get(call.offer).method;
        StringJoiner types = new StringJoiner(",", "(", ")");
        for (Class<?> type : method.getParameterTypes()) types.add(type.getTypeName());
        System.out.println(method.getDeclaringClass().getName() + "." + method.getName() + types);
    }

    OutputStream setUpPrints() {
        OutputStream console = new FileOutputStream(FileDescriptor.out);
        System.setOut(
            new PrintStream(call.showPrints ? console : new BufferedOutputStream(console, 1 << 16)));
        System.setErr(System.out);
        return console;
    }

    private void answerCases() throws Exception {
        OutputStream console = setUpPrints();
        List<Offers.Offer> offers = offers();
        StringBuilder rows = new StringBuilder();
        for (Offers.Offer offer : offers) rows.append(offer.row());
        Offers.Offer chosen = call.count > 0 ? offers.get(call.offer) : null;
        if (chosen != null)
            chosen.initialise();
        if (call.showPrints)
            console.write(0x1e);
        call.list(rows.toString());

        LongBuffer inputs = Call.inputs("/proc/self/fd/3");
        for (int i = 0; i < call.count; ++i) answerCase(chosen, inputs);
    }

    void answerCase(Offers.Offer offer, LongBuffer inputs) throws Exception {
        long start = System.nanoTime();
        send(answer(offer, inputs), start);
    }

    private static Object answer(Offers.Offer offer, LongBuffer inputs) throws ReflectiveOperationException {
        Method method = offer.method;
        Object[] arguments = new Object[method.getParameterCount()];
        for (int i = 0; i < arguments.length; ++i) arguments[i] = offer.argument(i, inputs.get());
        method.setAccessible(true);
        return method.invoke(
            Modifier.isStatic(method.getModifiers()) ? null : create(offer.owner), arguments);
    }

    private void send(Object answer, long start) throws IOException {
        if (!(answer instanceof Number))
            Call.stop("returned " + answer + ", not a number");
        if (call.wantsInteger && answer instanceof BigInteger) {
            try (Writer texts = new FileWriter(Call.TEXTS, true)) {
                texts.write(answer.toString());
            }
            call.send(Call.TEXT, Call.TEXTS.length(), start);
        } else if (answer instanceof Long) {
            call.send(Call.INTEGER, (Long) answer, start);
        } else {
            call.send(Call.DOUBLE, Double.doubleToRawLongBits(((Number) answer).doubleValue()), start);
        }
    }

    /** An inner class needs an object of the class around it. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        if (type.isEnum())
            return type.getEnumConstants()[0];
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }
}
