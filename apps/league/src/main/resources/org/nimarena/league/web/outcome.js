"use strict";

/** Shows what came of a run: a summary, the questions, one game in the viewer, and errors as links to their lines. */
const Outcome = (() => {
  const { element } = Page;
  const part = (id) => document.getElementById(id);
  const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
  /** The last run's request and games, and the line of its error if it had one. */
  let run = null;

  /** Finds the places in this file that a compiler, a stack trace or a traceback names. */
  const places = () => new RegExp(`${run.file.replaceAll(".", "\\.")}(?::|"?, line )(\\d+)`, "g");

  function linked(text) {
    const nodes = [];
    let done = 0;
    for (const { 0: place, 1: line, index } of text.matchAll(places())) {
      nodes.push(text.slice(done, index), element("button", { type: "button", class: "line", click: () => Editor.goTo(Number(line)) }, place));
      done = index + place.length;
    }
    return element("span", {}, nodes, text.slice(done));
  }

  function markError(text) {
    const [first] = text.matchAll(places());
    run.line = first && Number(first[1]);
    if (first) Editor.markError(run.line, text.split("\n").slice(0, 2).join("\n"));
  }

  const isOwnFault = (game) => Boolean(game.fault) && game.firstWon === (run.seat === 1);
  const ownVerdicts = (game) => [...game.verdicts.slice(0, game.moves.length)].filter((_, turn) => turn % 2 === run.seat);
  const isWrong = (game) => isOwnFault(game) || ownVerdicts(game).includes("x");

  function view(game) {
    const question = run.task !== "game";
    part("viewer").classList.toggle("question", question);
    Viewer.show(game, { question, seat: run.seat, unfolded: true, faultText: isOwnFault(game) ? linked : null });
    if (question || isOwnFault(game)) Viewer.go(Infinity);
    [...part("questions").querySelectorAll("button")].forEach((button, at) => {
      button.tabIndex = run.games[at] === game ? 0 : -1;
      button.toggleAttribute("aria-current", run.games[at] === game);
    });
  }

  function questionButton(game, index) {
    const wrong = isWrong(game);
    const keydown = (event) => {
      const next = index + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? NaN);
      if (!run.games[next]) return;
      event.stopPropagation();
      view(run.games[next]);
      part("questions").children[next].firstChild.focus();
    };
    const label = `Question ${index + 1}, ${game.positions[0]}: ${wrong ? "wrong" : "right"}`;
    return element("li", {}, element("button", { type: "button", class: wrong && "missed", title: label, "aria-label": label, click: () => view(game), keydown },
      `${index + 1} ${wrong ? "\u2717" : "\u2713"}`));
  }

  function summary() {
    const [game] = run.games;
    const verdicts = run.games.flatMap(ownVerdicts);
    const times = (symbol) => verdicts.filter((verdict) => verdict === symbol).length;
    if (run.task === "move") {
      return game.fault ? "It made no legal move." : { "+": "Right.", x: "It threw the win away.", ".": "Already lost: no move wins here.", "?": "Not judged." }[verdicts[0]];
    }
    const slowest = Math.max(0, ...run.games.flatMap(({ turns }) => turns.filter((_, turn) => turn % 2 === run.seat).map(({ micros }) => micros)));
    const speed = ` Its slowest move took ${Viewer.duration(slowest)}.`;
    if (run.task === "questions") {
      return `It found a winning move in ${times("+")} of ${count(run.games.length, "question")}${run.games.some(isOwnFault) ? ", and was stopped at its first fault" : ""}.${speed}`;
    }
    const unjudged = times("?") > 0 ? `, and ${count(times("?"), "move")} could not be judged` : "";
    return `${Viewer.outcome(game)} Your bot threw away ${count(times("x"), "win")}${unjudged}.${speed}`;
  }

  /** Words in place of a result. The last one stays, faded. */
  function say(words, isTrouble = false) {
    part("outcome").classList.add("stale");
    part("summary").replaceChildren(element("p", { class: isTrouble ? "note warning" : "muted" }, words));
  }

  function show(request, { error, note, games }) {
    run = { file: request.file, task: request.task, seat: request.task === "game" ? Number(request.seat) : 0, games };
    part("outcome").classList.remove("stale");
    part("jumps").hidden = Boolean(error);
    part("questions").hidden = Boolean(error) || run.task !== "questions";
    if (error) {
      part("summary").replaceChildren(element("p", { class: "note warning" }, "That could not be run."), element("pre", { id: "error" }, linked(error)));
      Viewer.show(null);
      markError(error);
      return;
    }
    const wrong = games.find(isWrong);
    const fault = games.find(isOwnFault)?.fault;
    part("summary").replaceChildren(element("p", { class: wrong ? "note warning" : "note" }, `${summary()} ${note}`));
    part("questions").replaceChildren(...games.map(questionButton));
    part("first-mistake").hidden = !wrong || run.task === "move";
    view(games.find(isOwnFault) ?? wrong ?? games[0]);
    if (fault) markError(`${fault.reason}\n${fault.trace}\n${fault.log}`);
  }

  /** Goes to the first move that went wrong, or to the line of an error that kept the bot from running. */
  function firstMistake() {
    const wrong = run?.games.find(isWrong);
    if (wrong) {
      view(wrong);
      Viewer.go(Viewer.firstMistake() || Infinity);
      part("stepper").scrollIntoView({ block: "start" });
      Viewer.focus();
    } else if (run?.line) Editor.goTo(run.line);
  }

  part("first-mistake").addEventListener("click", firstMistake);
  return { say, show, firstMistake, seat: () => run.seat };
})();
