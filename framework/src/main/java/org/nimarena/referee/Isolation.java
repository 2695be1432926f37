package org.nimarena.referee;

import org.nimarena.text.EnumWords;

/** How the outside bots of a run were kept from the referee and from each other, weakest first. The sandboxes count alike. */
public enum Isolation {
    /** In the referee's own JVM. */
    TRUSTED,
    /** In processes of their own, with the user's rights. */
    PROCESS,
    /** In processes of their own, under Landlock and a seccomp filter. */
    LANDLOCK,
    /** In processes of their own, in bubblewrap's namespaces. */
    BUBBLEWRAP,
    /** There was no outside bot, so none could cheat. */
    NONE;

    public boolean isSandbox() {
        return this == LANDLOCK || this == BUBBLEWRAP;
    }

    public boolean isWeakerThan(Isolation other) {
        return compareTo(other) < 0 && !(isSandbox() && other.isSandbox());
    }

    /** The word for it in files. */
    public String text() {
        return EnumWords.text(this);
    }
}
