"use strict";

/** What every page has: embedded data, safe elements, the theme button and tables that sort. */
const Page = (() => {
  const root = document.documentElement;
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

  /** The present value of a colour of the theme, such as "ink" or "series-1". */
  function colour(name) {
    return getComputedStyle(root).getPropertyValue(`--${name}`).trim();
  }

  /** Calls the listener whenever the colours change, for what is drawn on a canvas. */
  function onTheme(listener) {
    root.addEventListener("theme", listener);
    systemIsDark.addEventListener("change", listener);
    matchMedia("print").addEventListener("change", listener);
  }

  function switchTheme() {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches;
    root.dataset.theme = isDark ? "light" : "dark";
    root.dispatchEvent(new Event("theme"));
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
  return { data, element, colour, onTheme, sortable };
})();
