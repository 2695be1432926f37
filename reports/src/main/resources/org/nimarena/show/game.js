"use strict";

/** A game that plays by itself under the solver's meter, and the replay of the move that lost it. */
const GameScenes = (() => {
  const { element } = Page;
  const HOLD = { start: 3000, unknown: 550, known: 1200, sighting: 3500, blunder: 5000 };

  const moverOf = (game, turn) => (game.first + turn) % 2;
  const isDrawn = (game) => game.positions.length > game.moves.length;
  const namesOf = (tie) => tie.bots.map(Cast.name);
  const inTurnOrder = (game, names) => [names[game.first], names[1 - game.first]];
  const strong = (text) => element("b", {}, text);

  /** The blunder from which the solver saw the winner keep the win to the end, if there is one. */
  function losingMove(game) {
    const blunder = game.blunders.at(-1);
    const isLasting = blunder && [...game.leaders.slice(blunder.turn + 1)].every((leader) => leader === String(game.winner));
    return isLasting ? blunder : null;
  }

  /** Why a game ended as it did, claiming no more than the solver knew. */
  function explanation(game, names) {
    const [winner, loser] = [names[game.winner], names[1 - game.winner]];
    if (game.ending === "adjudicated") return "At the move limit, the solver named the winner.";
    if (game.ending !== "normal") return `${loser} ${Board.forfeit(game.ending)}.`;
    const blunder = losingMove(game);
    if (blunder) return `The game turned on move ${blunder.turn + 1}.`;
    const seen = game.leaders.lastIndexOf("?") + 1;
    if (seen === 0) return `${winner} could force a win from the start, and never let go.`;
    if (seen === game.moves.length) return "Decided in the dark: the solver never saw it coming.";
    return `Decided in the dark: the win was there once the solver could see, after move ${seen}.`;
  }

  function play(tie, game, caption) {
    const names = namesOf(tie);
    const variant = Cast.show.variants[game.variant];
    const last = game.moves.length + (game.ending === "normal" ? 0 : 1);
    const sighting = game.leaders.search(/[01]/);
    const blunderAt = (frame) => game.blunders.find((blunder) => blunder.turn === frame - 1);
    const isSighting = (frame) => frame > 0 && frame === sighting;

    /** The kind of frame, its headline, and the line below that. */
    function commentary(frame) {
      if (frame === last) return ["end", `${names[game.winner]} wins this game`, explanation(game, names)];
      if (frame === 0) return ["start", `${names[game.first]} begins`, variant.rules];
      const mover = names[moverOf(game, frame - 1)];
      const move = game.moves[frame - 1];
      const blunder = blunderAt(frame);
      if (blunder) return ["blunder", `${mover} throws the win away!`, ["It played ", strong(move), ". The winning move: ", strong(blunder.better)]];
      if (isSighting(frame)) return ["sighting", `The fog lifts: ${names[game.leaders[frame]]} is winning`, ["After ", strong(move), ", the solver sees to the end. One slip could still change it."]];
      return ["move", move, `Move ${frame} · ${mover}`];
    }

    function open(stage) {
      const players = Cast.sides(tie);
      const reading = element("span");
      const meter = element("div", { class: "meter" }, element("i", { class: "side-0" }), element("i", { class: "side-1" }), reading);
      const history = element("div", { class: "history", "aria-hidden": "true" });
      const box = element("div", { class: "box" });
      const words = element("div", { "aria-live": "polite" });
      stage.append(Cast.heading(caption, variant.name), element("div", { class: "players" }, players), meter, history, box, words);
      return (frame) => {
        const step = Math.min(frame, game.moves.length);
        const isOver = frame === last;
        const leader = isOver ? String(game.winner) : game.leaders[step];
        meter.dataset.leader = leader;
        reading.textContent = isOver ? "Game over" : leader === "?" ? "Too deep for the solver to call" : `${names[leader]} can force a win`;
        players.forEach((player, side) => {
          player.classList.toggle("won", isOver && side === game.winner);
          player.classList.toggle("waiting", isOver ? side !== game.winner : side !== moverOf(game, step));
          player.classList.toggle("moving", !isOver && side === moverOf(game, step));
        });
        history.replaceChildren(...[...game.leaders.slice(0, step + 1)].map((each, at) =>
          element("i", { class: `${each === "?" ? "unknown" : `side-${each}`}${blunderAt(at) ? " blunder" : ""}` })));
        box.className = `box side-${moverOf(game, step + 1)}`;
        if (isDrawn(game)) {
          Sticks.draw(box, variant.board, game.positions.slice(0, step + 1), { width: 60, height: 14.4, names: inTurnOrder(game, names) });
        } else {
          box.replaceChildren(element("pre", {}, [`From ${game.positions[0].slice(0, 80)}`, ...game.moves.slice(0, step)].slice(-6).join("\n")));
        }
        const [kind, headline, detail] = commentary(frame);
        words.className = `words ${kind} side-${isOver ? game.winner : moverOf(game, Math.max(0, frame - 1))}`;
        words.replaceChildren(element("h2", {}, headline), element("p", {}, detail));
      };
    }

    function hold(frame) {
      if (frame === 0) return HOLD.start;
      if (blunderAt(frame)) return HOLD.blunder;
      if (isSighting(frame)) return HOLD.sighting;
      return game.leaders[frame] === "?" ? HOLD.unknown : HOLD.known;
    }

    return { kind: "game", last, open, hold, stops: (frame) => isSighting(frame) || blunderAt(frame) !== undefined };
  }

  /** What was played, beside what would have won. */
  function moment(tie, game, blunder, caption) {
    const names = namesOf(tie);
    const variant = Cast.show.variants[game.variant];
    const isWide = Sticks.isWide(game.positions[0]);
    const loser = 1 - game.winner;

    function open(stage) {
      const choices = [
        [`${names[loser]} played`, game.moves[blunder.turn], game.positions[blunder.turn + 1], `side-${loser}`],
        ["It would have won with", blunder.better, blunder.position, "better"],
      ].map(([lead, move, position, style]) => {
        const box = element("div", { class: "box" });
        return { box, position, panel: element("section", { class: style }, element("p", {}, `${lead} `, strong(move)), box) };
      });
      stage.append(
        Cast.heading(caption, variant.name),
        element("h2", {}, `Move ${blunder.turn + 1} lost the game`),
        element("div", { class: `choices${isWide ? " wide" : ""}` }, choices.map((choice) => choice.panel)));
      for (const { box, position } of choices.filter(() => blunder.position)) {
        const size = isWide ? { width: 58, height: 9 } : { width: 27.5, height: 18 };
        Sticks.draw(box, variant.board, [...game.positions.slice(0, blunder.turn + 1), position], { ...size, names: inTurnOrder(game, names) });
      }
      return () => {};
    }

    return { kind: "moment", last: 0, open };
  }

  function of(tie, game, caption) {
    const blunder = losingMove(game);
    return [play(tie, game, caption), ...(blunder ? [moment(tie, game, blunder, caption)] : [])];
  }

  return { of };
})();
