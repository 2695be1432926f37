package org.nimarena.submission;

/**
 * What is known of a bot's class without loading it.
 *
 * @param name its binary name
 * @param namesItself whether its name must be asked for, and is not just its class's
 * @param choosesVariants whether it must be asked which variants it plays
 * @param staticState whether its classes have anywhere to keep something, and so are loaded anew for each match
 */
public record BotType(
        String name,
        boolean factory,
        boolean needsPiles,
        boolean namesItself,
        boolean choosesVariants,
        boolean learns,
        boolean staticState) {}
