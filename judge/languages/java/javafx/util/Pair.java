package javafx.util;

import java.util.AbstractMap;

/** The site offers this class of JavaFX, which the JDK no longer has. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    // The inherited hash is key ^ value, under which the squares of a board collide.
    @Override
    public int hashCode() {
        return 31 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
    }
}
