package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgramBuilderTest {
    @Test
    void aCompilerWithoutGccsCatchAllHeaderIsToldFromAMistypedHeader() {
        String clang = "./bot.cpp:1:10: fatal error: 'bits/stdc++.h' file not found";
        String mistyped = clang.replace("bits/stdc++.h", "vectr");

        assertThat(ProgramBuilder.withAdvice(clang)).startsWith(clang).contains("Only GCC", "<vector>");
        assertThat(ProgramBuilder.withAdvice(mistyped)).isEqualTo(mistyped);
    }
}
