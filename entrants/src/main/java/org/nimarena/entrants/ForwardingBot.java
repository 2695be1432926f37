package org.nimarena.entrants;

import java.util.Optional;

/** Stands in for a bot, and differs from it only in how it is prepared. */
public interface ForwardingBot extends LoadedBot {
    LoadedBot bot();

    @Override
    default String name() {
        return bot().name();
    }

    @Override
    default String id() {
        return bot().id();
    }

    @Override
    default String hash() {
        return bot().hash();
    }

    @Override
    default boolean remembers() {
        return bot().remembers();
    }

    @Override
    default String startFault() {
        return bot().startFault();
    }

    @Override
    default Optional<Origin> origin() {
        return bot().origin();
    }

    @Override
    default void release() {
        bot().release();
    }
}
