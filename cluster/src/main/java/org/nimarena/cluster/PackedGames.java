package org.nimarena.cluster;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.nimarena.records.GameRecord;

/** Matches' games as compressed JSON, so that neither side holds more than one match's records at a time. */
final class PackedGames {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private PackedGames() {}

    private record OneMatch(List<GameRecord> games) {}

    static final class Writer {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final SequenceWriter matches;

        Writer() throws IOException {
            matches = JSON.writer().writeValues(new GZIPOutputStream(bytes));
        }

        void add(List<GameRecord> games) throws IOException {
            matches.write(new OneMatch(games));
        }

        /** The bytes so far, but for what the compressor still holds. */
        int size() {
            return bytes.size();
        }

        byte[] finish() throws IOException {
            matches.close();
            return bytes.toByteArray();
        }
    }

    static final class Reader implements Closeable {
        private final MappingIterator<OneMatch> matches;

        Reader(byte[] packed) throws IOException {
            matches = JSON.readerFor(OneMatch.class).readValues(new GZIPInputStream(new ByteArrayInputStream(packed)));
        }

        List<GameRecord> next() throws IOException {
            return matches.nextValue().games();
        }

        @Override
        public void close() throws IOException {
            matches.close();
        }
    }
}
