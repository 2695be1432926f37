package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Reads a submission's text files as editors save them. */
final class SavedText {
    private SavedText() {}

    static String decode(byte[] bytes) {
        boolean marked = bytes.length >= 2 && (bytes[0] & 0xFE) == 0xFE;
        try {
            Charset charset = marked ? StandardCharsets.UTF_16 : UTF_8;
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replace("\uFEFF", "");
        } catch (CharacterCodingException notUnicode) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
