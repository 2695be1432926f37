"use strict";

/**
 * Steps through one GameView, in the element #viewer. Step n is the position after n moves. After each step that
 * element gets the event "step", whose detail has the game, the step and the position.
 */
const Viewer = (() => {
  const { element } = Page;
  const root = document.getElementById("viewer");
  const part = (id) => document.getElementById(id);
  const VERDICTS = { "+": ", which keeps the win.", ".": ", in a position that was already lost.", "?": ", which is not judged: the position is too large to solve." };
  const PROSPECTS = { "+": " and can force a win", x: " and can force a win", ".": " and loses against perfect play" };
  let game = null;
  let options = {};
  let step = 0;

  const mover = (turn) => game.players[turn % 2];
  const isMissed = (turn) => game.verdicts[turn] === "x";
  const winningMove = (turn) => game.better[game.verdicts.slice(0, turn).split("x").length - 1];
  const strong = (text) => element("b", {}, text);
  const duration = (micros) => (micros < 1e6 ? `${(micros / 1e3).toFixed(micros < 1e4 ? 1 : 0)} ms` : `${(micros / 1e6).toFixed(2)} s`);

  /** How a game ended, in a sentence; empty while it goes on. */
  function outcome({ players, firstWon, ending }) {
    const [winner, loser] = firstWon ? players : [players[1], players[0]];
    if (ending === "") return "";
    if (ending === "unfinished") return "Nobody won: the game was stopped at its limit.";
    if (ending === "adjudicated") return `${winner} won, by the solver's ruling at the move limit.`;
    return ending === "normal" ? `${winner} won.` : `${winner} won: ${loser} ${Board.forfeit(ending)}.`;
  }

  function played(turn) {
    const took = game.turns?.[turn] && ` in ${duration(game.turns[turn].micros)}`;
    const words = [strong(mover(turn)), " played ", strong(game.moves[turn]), took];
    if (isMissed(turn)) {
      return element("p", { class: "note warning" }, words, " and threw the win away. A winning move was ", strong(winningMove(turn)), ".");
    }
    return element("p", {}, words, VERDICTS[game.verdicts[turn]] ?? ".");
  }

  function nextMove() {
    if (options.live) return step === 0 ? element("p", {}, "You move first.") : null;
    if (options.question && step > 0) return null;
    return element("p", {}, strong(mover(step)), ` is to move${PROSPECTS[game.verdicts[step]] ?? ""}.`);
  }

  function ending() {
    const { reason, move, trace, log } = game.fault ?? {};
    const text = options.faultText ?? ((plain) => plain);
    const folded = (title, content) =>
      Boolean(content) && element("details", { open: options.unfolded }, element("summary", {}, title), element("pre", {}, text(content)));
    return element("div", { class: game.fault ? "note warning" : "note" },
      strong(options.question ? `${game.players[0]} ${Board.forfeit(game.ending)}.` : outcome(game)),
      Boolean(move) && element("p", {}, "Its move: ", element("code", {}, move)),
      Boolean(reason) && element("p", {}, "The reason: ", text(reason)),
      isMissed(step) && element("p", {}, "It could have won with ", strong(winningMove(step)), "."),
      folded("Stack trace", trace),
      folded("What it printed", log));
  }

  function drawBoard() {
    const { positions } = game;
    if (positions.length <= game.moves.length) {
      const why = "This report can't draw the positions of this game, so its moves are listed below. It began from:";
      part("board").replaceChildren(element("p", { class: "muted" }, why), element("pre", {}, positions[0]));
      return;
    }
    Board.draw(part("board"), game.board.kind, positions[step], {
      before: positions[step - 1],
      scale: positions[0],
      mover: mover(step),
      opponent: mover(step + 1),
      swapped: step % 2 === 1,
      mostObjects: options.mostObjects,
    });
  }

  /** The step just after the first win thrown away from this step on; 0 if there is none. */
  function mistakeFrom(from) {
    const turn = [...game.verdicts].findIndex((verdict, at) => at >= from && verdict === "x" && (options.seat ?? at % 2) === at % 2);
    return turn < 0 ? 0 : Math.min(turn + 1, game.moves.length);
  }

  const nextMistake = () => (step === game.moves.length ? 0 : mistakeFrom(step));

  function go(to) {
    const last = game.moves.length;
    const ended = to >= last && game.ending !== "";
    step = Math.max(0, Math.min(last, to));
    drawBoard();
    // Somebody who plays sees their own move beside the reply.
    const recent = options.live && step % 2 === 0 ? [step - 2, step - 1] : [step - 1];
    const said = step > 0 ? recent.map(played) : [options.question ? "" : element("p", {}, "The start.")];
    part("commentary").replaceChildren(...said, (ended ? ending() : nextMove()) ?? "");
    part("commentary").classList.toggle("ended", ended);
    const printed = game.turns?.[step - 1]?.printed;
    part("printed").replaceChildren(...(printed ? [element("small", { class: "muted" }, "While it chose, it printed:"), element("pre", { tabindex: 0 }, printed)] : []));
    ["viewer-title", "viewer-about", "board", "commentary"].map(part).forEach(Page.wrapNames);
    // Not `disabled`, which would take the keyboard's focus away.
    const idle = { "to-start": step === 0, back: step === 0, next: step === last, "to-end": step === last, "to-mistake": !nextMistake() };
    for (const [id, isIdle] of Object.entries(idle)) part(id).setAttribute("aria-disabled", isIdle);
    const list = part("moves");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[step - 1];
    current?.firstChild.setAttribute("aria-current", "step");
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
    root.dispatchEvent(new CustomEvent("step", { detail: { game, step, position: game.positions[step] } }));
  }

  function moveButton(move, turn) {
    const attributes = { type: "button", tabindex: -1, class: isMissed(turn) && "missed", title: mover(turn), click: () => go(turn + 1) };
    const mark = isMissed(turn) && [" \u2717", element("span", { class: "visually-hidden" }, " threw the win away")];
    return element("li", {}, element("button", attributes, element("small", {}, `${turn + 1} `), move, mark));
  }

  function about() {
    const variant = `${game.id ? `Game ${game.id}, ` : ""}${game.variant}.`;
    return [variant, game.board.goal, ...(options.question || options.live ? [] : [`${game.players[0]} moved first.`, outcome(game)])].join(" ");
  }

  /**
   * Shows a game from its start, or nothing for null. The options: `seat`, whose mistakes alone are stepped to;
   * `question`, for one move against nobody; `live`, for a game that is being played; `unfolded`, to open a fault's
   * details; `faultText`, which makes nodes of a fault's text; and `mostObjects`, for the board.
   */
  function show(shown, how = {}) {
    [game, options] = [shown, how];
    root.hidden = !game;
    if (!game) return;
    part("viewer-title").textContent = options.question ? `In ${game.positions[0]}` : `${game.players[0]} against ${game.players[1]}`;
    part("viewer-about").textContent = about();
    part("to-mistake").hidden = game.verdicts === "" || Boolean(options.question);
    part("moves").replaceChildren(...game.moves.map(moveButton));
    go(0);
  }

  const targets = { "to-start": () => 0, back: () => step - 1, next: () => step + 1, "to-end": () => Infinity, "to-mistake": () => nextMistake() || step };
  const keys = { Home: "to-start", ArrowLeft: "back", ArrowRight: "next", End: "to-end", m: "to-mistake" };

  function mount() {
    const button = (id, key, ...label) =>
      element("button", { type: "button", id, class: id === "next" && "primary", title: `Key: ${key}`, click: () => go(targets[id]()) }, label);
    const more = (words) => element("span", { class: "more" }, words);
    root.tabIndex = -1;
    root.replaceChildren(
      element("h3", { id: "viewer-title" }),
      element("p", { id: "viewer-about", class: "muted" }),
      element("div", { id: "stepper" },
        button("to-start", "Home", "Start"),
        button("back", "\u2190", "Back"),
        button("next", "\u2192", "Next", more(" move")),
        button("to-mistake", "M", "Next mistake"),
        button("to-end", "End", "End")),
      element("div", { id: "commentary", "aria-live": "polite" }),
      element("div", { id: "printed" }),
      element("div", { id: "board" }),
      element("ol", { id: "moves", "aria-label": "Moves" }));
    root.parentElement.addEventListener("keydown", (event) => {
      if (!game || !keys[event.key] || event.altKey || event.metaKey || event.ctrlKey || event.target.matches("input, select, textarea")) return;
      event.preventDefault();
      go(targets[keys[event.key]]());
    });
  }

  if (root) mount();
  return { show, go, outcome, duration, firstMistake: () => mistakeFrom(0), focus: () => root.focus({ preventScroll: true }) };
})();
