"use strict";

/** The tabs beside the code. Tab stops at the chosen one, and the arrow keys choose another. */
const Tabs = (() => {
  const tabs = [...document.querySelectorAll("[role=tab]")];

  function show(id) {
    for (const tab of tabs) {
      const chosen = tab.id === id;
      tab.setAttribute("aria-selected", chosen);
      tab.tabIndex = chosen ? 0 : -1;
      document.getElementById(tab.getAttribute("aria-controls")).hidden = !chosen;
    }
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => show(tab.id));
    tab.addEventListener("keydown", ({ key }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!by) return;
      const next = tabs.at((index + by) % tabs.length);
      show(next.id);
      next.focus();
    });
  });
  show(tabs[0].id);
  return { show };
})();
