"use strict";

// A visitor's game. The address holds its moves, so that it outlasts a reload.
(() => {
  const form = document.getElementById("your-move");
  const board = document.getElementById("board");
  const how = document.getElementById("how");
  const field = form.elements.move;
  let state = null;
  let waiting = false;

  function withMoves(url) {
    const address = new URL(url);
    address.search = new URL(form.action).search;
    state.game.moves.forEach((move) => address.searchParams.append("played", move));
    return address;
  }

  function show(next) {
    state = next;
    field.value = "";
    Viewer.show(state.game, { live: true, mostObjects: Picker.MOST_OBJECTS });
    Viewer.go(Infinity);
    const hint = Picker.hint(board, state.gestures);
    how.className = "muted";
    how.textContent = `${hint ? `${hint}, or type` : "Type"} a move like ${state.example}.`;
    document.getElementById("choices").replaceChildren(
      ...state.choices.map((move) => Page.element("button", { type: "button", click: () => play(move) }, move)));
  }

  async function play(move) {
    if (waiting) return;
    waiting = true;
    const address = withMoves(form.action);
    address.searchParams.set("move", move);
    try {
      show(await Server.ask(address));
      history.replaceState(null, "", withMoves(location.href));
      if (form.hidden || document.activeElement === document.body) Viewer.focus();
      document.getElementById("commentary").scrollIntoView({ block: "nearest" });
    } catch (refusal) {
      how.className = "bad";
      how.textContent = refusal.message;
      Picker.unpick(board);
    }
    waiting = false;
  }

  document.getElementById("viewer").addEventListener("step", ({ detail: { game, step } }) => {
    const open = step === game.moves.length && game.ending === "";
    form.hidden = game.ending !== "";
    board.classList.toggle("clickable", open);
  });
  board.addEventListener("click", ({ target }) => {
    const picked = board.matches(".clickable") && !waiting && Picker.pick(board, target, state.gestures);
    if (!picked) return;
    field.value = picked.text;
    if (picked.whole && picked.text) play(picked.text);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play(field.value);
  });
  // Back may bring the page out of the browser's memory, with the pickers as they were left for the next game.
  window.addEventListener("pageshow", () => document.getElementById("setup").reset());

  board.before(form);
  board.after(document.getElementById("choices"));
  show(Page.data("state"));
})();
