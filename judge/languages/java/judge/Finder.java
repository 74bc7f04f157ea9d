package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Finds the solutions among a file's classes. docs/judging.md has the rules. */
final class Finder {
    private static final List<Class<?>> NUMBERS = List.of(int.class, Integer.class, long.class, double.class);

    static final class Found {
        final Class<?> owner;
        final Method method;

        Found(Class<?> owner, Method method) {
            this.owner = owner;
            this.method = method;
        }

        /** The class's name will do, unless it holds several versions. */
        String label(List<Found> all) {
            for (Found other : all) {
                if (other != this && other.owner == owner)
                    return owner.getSimpleName() + "." + method.getName();
            }
            return owner.getSimpleName();
        }
    }

    private Finder() {}

    static List<Found> solutions(List<Class<?>> classes, String name, int arity) {
        List<Found> all = candidates(classes, arity);
        boolean named = keepIfAny(all, found -> found.method.getName().equals(name))
            || keepIfAny(all, found -> fold(found.method.getName()).equals(fold(name)));
        keepIfAny(all, found -> isSolution(found.owner) || canBeCalled(found));
        if (named)
            return all;
        keepIfAny(all, found -> !Modifier.isPrivate(found.method.getModifiers()));
        return keepIfAny(all, found -> isVersion(fold(found.method.getName()), fold(name))) || all.size() == 1
            ? all
            : List.of();
    }

    private static boolean keepIfAny(List<Found> all, Predicate<Found> wanted) {
        List<Found> kept = new ArrayList<>();
        for (Found found : all) {
            if (wanted.test(found))
                kept.add(found);
        }
        if (!kept.isEmpty())
            all.retainAll(kept);
        return !kept.isEmpty();
    }

    /** The classes that Solution is built on are parts of it, and no solutions of their own. */
    private static List<Found> candidates(List<Class<?>> classes, int arity) {
        Class<?> solution = Void.class;
        for (Class<?> type : classes) solution = isSolution(type) ? type : solution;
        List<Found> all = new ArrayList<>();
        for (Class<?> owner : classes) {
            if (owner != solution && owner.isAssignableFrom(solution))
                continue;
            List<Method> methods = new ArrayList<>(List.of(owner.getDeclaredMethods()));
            // A base without a verdict of its own passes its methods on.
            for (Class<?> base = owner; (base = base.getSuperclass()) != null;) {
                boolean isPart = base != solution && base.isAssignableFrom(solution);
                if (isPart || Modifier.isAbstract(base.getModifiers()))
                    Collections.addAll(methods, base.getDeclaredMethods());
            }
            for (Method method : owner.getMethods()) {
                if (method.isDefault())
                    methods.add(method);
            }
            TreeMap<String, Method> byName = new TreeMap<>();
            for (Method method : methods) {
                Method rival = byName.get(method.getName());
                if (fits(method, arity) && (rival == null || distance(method) < distance(rival)))
                    byName.put(method.getName(), method);
            }
            for (Method method : byName.values()) all.add(new Found(owner, method));
        }
        return all;
    }

    private static boolean isSolution(Class<?> type) {
        return type.getSimpleName().equals("Solution") && !Modifier.isAbstract(type.getModifiers());
    }

    private static boolean isVersion(String method, String name) {
        return method.startsWith(name) && !method.contains("helper") && !method.contains("util");
    }

    private static boolean canBeCalled(Found found) {
        if (Modifier.isStatic(found.method.getModifiers()))
            return true;
        boolean isInner = found.owner.isMemberClass() && !Modifier.isStatic(found.owner.getModifiers());
        for (Constructor<?> constructor : found.owner.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == (isInner ? 1 : 0))
                return !Modifier.isAbstract(found.owner.getModifiers());
        }
        return false;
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
