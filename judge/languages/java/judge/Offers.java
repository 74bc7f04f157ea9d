package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** Lists what a file's classes offer. The judge chooses among them. */
final class Offers {
    private static final List<Class<?>> NUMBERS =
        List.of(int.class, Integer.class, long.class, Long.class, double.class);

    static final class Offer {
        final Class<?> owner;
        final Method method;
        final String flags;
        private final Class<?>[] parameterTypes;

        Offer(Class<?> owner, Method method, String flags) {
            this.owner = owner;
            this.method = method;
            this.flags = flags;
            parameterTypes = method.getParameterTypes();
        }

        String row() {
            return owner.getSimpleName() + "\t" + method.getName() + "\t0\t" + flags + "\n";
        }

        void initialise() throws ClassNotFoundException {
            Class.forName(owner.getName(), true, owner.getClassLoader());
        }

        /** A long is cut down to an int where the method wants that, as a cast would do it. */
        Object argument(int index, long value) {
            Class<?> type = parameterTypes[index];
            return type == int.class || type == Integer.class ? (Object) (int) value : (Object) value;
        }
    }

    private Offers() {}

    static List<Offer> of(List<Class<?>> classes, String name, String types) {
        Class<?> site = Void.class;
        for (Class<?> type : classes) {
            if (type.getSimpleName().equals("Solution") && !Modifier.isAbstract(type.getModifiers()))
                site = type;
        }
        List<Offer> all = new ArrayList<>();
        for (Class<?> owner : classes) {
            for (Method method : methodsOf(owner, types)) {
                boolean isStatic = Modifier.isStatic(method.getModifiers());
                boolean isNamed = method.getName().equals(name);
                String flags = owner == site && isNamed ? "site " : "";
                if (Modifier.isPrivate(method.getModifiers()))
                    flags += "private ";
                if (owner != site && (owner.isAssignableFrom(site) || !(isStatic || canBeMade(owner))))
                    flags += "part ";
                if (!isNamed
                    && (method.getReturnType() == void.class || method.getReturnType() == boolean.class))
                    flags += "misfit ";
                all.add(new Offer(owner, method, flags.strip()));
            }
            if (owner != site && mainOf(owner) != null) // in Solution, the site does not mind it
                all.add(new Offer(owner, mainOf(owner), "remark main"));
        }
        return all;
    }

    /** As in JDK 25, it need not be static, and one without arguments is the second choice. */
    static Method mainOf(Class<?> type) {
        Method main = null;
        for (Method method : type.getDeclaredMethods()) {
            boolean takesArguments = List.of(method.getParameterTypes()).equals(List.of(String[].class));
            boolean isMain = method.getName().equals("main") && method.getReturnType() == void.class;
            if (isMain && (takesArguments || (main == null && method.getParameterCount() == 0)))
                main = method;
        }
        return main;
    }

    /** Those that take the input, inherited ones too. */
    private static Iterable<Method> methodsOf(Class<?> owner, String types) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> type = owner; type != null && type.getClassLoader() != null;
             type = type.getSuperclass())
            Collections.addAll(methods, type.getDeclaredMethods());
        for (Method method : owner.getMethods()) {
            if (method.isDefault() && method.getDeclaringClass().getClassLoader() != null)
                methods.add(method);
        }
        TreeMap<String, Method> byName = new TreeMap<>();
        for (Method method : methods) {
            boolean hasBody = !Modifier.isAbstract(method.getModifiers()) && !method.isSynthetic();
            if (!hasBody || method.getParameterCount() != types.length()
                || !NUMBERS.containsAll(List.of(method.getParameterTypes())))
                continue;
            Method rival = byName.get(method.getName());
            if (rival == null || distance(method, types) < distance(rival, types))
                byName.put(method.getName(), method);
        }
        return byName.values();
    }

    private static boolean canBeMade(Class<?> type) {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == (isInner ? 1 : 0))
                return !Modifier.isAbstract(type.getModifiers());
        }
        return type.isEnum();
    }

    /** Of overloads, the one nearest to the problem's own types comes first. */
    private static int distance(Method method, String types) {
        int total = 0;
        for (int i = 0; i < types.length(); ++i) {
            int wanted = NUMBERS.indexOf(types.charAt(i) == 'i' ? int.class : long.class);
            total += Math.abs(NUMBERS.indexOf(method.getParameterTypes()[i]) - wanted);
        }
        return total;
    }
}
