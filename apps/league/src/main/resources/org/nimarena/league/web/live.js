"use strict";
/* global htmx */

// Looks after the part of a page that htmx replaces as the league changes.
(() => {
  const live = () => document.getElementById("live");
  let heardAt = new Date();
  let sorted = [];

  Object.assign(htmx.config, { allowEval: false, allowScriptTags: false, includeIndicatorStyles: false, historyEnabled: false, timeout: 10_000 });

  document.body.addEventListener("htmx:beforeSwap", ({ target }) => {
    if (target !== live()) return;
    sorted = [...live().querySelectorAll("table[id] [aria-sort]")].map((heading) =>
      ({ table: heading.closest("table").id, column: heading.cellIndex, order: heading.getAttribute("aria-sort") }));
  });

  // What the shared scripts do when a page loads is done again, and a table is sorted as it was.
  document.body.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target !== live()) return;
    for (const container of live().querySelectorAll("[data-board]:not(.board)")) {
      Board.draw(container, container.dataset.board, container.textContent.trim());
    }
    live().querySelectorAll("table.sortable").forEach(Page.sortable);
    for (const { table, column, order } of sorted) {
      const heading = document.getElementById(table)?.tHead.rows[0].cells[column];
      for (let clicks = 0; heading && clicks < 2 && heading.getAttribute("aria-sort") !== order; clicks++) heading.firstChild.click();
    }
    Page.wrapNames(live());
  });

  document.body.addEventListener("htmx:afterRequest", ({ detail }) => {
    const warning = document.getElementById("stale");
    if (detail.successful) {
      heardAt = new Date();
      warning?.remove();
    } else if (!warning) {
      const words = `This may be out of date: there has been no news from the server since ${heardAt.toLocaleTimeString()}.`;
      live()?.before(Page.element("p", { id: "stale", class: "note warning", role: "status" }, words));
    }
  });
})();
