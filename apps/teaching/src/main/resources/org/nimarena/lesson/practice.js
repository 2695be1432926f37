"use strict";

/** The worksheet's positions, to try on the screen. */
const Practice = (() => {
  const { element } = Page;

  function card({ rows, misere, answers }, index) {
    const wins = answers.map(({ pile, count }) => ({ row: pile, take: count }));
    const board = element("div");
    const verdict = element("p", { class: "verdict", role: "status" });

    function show(left, options, text, tone) {
      Rows.draw(board, left, { before: rows, scale: [9], onTake: attempt, ...options });
      Rows.tell(verdict, text, tone);
    }

    function attempt(move) {
      const left = Nim.after(rows, move);
      const right = wins.some((win) => win.row === move.row && win.take === move.take);
      const reason = right
        ? misere && Nim.longRows(left) === 0 ? "an odd number of single objects is left" : Say.columns(left)
        : `your opponent can now win by taking ${Say.move(Nim.winningMoves(left, misere)[0])}`;
      show(left, { binary: true, locked: true, onRetry: reset }, `${right ? "Right" : "Not that"}: ${reason}.`, right ? "good" : "bad");
    }

    function giveUp() {
      if (wins.length === 0) show(rows, { binary: true }, `Right: ${Say.columns(rows)} already.`, "good");
      else show(rows, {}, "Look again: there is one.", "bad");
    }

    function answer() {
      const text = wins.length > 0 ? `Take ${Say.list(wins.map(Say.move), "or")}.` : "No winning move: the board is balanced.";
      show(rows, { binary: true, marked: wins[0] }, text);
    }

    const reset = () => show(rows, {}, "");
    const button = (label, click) => element("button", { type: "button", click }, label);
    reset();
    return element("div", { class: "card", role: "group", "aria-labelledby": `exercise-${index}` },
      element("h3", { id: `exercise-${index}` }, `${index + 1}. `,
        misere ? element("span", { class: "bad" }, "Careful: the last object loses") : "The last object wins"),
      board,
      verdict,
      element("div", { class: "controls" }, button("No winning move", giveUp), button("Try again", reset), button("Answer", answer)));
  }

  function start(exercises) {
    document.getElementById("exercises").append(...exercises.map(card));
    const { classList } = document.documentElement;
    for (const [button, withAnswers] of [["print", false], ["print-answers", true]]) {
      document.getElementById(button).addEventListener("click", () => {
        classList.toggle("printing-answers", withAnswers);
        print();
      });
    }
    window.addEventListener("afterprint", () => classList.remove("printing-answers"));
  }

  return { start };
})();
