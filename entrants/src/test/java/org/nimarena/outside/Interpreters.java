package org.nimarena.outside;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.nimarena.process.SandboxChoice;
import org.nimarena.sandbox.Programs;

/** Skips a test where a program that it needs is missing, except in CI, which must have them all. */
public final class Interpreters {
    private Interpreters() {}

    public static void assumeInstalled(String program) {
        assumeTrue(System.getenv("CI") != null || Programs.onPath(program).isPresent(), program + " is not installed");
    }

    public static void assumeSandbox() {
        assumeTrue(System.getenv("CI") != null || SandboxChoice.here().sandbox().isPresent(), "there is no sandbox");
    }
}
