"use strict";

/**
 * The show's data, and the pieces that its scenes share.
 *
 * A scene is {kind, last, open}. `open(stage)` builds it and returns `draw(frame)`, for frames 0 to `last`. A frame must
 * look the same whatever comes after it. One with frames has `hold(frame)`, the milliseconds until the next, and may
 * have `stops(frame)`, whether Next halts there.
 */
const Cast = (() => {
  const { element } = Page;
  const show = Page.data("show");
  const SMALLEST_TYPE = 0.55;
  const SMALLEST_NAME = 0.4;

  const name = (bot) => show.bots[bot];
  const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  const figure = (number) => String(Number(number.toFixed(2)));
  const isBye = (tie) => tie.bots[1] < 0;

  const label = (bot) => element("bdi", { class: "name" }, name(bot));

  const rem = (node) => parseFloat(getComputedStyle(node).fontSize) / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isCut = (line) => line.scrollWidth > line.clientWidth;
  const setSize = (line, size) => (line.style.fontSize = `${size.toFixed(2)}rem`);

  /** Sets each line that would be cut off in smaller type, and wraps a name for which that is not enough. */
  function fit(stage) {
    const lines = [...stage.querySelectorAll(".name, .words h2, .meter span")];
    for (const line of lines) {
      line.style.removeProperty("font-size");
      line.classList.remove("wrapped");
    }
    lines.filter(isCut)
      .map((line) => [line, rem(line) * Math.max(SMALLEST_TYPE, (0.95 * line.clientWidth) / line.scrollWidth)])
      .forEach(([line, size]) => setSize(line, size));
    lines.filter((line) => line.matches(".name") && isCut(line)).forEach(wrap);
  }

  /** In the largest type that keeps it within the height of its row. */
  function wrap(name) {
    const room = name.parentElement.clientHeight;
    name.classList.add("wrapped");
    for (let size = rem(name); name.offsetHeight > room && size > SMALLEST_NAME; ) setSize(name, (size *= 0.92));
  }

  const seeding = (bot) => element("span", { class: "seeding" }, String(bot + 1));

  function heading(left, right) {
    return element("header", {}, element("h1", {}, left), element("p", {}, right));
  }

  /** The two sides of a tie, facing each other. */
  function sides(tie) {
    return tie.bots.map((bot, side) =>
      element("div", { class: `player side-${side}` }, seeding(bot), label(bot), element("span", { class: "turn" }, "to move")));
  }

  /** A tie in two lines. `bots` has null for a place that is still open; the result is there only if `told`. */
  function card(tie, { bots = tie.bots, told, next }) {
    const line = (bot, side) => {
      if (bot === null || bot < 0) return element("div", { class: "line open" }, bot === null ? "" : "bye");
      const result = !told ? "" : side === tie.winner ? "won" : "lost";
      return element("div", { class: `line ${result}` }, seeding(bot), label(bot),
        told && !isBye(tie) && element("b", {}, figure(tie.score[side])));
    };
    return element("div", { class: `tie${next ? " next" : ""}` }, bots.map(line));
  }

  /** A scene of one frame. */
  function still(kind, content) {
    return {
      kind,
      last: 0,
      open(stage) {
        stage.append(...content());
        return () => {};
      },
    };
  }

  return { show, name, count, figure, isBye, label, fit, seeding, heading, sides, card, still };
})();
