"use strict";

/** Draws a position from its text, and has the words for a forfeit. Sizes are BigInts, since piles reach 10^18. */
const Board = (() => {
  const { element } = Page;
  const MOST_OBJECTS = 40n;
  const MOST_ROWS = 60;
  const MOST_BITS = 12;
  const PILES = /^\d+(,\d+)*(;\d+(,\d+)*)?$/;
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  const FORFEITS = {
    "illegal-move": "made an illegal move",
    timeout: "ran out of time",
    crash: "crashed",
    "out-of-memory": "ran out of memory",
    retired: "was retired for timing out too often",
  };

  /** What the loser did, to follow its name. */
  const forfeit = (ending) => FORFEITS[ending] ?? `lost by ${ending}`;
  const letters = (pile) => (pile < 26 ? "" : letters(Math.floor(pile / 26) - 1)) + String.fromCharCode(65 + (pile % 26));
  const numbers = (text, part) => text?.split(";")[part]?.split(",").map(BigInt) ?? [];
  const larger = (a, b) => (a > b ? a : b);

  /** A row of objects, with those that the last move took in outline. A long row is a bar drawn to scale. */
  function objects(size, taken, longest, mostObjects) {
    if (longest > mostObjects) {
      const part = (name, count) =>
        count > 0n && element("i", { class: name, style: `width:${Number((count * 1000n) / longest) / 10}%` });
      return element("div", { class: "stretch" }, part("kept", size), part("taken", taken));
    }
    const row = Array.from({ length: Number(size + taken) }, (_, i) => element("i", { class: i >= size && "taken" }));
    return element("div", { class: "objects" }, row);
  }

  /** The scale of some positions' rows. A huge pile that has gone would leave the rest too small to see. */
  const longestRow = (shown, starts) => [
    ...shown.flatMap((text) => numbers(text, 0)),
    ...starts.flatMap((text) => numbers(text, 0)).filter((size) => size < 2 ** MOST_BITS),
  ].reduce(larger);

  function piles(text, { before, scale, binary, mostObjects = MOST_OBJECTS, longest = longestRow([text, before], [scale]) }) {
    const sizes = numbers(text, 0);
    const limits = numbers(text, 1);
    const earlier = numbers(before, 0);
    const bits = longest.toString(2).length;
    const places = binary && bits <= MOST_BITS ? Array.from({ length: bits }, (_, i) => 1n << BigInt(bits - 1 - i)) : [];
    const nimSum = sizes.reduce((a, b) => a ^ b);
    const digits = (tag, value, show) =>
      places.map((place) => {
        const classes = ["bit", nimSum & place ? "odd" : "", value & place ? "one" : ""];
        return element(tag, { class: classes.join(" ") }, show ? show(place) : value & place ? "1" : "0");
      });

    // A split leaves its smaller part in a new pile at the end. Those objects moved, and weren't taken.
    const moved = before ? sizes.slice(earlier.length).reduce((a, b) => a + b, 0n) : 0n;
    const rows = sizes.slice(0, MOST_ROWS).map((size, pile) => {
      const taken = larger(0n, (earlier[pile] ?? size) - size - moved);
      return element("tr", { class: before && earlier[pile] !== size && "changed" },
        element("th", { scope: "row" }, letters(pile)),
        element("td", { class: "pile" }, objects(size, taken, longest, mostObjects)),
        element("td", { class: "size" }, String(size)),
        limits.length > 0 && element("td", { class: "limit" }, `limit ${limits[pile]}`),
        digits("td", size));
    });
    const footing = (...cells) => element("tr", {}, ...cells);
    return element("table", { class: "piles" },
      places.length > 0 && element("thead", {}, element("tr", {}, element("td", { colspan: 3 }), digits("th", 0n, String))),
      element("tbody", {}, rows),
      element("tfoot", {},
        sizes.length > MOST_ROWS && footing(element("td", { colspan: 3 }, `and ${sizes.length - MOST_ROWS} more piles`)),
        binary && footing(
          element("th", { colspan: 2, scope: "row" }, "Nim-sum"),
          element("td", { class: "size" }, String(nimSum)),
          digits("td", nimSum))));
  }

  /** Each part's piles under its number, all to one scale. */
  function sum(parts, { before, scale, mostObjects }) {
    const earlier = before?.split("+") ?? [];
    const longest = longestRow([...parts, ...earlier], scale?.split("+") ?? []);
    return element("div", { class: "sum" }, parts.map((text, part) => {
      const table = piles(text, { before: earlier[part], longest, mostObjects });
      table.prepend(element("caption", {}, `Part ${part + 1}`));
      return table;
    }));
  }

  function die(face, state) {
    const pips = Array.from({ length: 9 }, (_, spot) => element("i", { class: PIPS[face].includes(spot) && "pip" }));
    return element("span", { class: `die ${state}`, role: "img", "aria-label": `${face} ${state}`.trim() }, pips);
  }

  /** The text is seen from the player to move; `swapped` draws that player below, so that hands keep their places. */
  function dice(text, { mover = "To move", opponent = "Opponent", swapped }) {
    const [free, flipped, otherFree, otherFlipped, middle, played] = JSON.parse(text);
    const row = (name, shown) =>
      element("div", { class: "hand" }, element("b", {}, name), element("div", {}, shown.length ? shown : "no dice"));
    const hand = (name, up, down) => row(name, [...up.map((f) => die(f, "")), ...down.map((f) => die(f, "flipped"))]);
    const rows = [
      hand(mover, free, flipped),
      row("Middle", middle.map((face, i) => die(face, i === middle.indexOf(played) ? "played" : ""))),
      hand(opponent, otherFree, otherFlipped),
    ];
    return element("div", { class: "dice" },
      swapped ? rows.reverse() : rows,
      element("p", { class: "muted" }, "A dark die is flipped, and can't be flipped back yet. A ringed one was just played."));
  }

  /**
   * Fills the container with a position. `kind` is "binary", "piles", "dice" or "text". Options for piles: `before`,
   * the position a move earlier, `scale`, one whose largest pile sets the scale, and `mostObjects`, past which rows are
   * bars. For dice: `mover`, `opponent` and `swapped`.
   */
  function draw(container, kind, text, options = {}) {
    let drawing = element("pre", {}, text);
    if (kind === "dice") drawing = dice(text, options);
    else if (kind !== "text" && PILES.test(text)) drawing = piles(text, { ...options, binary: kind === "binary" });
    else if (kind !== "text" && text.split("+").every((part) => PILES.test(part))) drawing = sum(text.split("+"), options);
    container.classList.add("board");
    container.replaceChildren(drawing);
  }

  for (const container of document.querySelectorAll("[data-board]")) {
    draw(container, container.dataset.board, container.textContent.trim(), { ...container.dataset });
  }
  return { draw, letters, forfeit };
})();
