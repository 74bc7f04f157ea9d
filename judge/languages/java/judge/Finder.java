package judge;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the solutions among a file's classes. */
final class Finder {
    private static final List<Class<?>> NUMBERS = List.of(int.class, Integer.class, long.class, double.class);

    private Finder() {}

    /** For each class, its method with the problem's name; failing that, the file's only one that fits. */
    static Map<Class<?>, Method> solutions(List<Class<?>> classes, String name, int arity) {
        Map<Class<?>, Method> named = new LinkedHashMap<>();
        List<Method> others = new ArrayList<>();
        for (Class<?> owner : classes) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!fits(method, arity))
                    continue;
                if (fold(method.getName()).equals(fold(name))) {
                    named.merge(owner, method, (a, b) -> distance(a) <= distance(b) ? a : b);
                } else {
                    others.add(method);
                }
            }
        }
        if (!named.isEmpty())
            return named;
        Predicate<Method> isPrivate = method -> Modifier.isPrivate(method.getModifiers());
        if (!others.stream().allMatch(isPrivate))
            others.removeIf(isPrivate);
        return others.size() == 1 ? Map.of(others.get(0).getDeclaringClass(), others.get(0)) : Map.of();
    }

    private static boolean fits(Method method, int arity) {
        boolean hasBody = !Modifier.isAbstract(method.getModifiers()) && !method.isSynthetic();
        return hasBody && method.getParameterCount() == arity
            && NUMBERS.containsAll(List.of(method.getParameterTypes()));
    }

    /** Of overloads, the one that a call with ints would pick comes first. */
    private static int distance(Method method) {
        int total = 0;
        for (Class<?> type : method.getParameterTypes()) total += NUMBERS.indexOf(type);
        return total;
    }

    private static String fold(String name) {
        return name.replace("_", "").toLowerCase();
    }
}
