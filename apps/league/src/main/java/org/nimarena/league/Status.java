package org.nimarena.league;

import com.fasterxml.jackson.annotation.JsonValue;
import org.nimarena.text.EnumWords;

/** Where an upload stands. */
public enum Status {
    QUEUED,
    CHECKING,
    PLAYING,
    RANKED,
    /** It has passed its check, and came too late to be ranked. */
    LATE,
    REPLACED,
    REJECTED;

    @JsonValue
    public String text() {
        return EnumWords.text(this);
    }
}
