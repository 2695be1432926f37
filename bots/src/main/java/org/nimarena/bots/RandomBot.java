package org.nimarena.bots;

import java.util.function.Supplier;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Setup;

/** Plays any legal move, each as likely as any other: the baseline that every strategy should beat. */
public final class RandomBot implements BotFactory {
    @Override
    public String name() {
        return "random";
    }

    @Override
    public String description() {
        return "Plays any legal move, each as likely as any other.";
    }

    @Override
    public Supplier<Bot> prepare(Setup setup) {
        return () -> turn -> turn.position().randomMove(turn.random());
    }
}
