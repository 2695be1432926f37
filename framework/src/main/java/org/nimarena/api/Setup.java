package org.nimarena.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link BotFactory} is told before it plays a variant. */
public final class Setup {
    private final Variant variant;
    private final Options options;
    private final @Nullable Solution solution;

    private Setup(Variant variant, Options options, @Nullable Solution solution) {
        this.variant = variant;
        this.options = options;
        this.solution = solution;
    }

    /** A setup that offers no solution. */
    public static Setup of(Variant variant, Options options) {
        return new Setup(variant, options, null);
    }

    /** This setup with a solution on offer. */
    public Setup withSolution(Solution solution) {
        return new Setup(variant, options, solution);
    }

    /** The rules to get ready for. */
    public Variant variant() {
        return variant;
    }

    /** The values of the options that the factory declared. */
    public Options options() {
        return options;
    }

    /** Perfect knowledge of the variant. Only built-in bots and those of a trusted plug-in are offered it. */
    public Optional<Solution> solution() {
        return Optional.ofNullable(solution);
    }
}
