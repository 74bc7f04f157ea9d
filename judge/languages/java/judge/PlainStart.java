package judge;

import java.io.FileInputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Calls a program's main, and leaves the rest to the JVM: its threads, its hooks and its exit. */
final class PlainStart implements Runnable, Thread.UncaughtExceptionHandler {
    private final Call call;

    PlainStart(Call call) {
        this.call = call;
    }

    static Method mainOf(Call call) throws Exception {
        Method main = null;
        for (Class<?> type : call.classes()) {
            if (Offers.mainOf(type) != null && (main == null || type.getSimpleName().equals("Main")))
                main = Offers.mainOf(type);
        }
        if (main == null)
            Call.stop("unusable there is no main method");
        return main;
    }

    static void invoke(Method main) throws ReflectiveOperationException {
        main.setAccessible(true);
        Object object =
            Modifier.isStatic(main.getModifiers()) ? null : Driver.create(main.getDeclaringClass());
        main.invoke(object, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    @Override
    public void run() {
        try {
            if (call.task.equals("debug"))
                System.setIn(new FileInputStream("input"));
            Thread.setDefaultUncaughtExceptionHandler(this);
            invoke(mainOf(call));
        } catch (Throwable thrown) {
            Call.report(thrown);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Call.tell(Call.describe(thrown));
    }
}
