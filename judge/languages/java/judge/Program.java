package judge;

import java.io.*;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.util.List;

/** The fast start of a whole program, with its classes loaded afresh for each case. */
public final class Program extends ThreadGroup implements Runnable {
    /** Unwinds the thread that asked to exit. */
    private static final class Exit extends Error {}

    /** Standard output for one case. Closing it leaves the descriptor open for the next. */
    private static final class Output extends FilterOutputStream {
        volatile boolean isOpen = true;

        Output() {
            super(new FileOutputStream(FileDescriptor.out));
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (isOpen)
                out.write(bytes, start, length);
        }

        @Override
        public void close() {
            isOpen = false;
        }
    }

    /** Standard input for every case, since the JDK's own IO keeps the first that it sees. */
    private static final class Input extends ByteArrayInputStream {
        Input() {
            super(new byte[0]);
        }

        Input holding(byte[] bytes) {
            buf = bytes;
            pos = mark = 0;
            count = bytes.length;
            return this;
        }
    }

    private static Output output;

    private final Call call;
    private final FileChannel position = new FileInputStream(FileDescriptor.in).getChannel();
    private final Input stream = new Input();
    private String mainClass;
    private volatile Throwable crash;

    Program(Call call) {
        super("program");
        this.call = call;
    }

    /** Compiler puts this in place of System.exit, so that one JVM can go on to the next case. */
    public static void exit(int status) {
        boolean endsTheJvm = status != 0 || output == null;
        if (endsTheJvm && Variants.isServing)
            throw new Error("exited before answering");
        if (endsTheJvm)
            System.exit(status);
        output.close();
        throw new Exit();
    }

    void load(List<Class<?>> classes) {
        mainClass = PlainStart.mainAmong(classes).getDeclaringClass().getName();
    }

    void serve() throws Throwable {
        LongBuffer inputs = Call.inputs("/proc/self/fd/3");
        load(call.classes());
        call.list("");
        for (int i = 0; i < call.count; ++i) answer(inputs);
    }

    void answer(LongBuffer inputs) throws Throwable {
        StringBuilder line = new StringBuilder();
        for (int j = 0; j < call.types.length(); ++j) line.append(j > 0 ? " " : "").append(inputs.get());
        byte[] bytes = line.append('\n').toString().getBytes();
        // A program may also read and write the descriptors themselves.
        try (OutputStream input = new FileOutputStream("/proc/self/fd/0")) {
            input.write(bytes);
        }
        position.position(0);
        System.setIn(stream.holding(bytes));
        System.setOut(new PrintStream(output = new Output()));
        crash = null;
        long start = System.nanoTime();
        runOnce();
        if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid())
            Runtime.getRuntime().halt(0); // it closed one, so this process ends with this case
        if (crash != null)
            throw crash;
        call.send(Call.TEXT, Call.TEXTS.length(), start);
    }

    /** Until every thread that it started has ended, daemons aside. */
    private void runOnce() throws InterruptedException {
        new Thread(this, this, "main", call.stackBytes()).start();
        for (boolean waited = true; waited;) {
            waited = false;
            Thread[] threads = new Thread[activeCount() + 8];
            for (int i = enumerate(threads) - 1; i >= 0; --i) {
                if (!threads[i].isDaemon()) {
                    threads[i].join();
                    waited = true;
                }
            }
        }
        System.out.flush();
    }

    @Override
    public void run() {
        try {
            PlainStart.invoke(Offers.mainOf(call.freshLoader().loadClass(mainClass)));
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        while (thrown.getCause() != null) thrown = thrown.getCause();
        if (thrown instanceof Exit)
            return;
        if (!call.isTrying())
            Call.report(thrown);
        crash = thrown;
    }
}
