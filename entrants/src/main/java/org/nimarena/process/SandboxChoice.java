package org.nimarena.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.linux.Ruleset;
import org.nimarena.sandbox.Bubblewrap;
import org.nimarena.sandbox.Landlock;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Sandbox;

/**
 * The first sandbox that passes its self-test: bubblewrap, or else Landlock.
 *
 * @param trouble if there is none, why not, and what to do about it
 */
public record SandboxChoice(Optional<Sandbox> sandbox, String trouble) {
    private static final Path APPARMOR_RULE = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    /** The machine doesn't change while this JVM runs, and a self-test starts another. */
    private static @Nullable SandboxChoice known;

    public static synchronized SandboxChoice here() {
        if (known == null) {
            known = System.getProperty("os.name").equals("Linux")
                    ? among(Programs.onPath("bwrap").orElse(null), APPARMOR_RULE, SandboxChoice::landlock)
                    : none("only Linux has one, which Windows users get through WSL2");
        }
        return known;
    }

    static SandboxChoice among(@Nullable Path bwrap, Path appArmorRule, Supplier<SandboxChoice> landlock) {
        SandboxChoice first = bwrap == null
                ? none("is not installed; on Debian or Ubuntu, run: sudo apt install bubblewrap")
                : firstToPass(Bubblewrap.candidates(bwrap));
        if (first.sandbox.isPresent()) {
            return first;
        }
        SandboxChoice second = landlock.get();
        if (second.sandbox.isPresent()) {
            return second;
        }
        // This comes last, since it can't bound the size of a bot's private folders.
        SandboxChoice last = bwrap != null && first.trouble.contains("--size")
                ? firstToPass(Bubblewrap.setuidCandidates(bwrap))
                : first;
        return last.sandbox.isPresent()
                ? last
                : none("Landlock " + second.trouble + "; and bubblewrap " + last.trouble
                        + (bwrap == null ? "" : remedy(bwrap, appArmorRule)));
    }

    static SandboxChoice landlock() {
        return Landlock.whyMissing()
                .map(lack -> none("is not to be had: " + lack))
                .orElseGet(() -> firstToPass(List.of(new Landlock(Ruleset.newestVersion()))));
    }

    private static SandboxChoice firstToPass(List<Sandbox> candidates) {
        String trouble = "";
        for (Sandbox candidate : candidates) {
            try {
                trouble = SelfTest.failureOf(candidate).orElse("");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            if (trouble.isEmpty()) {
                return new SandboxChoice(Optional.of(candidate), "");
            }
        }
        return none(trouble);
    }

    private static SandboxChoice none(String trouble) {
        return new SandboxChoice(Optional.empty(), trouble);
    }

    /** Ubuntu, from 24.04, lets a program make user namespaces only if its AppArmor profile says so. */
    private static String remedy(Path bwrap, Path appArmorRule) {
        try {
            return !Files.readString(appArmorRule).strip().equals("1")
                    ? ""
                    : ". AppArmor forbids the user namespaces that it needs. To allow them for bubblewrap alone, run:\n"
                            + "  echo 'abi <abi/4.0>, profile bwrap " + bwrap
                            + " flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap\n"
                            + "  sudo systemctl reload apparmor";
        } catch (IOException noSuchRule) {
            return "";
        }
    }
}
