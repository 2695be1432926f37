"use strict";

// The form that says what to run the draft on, and the keys of the workbench.
(() => {
  const form = document.getElementById("run");
  const { variant, task, position } = form.elements;
  const board = document.getElementById("setup-board");
  const runHere = document.getElementById("run-here");
  const starts = Page.data("starts");
  const dealt = () => starts[variant.selectedIndex];
  let latest = null;
  let shownVariant = 0;

  function refresh() {
    const hasPiles = ["piles", "binary"].includes(dealt().board);
    form.querySelectorAll("[data-tasks]").forEach((part) => (part.hidden = !part.dataset.tasks.includes(task.value)));
    document.getElementById("by-clicking").hidden ||= !hasPiles;
    if (hasPiles) Board.draw(board, "piles", position.value.replaceAll(" ", ""), { mostObjects: Picker.MOST_OBJECTS });
  }

  function setPosition(text) {
    position.value = text;
    refresh();
  }

  function deal() {
    const { positions } = dealt();
    setPosition(positions[(positions.indexOf(position.value) + 1) % positions.length]);
  }

  /** A pile that has been cut has no limits any more, so the position becomes a start. */
  function cutPile({ target }) {
    if (!target.matches(".objects i")) return;
    const { part, pile, index } = Picker.locate(board, target);
    const parts = position.value.replaceAll(" ", "").split("+");
    parts[part] = parts[part].split(";")[0].split(",").map((size, at) => (at === pile ? index : size)).join(",");
    setPosition(parts.join("+"));
  }

  /** The address keeps what is being looked into, so that a reload does too. */
  function remember() {
    const address = new URL(location.href);
    address.searchParams.delete("version");
    Object.entries({ variant: dealt().variant, position: position.value }).forEach(([name, value]) => address.searchParams.set(name, value));
    history.replaceState(null, "", address);
  }

  async function run() {
    const own = (latest = {});
    Tabs.show("tab-run");
    Outcome.say("Running\u2026");
    remember();
    try {
      const request = { ...Object.fromEntries(new FormData(form)), ...Draft.fields() };
      let state = await Server.ask(form.action, request);
      while (!state.result && latest === own) {
        Outcome.say(state.ahead > 0 ? `Waiting for ${state.ahead} earlier ${state.ahead === 1 ? "run" : "runs"} of others\u2026` : "Running\u2026");
        const address = new URL(form.action);
        address.searchParams.set("run", state.run);
        state = await Server.ask(address);
      }
      if (latest !== own) return;
      shownVariant = Number(request.variant);
      Outcome.show(request, state.result);
    } catch (refusal) {
      if (latest !== own) return;
      Outcome.say(refusal.message, true);
    }
    document.getElementById("outcome").scrollIntoView({ block: "nearest" });
  }

  // After a move of the student's bot, what they want to try again is the position before it.
  document.getElementById("viewer").addEventListener("step", ({ detail: { game, step } }) => {
    const atFault = game.fault && step === game.moves.length;
    const again = !atFault && step > 0 && (step - 1) % 2 === Outcome.seat();
    runHere.textContent = again ? "Run this move again" : "Run this position";
    runHere.value = game.positions[again ? step - 1 : step];
  });
  runHere.addEventListener("click", () => {
    [variant.selectedIndex, task.value] = [shownVariant, "move"];
    setPosition(runHere.value);
    run();
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
  variant.addEventListener("change", deal);
  task.addEventListener("change", refresh);
  position.addEventListener("input", refresh);
  board.addEventListener("click", cutPile);
  document.getElementById("deal").addEventListener("click", deal);

  // Before Ace, which has uses of its own for some keys.
  document.addEventListener("keydown", (event) => {
    const key = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.key}`;
    const act = { "Ctrl+Enter": run, "Ctrl+s": Draft.save, F8: () => (Tabs.show("tab-run"), Outcome.firstMistake()) }[key];
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) act();
  }, { capture: true });

  const query = new URLSearchParams(location.search);
  const asked = starts.findIndex((each) => each.variant === query.get("variant"));
  variant.selectedIndex = Math.max(0, asked);
  setPosition((asked >= 0 && query.get("position")) || dealt().positions[0]);
  remember();
})();
