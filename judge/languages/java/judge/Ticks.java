package judge;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** No thread can be stopped, so a variant looks at the clock itself, in its loops and functions. */
public final class Ticks {
    private static final int TICKS_A_LOOK = 8192;

    private static final class OutOfTime extends Error {
        OutOfTime() {
            super(null, null, false, false);
        }
    }

    private static int ticks;
    private static long allowedNanos;
    private static long deadline; // 0 until the first look, which most cases never reach
    static boolean haveRunOut;

    private Ticks() {}

    static void allow(long microseconds) {
        ticks = 0;
        allowedNanos = 1000 * microseconds;
        deadline = 0;
        haveRunOut = false;
    }

    public static boolean tick() {
        if (++ticks >= TICKS_A_LOOK)
            look();
        return true;
    }

    private static void look() {
        if (deadline == 0)
            deadline = cpuNanos() + allowedNanos;
        haveRunOut = haveRunOut || cpuNanos() > deadline;
        if (haveRunOut)
            throw new OutOfTime();
        ticks = 0;
    }

    /** The first field of schedstat is the time that this thread has run. */
    private static long cpuNanos() {
        try (InputStream in = new FileInputStream("/proc/thread-self/schedstat")) {
            return Long.parseLong(new String(in.readNBytes(64)).split(" ")[0]);
        } catch (IOException absent) {
            return System.nanoTime();
        }
    }
}
