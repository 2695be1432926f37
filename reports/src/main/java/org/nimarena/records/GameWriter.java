package org.nimarena.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** Turns games into lines of {@code games.jsonl}. */
public final class GameWriter {
    private static final int USUAL_LINE = 600;

    private static final byte[] ID = json("{'id':");
    private static final byte[] VARIANT = json(",'variant':");
    private static final byte[] OPENING = json(",'opening':");
    private static final byte[] FIRST = json(",'first':");
    private static final byte[] SECOND = json(",'second':");
    private static final byte[] START = json(",'start':");
    private static final byte[] MOVES = json(",'moves':[");
    private static final byte[] WINNER = json("],'winner':");
    private static final byte[] NULL = json("null");
    private static final byte[] ENDING = json(",'ending':");
    private static final byte[] MICROS = json(",'micros':[");
    private static final byte[] VERDICTS = json("],'verdicts':");
    private static final byte[] SHARES = json(",'shares':[");
    private static final byte[] BETTER = json("],'better':[");

    private GameWriter() {}

    /** The games as UTF-8 lines, each ended by a line feed. */
    public static byte[] lines(List<GameRecord> games) {
        JsonBytes out = new JsonBytes(USUAL_LINE * games.size());
        for (GameRecord game : games) {
            write(game, out);
        }
        return out.toByteArray();
    }

    private static void write(GameRecord game, JsonBytes out) {
        out.raw(ID).number(game.id());
        out.raw(VARIANT).text(game.variant());
        out.raw(OPENING).number(game.opening());
        out.raw(FIRST).text(game.first());
        out.raw(SECOND).text(game.second());
        out.raw(START).text(game.start());
        writeTexts(game.moves(), out.raw(MOVES));
        String winner = game.winner();
        if (winner == null) {
            out.raw(WINNER).raw(NULL);
        } else {
            out.raw(WINNER).text(winner);
        }
        out.raw(ENDING).text(game.ending().text());
        out.raw(MICROS);
        for (int i = 0; i < game.micros().length; i++) {
            out.item(i).number(game.micros()[i]);
        }
        out.raw(VERDICTS).text(game.verdicts());
        out.raw(SHARES);
        for (int i = 0; i < game.shares().length; i++) {
            out.item(i).fraction(game.shares()[i]);
        }
        writeTexts(game.better(), out.raw(BETTER));
        out.raw(']');
        GameRecord.Fault fault = game.fault();
        if (fault != null) {
            writeFault(fault, out);
        }
        out.raw('}').raw('\n');
    }

    private static void writeTexts(List<String> texts, JsonBytes out) {
        for (int i = 0; i < texts.size(); i++) {
            out.item(i).text(texts.get(i));
        }
    }

    private static void writeFault(GameRecord.Fault fault, JsonBytes out) {
        out.raw(json(",'fault':{'position':")).text(fault.position());
        out.raw(json(",'reason':")).text(fault.reason());
        out.raw(json(",'move':")).text(fault.move());
        out.raw(json(",'trace':")).text(fault.trace());
        out.raw(json(",'log':")).text(fault.log());
        out.raw('}');
    }

    private static byte[] json(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(UTF_8);
    }
}
