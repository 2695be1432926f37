package org.nimarena.text;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The games, or the bots, by name: the one place that decides what a typed name means.
 *
 * <p>It means what is spelled exactly so, a plug-in before a built-in; or else the only one that differs from it in case
 * or hyphens alone. After {@link #BUILT_IN} or {@link #PLUG_IN}, it is looked up among those only.
 */
public final class Registry<T> {
    public static final String BUILT_IN = "builtin:";
    public static final String PLUG_IN = "plugin:";

    private final String kind;
    private final Map<String, T> builtIns;
    private final Map<String, T> plugIns;
    private final Map<String, T> reachable = new LinkedHashMap<>();

    /**
     * Refuses two plug-ins of one name.
     *
     * @param kind what a refusal calls one of them
     */
    public Registry(String kind, Function<T, String> name, List<T> builtIns, List<T> plugIns) {
        this.kind = kind;
        this.builtIns = byName(builtIns, name);
        this.plugIns = byName(plugIns, name);
        reachable.putAll(this.builtIns);
        reachable.keySet().removeAll(this.plugIns.keySet());
        reachable.putAll(this.plugIns);
    }

    /** The text without {@link #BUILT_IN} or {@link #PLUG_IN} before it. */
    public static String withoutPrefix(String text) {
        return Stream.of(BUILT_IN, PLUG_IN)
                .filter(prefix -> hasPrefix(text, prefix))
                .map(prefix -> text.substring(prefix.length()).strip())
                .findFirst()
                .orElse(text);
    }

    private static boolean hasPrefix(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    /** Whether the class is in the package and the jar of one of ours. A plug-in can choose its package, but not that jar. */
    public static boolean isBeside(Class<?> type, Class<?> ours) {
        return type.getPackageName().equals(ours.getPackageName())
                && Objects.equals(
                        type.getProtectionDomain().getCodeSource(),
                        ours.getProtectionDomain().getCodeSource());
    }

    private Map<String, T> byName(List<T> items, Function<T, String> name) {
        Map<String, T> named = new LinkedHashMap<>();
        for (T item : items) {
            if (named.put(name.apply(item).strip(), item) != null) {
                throw new BadInputException("two " + kind + "s are called " + Words.quote(name.apply(item))
                        + "; rename one, or leave its plug-in out");
            }
        }
        return named;
    }

    /** All that a name can reach, the built-ins first. */
    public Map<String, T> all() {
        return Collections.unmodifiableMap(reachable);
    }

    /**
     * What the name at the start of the text means.
     *
     * @throws BadInputException if it could mean several, and spells none exactly; or if it has a prefix, and is unknown
     */
    public Optional<T> find(String text) {
        if (hasPrefix(text, BUILT_IN)) {
            return Optional.of(builtIn(text));
        }
        return hasPrefix(text, PLUG_IN) ? Optional.of(choose(text, plugIns, "plug-in ")) : find(text, reachable);
    }

    /** As {@link #find(String)}, but refuses an unknown name. */
    public T choose(String text) {
        return find(text).orElseThrow(() -> Words.unknown(kind, Spec.nameIn(text), reachable.keySet()));
    }

    /** The built-in that the text names, even if a plug-in has taken its place. */
    public T builtIn(String text) {
        return choose(text, builtIns, "built-in ");
    }

    private T choose(String text, Map<String, T> among, String whose) {
        String bare = withoutPrefix(text);
        return find(bare, among).orElseThrow(() -> Words.unknown(whose + kind, Spec.nameIn(bare), among.keySet()));
    }

    private Optional<T> find(String text, Map<String, T> among) {
        String typed = Spec.nameIn(text);
        if (among.containsKey(typed)) {
            return Optional.of(among.get(typed));
        }
        List<String> alike =
                among.keySet().stream().filter(name -> Words.same(name, typed)).toList();
        if (alike.size() > 1) {
            throw new BadInputException(Words.quote(typed) + " could be the " + kind + " "
                    + alike.stream().map(Words::quote).collect(Collectors.joining(" or "))
                    + "; spell one of them exactly");
        }
        return alike.stream().findFirst().map(among::get);
    }

    public boolean isBuiltIn(T item) {
        return builtIns.containsValue(item);
    }

    /** For the user: a note on each plug-in that has taken a built-in's place. */
    public List<String> notes() {
        return plugIns.keySet().stream()
                .filter(builtIns::containsKey)
                .map(name -> "note: the name " + Words.quote(name) + " means a plug-in's " + kind
                        + " here, not the built-in one")
                .toList();
    }
}
