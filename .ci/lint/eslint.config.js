// Paths start from the repository's root, where .ci/lint/run starts ESLint.
import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";
import { globSync } from "tinyglobby";

const GENERATED = ["**/target/**", "**/node_modules/**", "runs/**"];
const PAGE_SCRIPTS = "**/src/main/resources/**/*.js";

function topLevelNames(file) {
  return [...readFileSync(file, "utf8").matchAll(/^(?:const|class|function) (\w+)/gm)].map((match) => match[1]);
}

/** A page inlines its scripts side by side, so each sees what the others declare at their top level. */
function pageScriptConfigs() {
  const files = globSync(PAGE_SCRIPTS, { ignore: GENERATED });
  const shared = files.flatMap(topLevelNames);
  return files.map((file) => {
    const own = topLevelNames(file);
    const fromOthers = shared.filter((name) => !own.includes(name)).map((name) => [name, "readonly"]);
    return {
      files: [file],
      languageOptions: { sourceType: "script", globals: { ...globals.browser, ...Object.fromEntries(fromOthers) } },
      rules: { "no-unused-vars": ["error", { vars: "local" }] },
    };
  });
}

export default [
  { ignores: GENERATED },
  js.configs.recommended,
  ...pageScriptConfigs(),
  {
    files: ["**/*.js", "**/*.cjs"],
    ignores: [PAGE_SCRIPTS, ".ci/lint/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["**/*.mjs", ".ci/lint/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
];
