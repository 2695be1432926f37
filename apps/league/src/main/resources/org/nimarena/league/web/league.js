"use strict";

// What every page of a league does beyond the shared scripts.
(() => {
  const root = document.documentElement;
  /** A form that is sent again this soon was double-clicked. */
  const REPEAT_MILLIS = 3000;
  const sentAt = new WeakMap();

  try {
    if (localStorage.theme) root.dataset.theme = localStorage.theme;
    document.getElementById("theme").addEventListener("click", () => (localStorage.theme = root.dataset.theme));
  } catch {
    // A browser that stores nothing follows the system on each page.
  }

  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.method !== "post") return;
    if (event.timeStamp - (sentAt.get(event.target) ?? -Infinity) < REPEAT_MILLIS) event.preventDefault();
    else sentAt.set(event.target, event.timeStamp);
  });
  window.addEventListener("pageshow", () => [...document.forms].forEach((form) => sentAt.delete(form)));
})();

/** Talks to the league from a script. */
const Server = (() => {
  /** The server said no, or with the status 0, nothing. */
  class Refusal extends Error {
    constructor(status, message) {
      super(message);
      this.status = status;
    }
  }

  /** The JSON at a URL. With fields, they are posted. */
  async function ask(url, fields) {
    const request = { headers: { Accept: "application/json" }, signal: AbortSignal.timeout(60_000) };
    let response, answer;
    try {
      response = await fetch(url, fields ? { ...request, method: "POST", body: new URLSearchParams(fields) } : request);
      answer = await response.json();
    } catch {
      throw new Refusal(0, "The server isn't answering. Check your connection, and try again.");
    }
    if (!response.ok) throw new Refusal(response.status, answer.error);
    return answer;
  }

  return { ask };
})();
