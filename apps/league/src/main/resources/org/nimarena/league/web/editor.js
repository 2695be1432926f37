"use strict";
/* global ace */

/** Ace, holding one file: in the page's colours, and completing the names of the API that the page lists. */
const Editor = (() => {
  const MODES = { java: "java", py: "python", c: "c_cpp", cpp: "c_cpp" };
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let file = "";

  ace.config.set("basePath", new URL(".", document.currentScript.src).href);
  const editor = ace.edit("editor", { useWorker: false, showPrintMargin: false, wrap: true, enableKeyboardAccessibility: true, newLineMode: "unix" });
  const ending = () => file.split(".").pop().toLowerCase();

  function followTheme() {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches;
    editor.setTheme(`ace/theme/${isDark ? "tomorrow_night_bright" : "chrome"}`);
  }

  const apiCompleter = {
    getCompletions(_editor, _session, _position, _prefix, callback) {
      const entries = [...document.querySelectorAll("[data-language]:not([hidden]) [data-name]")];
      callback(null, entries.map(({ dataset: { name, topic }, children: [signature, text] }) =>
        ({ value: name, meta: topic, score: 1000, docText: `${signature.textContent}\n\n${text.textContent}` })));
    },
  };

  function completeAfterADot({ command, args }) {
    const { row, column } = editor.getCursorPosition();
    const isCode = !/comment|string/.test(editor.session.getTokenAt(row, column)?.type);
    if (command.name === "insertstring" && args === "." && isCode && /[a-z)]\.$/i.test(editor.session.getLine(row).slice(0, column))) {
      editor.execCommand("startAutocomplete");
    }
  }

  /** Within one file, undo brings the earlier text back. */
  function set(text) {
    const isOtherFile = text.file !== file;
    file = text.file;
    document.getElementById("file").textContent = file;
    const language = ["java", "py"].includes(ending()) ? ending() : "other";
    document.querySelectorAll("[data-language]").forEach((part) => (part.hidden = part.dataset.language !== language));
    editor.session.setMode(`ace/mode/${MODES[ending()] ?? "text"}`);
    if (isOtherFile) editor.session.setValue(text.source);
    else editor.setValue(text.source, -1);
  }

  /** Marks a line, from 1, with an error's words, and scrolls to it. */
  function markError(line, words) {
    editor.session.setAnnotations([{ row: line - 1, text: words, type: "error" }]);
    editor.gotoLine(line, 0, false);
  }

  function goTo(line) {
    editor.gotoLine(line, 0, false);
    editor.container.scrollIntoView({ block: "nearest" });
    editor.focus();
  }

  editor.setOption("enableBasicAutocompletion", [apiCompleter, ace.require("ace/ext/language_tools").textCompleter]);
  editor.commands.on("afterExec", completeAfterADot);
  editor.on("change", () => editor.session.clearAnnotations());
  new ResizeObserver(() => editor.resize()).observe(editor.container);
  new MutationObserver(followTheme).observe(root, { attributeFilter: ["data-theme"] });
  systemIsDark.addEventListener("change", followTheme);
  followTheme();
  return { set, markError, goTo, text: () => ({ file, source: editor.getValue() }), onChange: (listener) => editor.on("change", listener) };
})();
