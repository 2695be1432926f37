"use strict";

/** What every page has: embedded data, safe elements, names that wrap, the theme button and tables that sort. */
const Page = (() => {
  const root = document.documentElement;
  /** Where a name such as mcts:simulations=1000 or Student120 may wrap: at its punctuation, and before a number. */
  const JOINTS = /(?<=\S)(?=:\S)|(?<=[=_/+])(?=\S)|(?<=[:=][\d,.x]+,)(?=\d)|(?<=\p{L}{3}-?)(?=\d)/u;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  /** The value that the Java side embedded under this name. */
  function data(name) {
    return JSON.parse(document.getElementById(`data-${name}`).textContent);
  }

  /**
   * Makes an element. A function among the attributes is a listener ({click: ...}); null and false leave an attribute
   * or a child out. A string child is always text, never markup.
   */
  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") made.addEventListener(name, value);
      else if (value != null && value !== false) made.setAttribute(name, value === true ? "" : value);
    }
    made.append(...children.flat().filter((child) => child != null && child !== false));
    return made;
  }

  const jointed = (name) =>
    element("bdi", { class: "jointed" }, name.split(JOINTS).flatMap((part, i) => (i > 0 ? [element("wbr"), part] : part)));

  /** Lets the names in an element's text wrap at their joints, so that a narrow column doesn't break them in mid-number. */
  function wrapNames(container) {
    const walker = document.createTreeWalker(container, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => JOINTS.test(each.data) && !each.parentElement.closest("pre, select, [data-board], .jointed"))) {
      text.replaceWith(element("span", {}, text.data.split(/(\s+)/).map((word) => (JOINTS.test(word) ? jointed(word) : word))));
    }
  }

  /** A rate as the tables show it: only exactly 0 and 1 show as 0% and 100%. */
  function percent(rate, decimals = 1) {
    if (rate === 0 || rate === 1) return `${rate * 100}%`;
    const least = 10 ** -decimals;
    return `${Math.min(100 - least, Math.max(least, rate * 100)).toFixed(decimals)}%`;
  }

  /** The present value of a colour of the theme, such as "ink" or "series-1". */
  function colour(name) {
    return getComputedStyle(root).getPropertyValue(`--${name}`).trim();
  }

  function switchTheme() {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches;
    root.dataset.theme = isDark ? "light" : "dark";
  }

  /** A cell sorts by its data-sort if it has one, else by the number that it starts with, else by its text. */
  function sortKey(cell) {
    const text = cell.dataset.sort ?? cell.textContent.trim();
    const number = cell.tagName === "TH" ? NaN : parseFloat(text.replaceAll(",", ""));
    return Number.isNaN(number) ? text : number;
  }

  function sortBy(table, heading) {
    const before = heading.getAttribute("aria-sort");
    const descending = before ? before === "ascending" : heading.classList.contains("number");
    table.querySelectorAll("[aria-sort]").forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    const texts = new Intl.Collator("en", { numeric: true });
    const rows = [...table.tBodies[0].rows].map((row) => ({ row, key: sortKey(row.cells[heading.cellIndex]) }));
    rows.sort((a, b) => {
      // A cell with no number stays below the numbers, whichever way they go.
      if (typeof a.key !== typeof b.key) return typeof a.key === "number" ? -1 : 1;
      const order = typeof a.key === "number" ? a.key - b.key : texts.compare(a.key, b.key);
      return descending ? -order : order;
    });
    table.tBodies[0].append(...rows.map(({ row }) => row));
  }

  /** Lets a table be sorted by each heading that isn't marked data-unsorted. */
  function sortable(table) {
    for (const heading of table.querySelectorAll("thead th:not([data-unsorted])")) {
      const click = () => sortBy(table, heading);
      heading.replaceChildren(element("button", { type: "button", click }, [...heading.childNodes]));
    }
  }

  root.classList.add("scripted");
  document.getElementById("theme").addEventListener("click", switchTheme);
  document.querySelectorAll("table.sortable").forEach(sortable);
  wrapNames(document.querySelector("main"));
  return { data, element, wrapNames, colour, percent, sortable };
})();
