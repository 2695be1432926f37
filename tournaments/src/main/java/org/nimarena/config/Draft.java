package org.nimarena.config;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.Words;

/** Settings as they are gathered from a saved run, a file, flags or a Java program. What comes later wins. */
public final class Draft {
    /** The keys of a tournament file. */
    public static final List<String> KEYS = List.of(
            "title",
            "bots",
            "variants",
            "games",
            "seed",
            "format",
            "move-time",
            "start-time",
            "memory",
            "move-limit",
            "confidence",
            "plugins",
            "solver-memory",
            "sandbox",
            "trust",
            "threads",
            "max-processes",
            "out");

    /** Lets a JSON file name its schema for an editor. */
    private static final String SCHEMA_KEY = "$schema";

    private final Map<String, Value> values = new HashMap<>();

    public Draft set(String key, Value value) {
        values.put(Words.choose("key", key, KEYS), value);
        return this;
    }

    /** Adds an item to a list. */
    public Draft add(String key, Value item) {
        return set(
                key, Value.of(Stream.concat(list(key).stream(), Stream.of(item)).toList(), item.place()));
    }

    /** Sets a key from the flag of its name, if that was given. */
    public Draft flag(String key, @Nullable String typed) {
        return typed == null ? this : set(key, given(typed, "--" + key));
    }

    /** Sets a list from a repeatable flag, if that was given. */
    public Draft flags(String key, String flag, List<?> typed) {
        return typed.isEmpty()
                ? this
                : set(
                        key,
                        Value.of(typed.stream().map(item -> given(item, flag)).toList(), flag));
    }

    private static Value given(Object typed, String flag) {
        Value value = Value.of(typed.toString(), flag);
        if (value.isBlank()) {
            throw value.refusal("the value is empty");
        }
        return value;
    }

    /** Takes in all that another draft sets. */
    public Draft overlay(Draft other) {
        values.putAll(other.values);
        return this;
    }

    /** Takes in a map of settings. */
    public Draft setAll(Value settings) {
        setAll(settings, List.of());
        return this;
    }

    /** Takes in a map that may have further keys, and returns the values of those. */
    public Map<String, Value> setAll(Value settings, List<String> furtherKeys) {
        Map<String, Value> given = settings.entries(Stream.of(KEYS, furtherKeys, List.of(SCHEMA_KEY))
                .flatMap(List::stream)
                .toList());
        given.remove(SCHEMA_KEY);
        for (String key : KEYS) {
            Value value = furtherKeys.contains(key) ? null : given.remove(key);
            if (value != null) {
                values.put(key, value);
            }
        }
        return given;
    }

    /** Takes in a tournament file, or the settings in the {@code tournament.json} of an earlier run. */
    public Draft setFile(Path file) {
        Value document = SettingsFile.read(file);
        Map<String, Value> entries = document.entries();
        return setAll(entries.containsKey("formatVersion") ? entries.getOrDefault("settings", document) : document);
    }

    public Optional<Value> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** The items of a list, or none if the key is not set. */
    public List<Value> list(String key) {
        return get(key).map(Value::list).orElse(List.of());
    }
}
