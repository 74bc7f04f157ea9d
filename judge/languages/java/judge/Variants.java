package judge;

import java.io.FileInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.*;

/** The task `try`: loads the variant that a request names, and answers its case in a limited time. */
public final class Variants {
    static final String COPY = "judge_copy"; // with its number, the package of a variant that is a whole text
    private static final int UNLOAD = -1;

    public static int running;
    static boolean isServing;

    private final Call call;
    private final Driver driver;
    private final Program program;
    private final Map<String, List<String>> namesByCopy = new HashMap<>(); // "" is the switched text
    private Offers.Offer chosen;
    private boolean isLoaded;

    Variants(Call call, Driver driver) throws Exception {
        this.call = call;
        this.driver = driver;
        program = call.isProgram ? new Program(call) : null;
        for (String name : call.classNames()) {
            String copy = name.startsWith(COPY) ? name.substring(0, name.indexOf('.')) : "";
            namesByCopy.putIfAbsent(copy, new ArrayList<>());
            namesByCopy.get(copy).add(name);
        }
    }

    void serve() throws Exception {
        isServing = true;
        if (!call.isProgram)
            driver.setUpPrints();
        byte[] bytes = new byte[(4 + call.types.length()) * Long.BYTES];
        try (InputStream requests = new FileInputStream("/proc/self/fd/3")) {
            call.list("");
            while (requests.read(bytes) > 0) {
                try {
                    answer(ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asLongBuffer());
                } catch (Throwable thrown) {
                    call.send(
                        isLoaded && !Ticks.haveRunOut ? Call.CRASHED : Call.GAVE_UP, 0, System.nanoTime());
                }
            }
        }
    }

    private void answer(LongBuffer request) throws Throwable {
        running = (int) request.get();
        if (running == UNLOAD) {
            isLoaded = false;
            return;
        }
        int offer = (int) request.get();
        Ticks.allow(request.get());
        if (!isLoaded)
            load(offer);
        Ticks.allow(request.get());
        if (call.isProgram)
            program.answer(request);
        else
            driver.answerCase(chosen, request);
    }

    private void load(int offer) throws ClassNotFoundException {
        List<Class<?>> classes = call.classes(namesByCopy.getOrDefault(COPY + running, namesByCopy.get("")));
        if (call.isProgram) {
            program.load(classes);
        } else {
            chosen = Offers.of(classes, call.method, call.types).get(offer);
            chosen.initialise();
        }
        isLoaded = true;
    }
}
