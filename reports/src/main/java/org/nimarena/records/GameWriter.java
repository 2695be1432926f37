package org.nimarena.records;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Turns games into lines of {@code games.jsonl}. */
public final class GameWriter {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private GameWriter() {}

    /** The games as UTF-8 lines, each ended by a line feed. */
    public static byte[] lines(List<GameRecord> games) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            json.setRootValueSeparator(null);
            for (GameRecord game : games) {
                write(game, json);
                json.writeRaw('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(GameRecord game, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("id", game.id());
        json.writeStringField("variant", game.variant());
        json.writeNumberField("opening", game.opening());
        json.writeStringField("first", game.first());
        json.writeStringField("second", game.second());
        json.writeStringField("start", game.start());
        writeTexts("moves", game.moves(), json);
        json.writeStringField("winner", game.winner());
        json.writeStringField("ending", game.ending().text());
        json.writeFieldName("micros");
        json.writeArray(game.micros(), 0, game.micros().length);
        json.writeStringField("verdicts", game.verdicts());
        json.writeFieldName("shares");
        json.writeArray(game.shares(), 0, game.shares().length);
        writeTexts("better", game.better(), json);
        GameRecord.Fault fault = game.fault();
        if (fault != null) {
            json.writeObjectFieldStart("fault");
            json.writeStringField("position", fault.position());
            json.writeStringField("reason", fault.reason());
            json.writeStringField("move", fault.move());
            json.writeStringField("trace", fault.trace());
            json.writeStringField("log", fault.log());
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static void writeTexts(String field, List<String> texts, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (String text : texts) {
            json.writeString(text);
        }
        json.writeEndArray();
    }
}
