package org.nimarena.reports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers values in the order that they are first seen, so that a page holds each only once. */
final class Distinct<T> {
    private final Map<T, Integer> indices = new LinkedHashMap<>();

    int indexOf(T value) {
        return indices.computeIfAbsent(value, unseen -> indices.size());
    }

    boolean contains(T value) {
        return indices.containsKey(value);
    }

    List<T> values() {
        return List.copyOf(indices.keySet());
    }
}
