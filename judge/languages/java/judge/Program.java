package judge;

import java.io.*;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The fast start of a whole program, with its classes loaded afresh for each case. */
public final class Program extends ThreadGroup implements Runnable {
    /** Unwinds the thread that asked to exit. */
    private static final class Exit extends Error {}

    private static final class FreshLoader extends ClassLoader {
        private static final Map<String, byte[]> CODE = new HashMap<>();
        private final Path folder;

        FreshLoader(Path folder) {
            this.folder = folder;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null        ? loaded
                : CODE.containsKey(name) ? findClass(name)
                                         : super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                if (!CODE.containsKey(name))
                    CODE.put(name, Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
            } catch (IOException absent) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, CODE.get(name), 0, CODE.get(name).length);
        }
    }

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

    private final Path classes;
    private final String mainClass;

    Program(Call call) throws Exception {
        super("program");
        classes = call.build.resolve("classes");
        mainClass = PlainStart.mainAmong(call.classes()).getDeclaringClass().getName();
    }

    /** Compiler puts this in place of System.exit, so that one JVM can go on to the next case. */
    public static void exit(int status) {
        if (status != 0 || output == null)
            System.exit(status);
        output.close();
        throw new Exit();
    }

    void serve(Call call) throws Exception {
        LongBuffer inputs = Call.inputs("/proc/self/fd/3");
        FileChannel position = new FileInputStream(FileDescriptor.in).getChannel();
        Input stream = new Input();
        call.list("");
        for (int i = 0; i < call.count; ++i) {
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
            long start = System.nanoTime();
            runOnce();
            if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid())
                return; // it closed one, so this process ends with this case
            call.send(Call.TEXT, Call.TEXTS.length(), start);
        }
    }

    /** Until every thread that it started has ended, daemons aside. */
    private void runOnce() throws InterruptedException {
        new Thread(this, this, "main", Driver.STACK_BYTES).start();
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
            PlainStart.invoke(Offers.mainOf(new FreshLoader(classes).loadClass(mainClass)));
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        while (thrown.getCause() != null) thrown = thrown.getCause();
        if (!(thrown instanceof Exit))
            Call.report(thrown);
    }
}
