package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nimarena.host.LogTail;
import org.nimarena.host.Protocol;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.StartFolder;

class PostmortemTest {
    private static final String DENIED = "bot.py, line 4: PermissionError: [Errno 13] Permission denied";

    private static String reasonFor(String trace) {
        Launch launch = new Launch(List.of(), List.of(), new StartFolder.InPlace(Path.of("")), List.of(), List.of(), 0);
        return new Postmortem(new LogTail(), launch, Bots.PATIENT)
                .reportedFault(Protocol.pack(Protocol.FAULT, "crash", DENIED, "", trace))
                .reason();
    }

    @Test
    void aPoolThatTheSandboxDeniesIsToldWhy() {
        assertThat(reasonFor("multiprocessing/synchronize.py, line 57, in __init__"))
                .startsWith(DENIED + " (multiprocessing needs /dev/shm");
        assertThat(reasonFor("bot.py, line 4, in choose")).doesNotContain("multiprocessing");
    }

    @Test
    void aBotCanReportOnlyAWayToLoseByItsOwnFault() {
        assertThat(List.of("fault\tnormal\tI win", "fault\tretired", "fault crash", "faulty\tcrash"))
                .noneMatch(Postmortem::isFault);
    }
}
