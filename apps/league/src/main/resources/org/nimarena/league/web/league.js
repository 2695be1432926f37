"use strict";

// What every page of a league does beyond the shared scripts.
(() => {
  const root = document.documentElement;

  try {
    if (localStorage.theme) root.dataset.theme = localStorage.theme;
    document.getElementById("theme").addEventListener("click", () => (localStorage.theme = root.dataset.theme));
  } catch {
    // A browser that stores nothing follows the system on each page.
  }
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
