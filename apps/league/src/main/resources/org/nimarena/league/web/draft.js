"use strict";

/**
 * Saves the editor's text on the server as it changes. Until the server has it, a copy stays in this browser. A save
 * names the revision that it was made from, so the server can tell when another tab has got in between.
 */
const Draft = (() => {
  const { element } = Page;
  const DELAY_MILLIS = 1000;
  const RETRY_MILLIS = 3000;
  const LANGUAGES = { java: "Java", py: "Python", c: "C", cpp: "C++" };
  const form = document.getElementById("source-form");
  const choice = document.getElementById("choice");
  const { owner, draft, offered } = Page.data("start");
  const starters = Page.data("starters");
  const writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const copyKey = `draft ${form.dataset.draft} ${owner}`;
  /** What the server holds, as far as this tab knows. */
  let stored = draft;
  let timer = null;
  let saving = false;
  let inConflict = false;

  const same = (one, other) => one.file === other.file && one.source === other.source;
  const ending = (text) => text.file.split(".").pop();
  const isSaved = () => same(Editor.text(), stored);

  function tell(words, isTrouble = false) {
    Object.assign(document.getElementById("saved"), { textContent: words, className: isTrouble ? "bad" : "muted" });
  }

  /** A browser may refuse to store anything. Leaving the page with unsaved text is asked about either way. */
  function withCopy(work) {
    try {
      return work(JSON.parse(localStorage.getItem(copyKey)));
    } catch {
      return null;
    }
  }

  const keepCopy = () => withCopy(() => localStorage.setItem(copyKey, JSON.stringify({ ...Editor.text(), revision: stored.revision, writer })));
  const dropCopy = () => withCopy((copy) => copy?.writer === writer && localStorage.removeItem(copyKey));

  /** Shows a question, with a button for each answer. */
  function ask(question, answers) {
    const buttons = Object.entries(answers).map(([label, act]) => element("button", {
      type: "button",
      click() {
        choice.hidden = true;
        act();
      },
    }, label));
    choice.replaceChildren(question, element("div", { class: "controls" }, buttons));
    choice.hidden = false;
  }

  function resolveConflict(other) {
    inConflict = true;
    tell("Not saved", true);
    const goOnWith = (text) => () => {
      [stored, inConflict] = [other, false];
      if (text) Editor.set(text);
      changed();
    };
    ask("Your draft has been changed in another tab or on another device, so this text is not saved. Which one is to stay?",
      { "Keep this text": goOnWith(null), "Take the other text": goOnWith(other) });
  }

  /** The fields that send the editor's text. It throws if that is too long. */
  function fields() {
    const text = Editor.text();
    if (new Blob([text.source]).size > form.dataset.mostBytes) {
      throw new Error(`The workbench takes at most ${form.dataset.mostBytes / 1000} kB. Upload a larger bot as a file.`);
    }
    return { ...text, form: form.elements.form.value };
  }

  async function save() {
    clearTimeout(timer);
    timer = null;
    if (saving || inConflict || isSaved()) return;
    saving = true;
    try {
      const sent = fields();
      const answer = await Server.ask(form.dataset.draft, { ...sent, revision: stored.revision, writer });
      if (answer.writer !== writer && !same(answer, sent)) return resolveConflict(answer);
      stored = answer;
      changed();
    } catch (refusal) {
      // It may have been saved all the same, so no text counts as saved until the server says so.
      stored = { revision: stored.revision };
      tell(`Not saved: ${refusal.status === 0 ? "the server isn't answering. Trying again." : refusal.message}`, true);
      timer ??= setTimeout(save, RETRY_MILLIS);
    } finally {
      saving = false;
    }
  }

  function changed() {
    if (isSaved()) {
      dropCopy();
      tell("Saved");
      return;
    }
    keepCopy();
    if (!inConflict && stored.file) tell("Saving\u2026");
    timer ??= setTimeout(save, DELAY_MILLIS);
  }

  /** Asks first, unless nothing would be lost. */
  function offer(text, what) {
    const now = Editor.text();
    if (inConflict || same(now, text)) return;
    if (starters.some((starter) => same(now, starter))) Editor.set(text);
    else ask(`Replace your draft with ${what}?`, { "Replace my draft": () => Editor.set(text), "Keep my draft": () => {} });
  }

  function begin() {
    const copy = withCopy((found) => found);
    const isAhead = copy && !same(copy, draft);
    Editor.set(isAhead ? copy : draft);
    Editor.onChange(changed);
    withCopy(() => localStorage.removeItem(copyKey));
    if (isAhead && copy.revision !== draft.revision && copy.writer !== draft.writer) resolveConflict(draft);
    if (isAhead || draft.revision > 0) changed();
    if (offered) offer(offered, "that version");
  }

  document.getElementById("starters").append(...starters.map((starter) => {
    const isAlone = starters.filter((other) => ending(other) === ending(starter)).length === 1;
    const language = (isAlone && LANGUAGES[ending(starter)]) || starter.file;
    return element("button", { type: "button", class: "quiet", click: () => offer(starter, `the ${language} starter`) }, language);
  }));

  // The draft is saved first, so that the page can be left without a question.
  form.addEventListener("submit", (event) => {
    const { file, source } = Editor.text();
    [form.elements.file.value, form.elements.source.value] = [file, source];
    if (isSaved() || inConflict || "sending" in form.dataset) return;
    event.preventDefault();
    form.dataset.sending = "";
    // Not at once: a form ignores the request while this event is still being handled.
    save().then(() => setTimeout(() => form.requestSubmit()));
  });
  window.addEventListener("pageshow", () => delete form.dataset.sending);
  window.addEventListener("beforeunload", (event) => isSaved() || "sending" in form.dataset || event.preventDefault());
  document.addEventListener("visibilitychange", save);
  begin();
  return { fields, save };
})();
