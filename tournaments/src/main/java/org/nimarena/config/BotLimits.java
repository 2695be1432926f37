package org.nimarena.config;

import java.time.Duration;

/**
 * What a bot may use.
 *
 * @param memory the heap, in bytes
 */
public record BotLimits(Duration moveTime, Duration startTime, long memory) {
    public static final BotLimits DEFAULT = new BotLimits(Duration.ofSeconds(1), Duration.ofSeconds(10), 256L << 20);
}
