package judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Defines a file's classes anew, so that no static field keeps what it held. */
final class FreshLoader extends ClassLoader {
    private static final Map<String, byte[]> CODE = new ConcurrentHashMap<>();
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
