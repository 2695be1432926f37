package org.nimarena.league.ranking;

import java.util.Optional;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;

/** Stands in for a bot in a league, and differs from it only in how it is prepared. */
interface ForwardingBot extends LoadedBot {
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
