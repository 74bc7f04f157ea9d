package judge;

import java.io.FileInputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** Calls a program's main, and leaves the rest to the JVM: its threads, its hooks and its exit. */
final class PlainStart implements Runnable, Thread.UncaughtExceptionHandler {
    private final Call call;

    PlainStart(Call call) {
        this.call = call;
    }

    static Method mainAmong(List<Class<?>> classes) {
        Method main = null;
        for (Class<?> type : classes) {
            Method other = Offers.mainOf(type);
            if (other != null && (main == null || rank(other) > rank(main)))
                main = other;
        }
        if (main == null)
            Call.stop("unusable there is no main method");
        return main;
    }

    /** Beside the classic form, another `main` is only a helper. */
    private static int rank(Method main) {
        boolean isClassic = Modifier.isStatic(main.getModifiers()) && main.getParameterCount() == 1;
        return (isClassic ? 2 : 0) + (main.getDeclaringClass().getSimpleName().equals("Main") ? 1 : 0);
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
            invoke(mainAmong(call.classes()));
        } catch (Throwable thrown) {
            Call.report(thrown);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Call.tell(Call.describe(thrown));
    }
}
