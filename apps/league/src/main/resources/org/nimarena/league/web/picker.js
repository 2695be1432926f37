"use strict";

/** Turns clicks on a board that `Board` has drawn into a move, in the short form that one could type. */
const Picker = (() => {
  /** Longer rows are drawn as bars, and their moves are typed. */
  const MOST_OBJECTS = 80;
  const HINTS = {
    end: "Click an object to take it and all after it",
    ends: "Click in each pile that you take from, then Play",
    gap: "Click an object to split its pile before it",
    neighbours: "Click the neighbours to take, then Play",
    dice: "Click any change in the middle, then a die to flip or play",
  };

  const objectsOf = (row) => [...row.querySelectorAll(".objects i:not(.taken)")];
  const isPicked = (object) => object.classList.contains("picked");
  const unpick = (within) => within.querySelectorAll(".picked").forEach((object) => object.classList.remove("picked"));

  /** Where an object lies: its part of a sum, its pile, and its place among that pile's objects. */
  function locate(board, object) {
    const row = object.closest("tr");
    const part = [...board.querySelectorAll(".piles")].indexOf(row.closest(".piles"));
    return { row, part, pile: row.sectionRowIndex, index: objectsOf(row).indexOf(object) };
  }

  /** From which place to which a row's objects are picked after a click at this one. */
  function range(gesture, objects, index) {
    const [first, last] = [objects.findIndex(isPicked), objects.findLastIndex(isPicked)];
    if (gesture !== "neighbours") return index === first ? [0, -1] : [index, objects.length - 1];
    if (first < 0 || index < first - 1 || index > last + 1) return [index, index];
    if (index === first) return [first + 1, last];
    return index === last ? [first, last - 1] : [Math.min(first, index), Math.max(last, index)];
  }

  function rowText(gesture, row) {
    const objects = objectsOf(row);
    const count = objects.filter(isPicked).length;
    const before = objects.findIndex(isPicked);
    const after = gesture === "gap" ? count : objects.length - before - count;
    return count === 0 ? "" : `${Board.letters(row.sectionRowIndex)} ${before > 0 && after > 0 ? `${before}+${after}` : count}`;
  }

  function pickObject(board, object, gestures) {
    const { row, part, index } = locate(board, object);
    const gesture = gestures[part];
    const objects = objectsOf(row);
    const [first, last] = range(gesture, objects, index);
    const kept = gesture === "ends" ? row.closest(".piles") : null;
    [...board.querySelectorAll(".piles")].filter((table) => table !== kept).forEach(unpick);
    objects.forEach((each, at) => each.classList.toggle("picked", at >= first && at <= last));
    const text = [...row.parentElement.rows].map((each) => rowText(gesture, each)).filter(Boolean).join(" ");
    return { text: text && (gestures.length > 1 ? `${part + 1}${text}` : text), whole: gesture === "end" || gesture === "gap" };
  }

  /** The mover's hand is drawn first, then the middle, then the opponent's. */
  function pickDie(board, die) {
    const face = (each) => parseInt(each.getAttribute("aria-label"), 10);
    const hand = [...board.querySelectorAll(".hand")].indexOf(die.closest(".hand"));
    if (hand === 1) die.classList.toggle("picked");
    const change = [...board.querySelectorAll(".die.picked")].map(face);
    return { text: [...change, ...(hand === 1 ? [] : [hand === 0 ? "flip" : "play", face(die)])].join(" "), whole: hand !== 1 };
  }

  /** What a click picks: the text of the move so far, and whether that is the whole of it; null for no object. */
  function pick(board, target, gestures) {
    const die = target.closest(".die");
    if (die) return pickDie(board, die);
    return target.matches(".objects i:not(.taken)") ? pickObject(board, target, gestures) : null;
  }

  /** How to make a move on this board; empty if that depends on the part, or if nothing can be clicked. */
  function hint(board, gestures) {
    if (board.querySelector(".die")) return HINTS.dice;
    if (!board.querySelector(".objects i")) return "";
    return new Set(gestures).size === 1 ? HINTS[gestures[0]] : "Click the objects to take, then Play";
  }

  return { MOST_OBJECTS, pick, locate, hint, unpick };
})();
