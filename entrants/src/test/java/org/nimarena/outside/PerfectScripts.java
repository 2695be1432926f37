package org.nimarena.outside;

/** Bots in Python and JavaScript that play Nim perfectly, with room for a habit. */
public final class PerfectScripts {
    public static final String JAVASCRIPT = """
            require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
              const [word, id, , position] = line.split(" ");
              if (word === "nimarena") console.log("ready");
              if (word !== "go") return;
              const sizes = position.split(",").map(Number);
              const sum = sizes.reduce((a, b) => a ^ b);
              const pile = sizes.findIndex((size) => (sum ? (size ^ sum) < size : size > 0));
              console.log(`move ${id} take ${sum ? sizes[pile] - (sizes[pile] ^ sum) : 1} from ${pile}`);
            });
            """;

    private PerfectScripts() {}

    public static String python(String atStart) {
        return python(atStart, "pass", "pass");
    }

    public static String python(String atStart, String beforeMove, String atEnd) {
        return """
                import functools, operator, sys
                %s
                for line in sys.stdin:
                    words = line.split()
                    if words[0] == "nimarena":
                        print("ready")
                    elif words[0] == "go":
                        sizes = [int(size) for size in words[3].split(",")]
                        total = functools.reduce(operator.xor, sizes)
                        pile = next(i for i, size in enumerate(sizes) if (size ^ total < size if total else size))
                        %s
                        print("move", words[1], "take", sizes[pile] - (sizes[pile] ^ total) or 1, "from", pile)
                    elif words[0] == "end":
                        %s
                """.formatted(atStart, beforeMove, atEnd);
    }
}
