"use strict";

/** A card for each bot, and the chart of their accuracy. */
const Bots = (() => {
  const { element } = Page;
  const CARDS_AT_FIRST = 12;
  const MOST_LINES = 8;
  const LEAST_CHANCES = 10;
  const shelf = document.getElementById("bot-cards");
  const showAll = document.getElementById("all-cards");
  const legend = document.getElementById("accuracy-legend");
  const hidden = new Set();
  const redraw = Chart.mount(document.getElementById("accuracy-chart"), chart);
  let scope = null;

  function bandTable(bands) {
    const figure = (tag, text) => element(tag, { class: "number" }, text);
    const row = ([, label, found, chances, chanceRate]) => element("tr", {},
      element("th", { scope: "row" }, label),
      [chances.toLocaleString("en"), Results.percent(found / chances), Results.percent(chanceRate)].map((text) => figure("td", text)));
    return element("table", {},
      element("thead", {}, element("tr", {},
        element("th", {}, "Turns left"),
        ["Chances", "Found", "Random mover"].map((text) => figure("th", text)))),
      element("tbody", {}, bands.map(row)));
  }

  function card({ bot, rank, facts, bands }) {
    const fact = ([label, figure, detail]) =>
      element("div", {}, element("dt", {}, label), element("dd", {}, element("b", {}, figure), element("small", {}, detail)));
    return element("article", { class: "card bot", tabindex: -1 },
      element("h3", {}, element("span", {}, bot), element("small", {}, rank)),
      element("dl", { class: "facts" }, facts.map(fact)),
      bands.length > 0 && element("details", {}, element("summary", {}, "Accuracy by distance from the end"), bandTable(bands)),
      element("button", { type: "button", class: "no-print", click: () => Games.open(bot) }, "See its games"));
  }

  function showCards(count) {
    shelf.append(...scope.cards.slice(shelf.children.length, count).map(card));
    Page.wrapNames(shelf);
    showAll.hidden = shelf.children.length === scope.cards.length;
  }

  /** Goes to a bot's card. */
  function open(bot) {
    const place = scope.places.get(bot);
    showCards(place + 1);
    shelf.children[place].scrollIntoView();
    shelf.children[place].focus({ preventScroll: true });
  }

  /** The bots that have a line; in a large field, a few spread evenly from the best to the worst. */
  function charted() {
    const judged = scope.cards
      .map(({ bot, bands }) => ({ bot, bands: bands.filter(([, , , chances]) => chances >= LEAST_CHANCES) }))
      .filter(({ bands }) => bands.length > 0);
    if (judged.length <= MOST_LINES) return judged;
    return Array.from({ length: MOST_LINES }, (_, i) => judged[Math.round((i * (judged.length - 1)) / (MOST_LINES - 1))]);
  }

  function chart() {
    const bots = charted();
    const labels = new Map(bots.flatMap(({ bands }) => bands.map(([from, label]) => [from, label])));
    const starts = [...labels.keys()].sort((a, b) => a - b);
    const points = (bot, bands) =>
      bands.map(([from, label, found, chances]) => ({ x: starts.indexOf(from), rate: found / chances, label: `${bot}, turns left ${label}` }));
    return {
      curves: bots.map(({ bot, bands }, look) => ({ name: bot, look, points: points(bot, bands) })).filter(({ name }) => !hidden.has(name)),
      xAxis: { label: "Turns left in the game", format: (x) => labels.get(starts[x]) ?? "", ticksAtPoints: true, linear: true },
      yLabel: "Chances found",
    };
  }

  function show(shown) {
    scope = shown;
    shelf.replaceChildren();
    showCards(CARDS_AT_FIRST);
    const lines = charted().length;
    document.getElementById("accuracy").hidden = document.querySelector('[href="#accuracy"]').hidden = lines === 0;
    const which = lines === MOST_LINES && scope.cards.length > lines ? `The chart shows ${lines} bots, from the best to the worst. ` : "";
    document.getElementById("accuracy-limit").textContent = `${which}A point needs ${LEAST_CHANCES} chances.`;
    Chart.legend(legend, charted().map(({ bot }) => bot), hidden);
    redraw();
  }

  legend.addEventListener("change", redraw);
  showAll.addEventListener("click", () => {
    open(scope.cards[shelf.children.length].bot);
    showCards(Infinity);
  });
  return { show, open };
})();
