package org.nimarena.config;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.nimarena.text.Units;

/**
 * What a bot may use.
 *
 * @param memory the heap, in bytes
 */
public record BotLimits(Duration moveTime, Duration startTime, long memory) {
    public static final BotLimits DEFAULT = new BotLimits(Duration.ofSeconds(1), Duration.ofSeconds(10), 256L << 20);

    /** The keys that set limits, for a whole tournament or for one entrant. */
    public static final List<String> KEYS = List.of("move-time", "start-time", "memory");

    /** These limits, but for those that the settings give. */
    BotLimits with(Function<String, Optional<Value>> settings) {
        return new BotLimits(
                settings.apply("move-time")
                        .map(value -> value.read(Units::time))
                        .orElse(moveTime),
                settings.apply("start-time")
                        .map(value -> value.read(Units::time))
                        .orElse(startTime),
                settings.apply("memory").map(value -> value.read(Units::size)).orElse(memory));
    }

    /** The limits under their keys, as they would be typed. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("move-time", Units.timeText(moveTime));
        texts.put("start-time", Units.timeText(startTime));
        texts.put("memory", Units.sizeText(memory));
        return texts;
    }
}
