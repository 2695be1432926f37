package org.nimarena.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class ClassOutlineTest {
    protected static final class Constants extends Thread implements Cloneable {
        static final int DEPTH = 4;

        @Override
        public void run() {}
    }

    static final class Counter {
        static int games;

        private Counter() {}
    }

    @Test
    void agreesWithReflection() throws IOException {
        ClassOutline outline = ClassOutline.of(bytesOf(Constants.class)).orElseThrow();

        assertThat(outline.modifiers()).isEqualTo(Constants.class.getModifiers());
        assertThat(Modifier.isPublic(outline.modifiers())).isFalse();
        assertThat(outline.supertypes()).containsExactly("java/lang/Thread", "java/lang/Cloneable");
        assertThat(outline.publicMethods()).containsExactly("run()");
        assertThat(outline.hasStaticState()).isFalse();
        assertThat(ClassOutline.of(bytesOf(Counter.class)).orElseThrow().hasStaticState())
                .isTrue();
    }

    @Test
    void aClassFromAFutureJavaIsStillRead() throws IOException {
        byte[] bytes = bytesOf(Counter.class);
        bytes[ClassOutline.VERSION_OFFSET + 1] = 44 + 80;

        assertThat(ClassFile.parse("Counter.class", bytes).orElseThrow().javaVersion())
                .isEqualTo(80);
    }

    @Test
    void aDamagedFileIsReadOrPassedOverButNeverThrows() throws IOException {
        byte[] whole = bytesOf(ClassOutlineTest.class);
        Random random = new Random(1);
        int read = 0;
        for (int trial = 0; trial < 2_000; trial++) {
            byte[] damaged = Arrays.copyOf(whole, trial % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            read += ClassOutline.of(damaged).isPresent() ? 1 : 0;
        }

        assertThat(read).isBetween(1, 1_100);
    }

    private static byte[] bytesOf(Class<?> type) throws IOException {
        return IOUtils.resourceToByteArray("/" + type.getName().replace('.', '/') + ".class");
    }
}
