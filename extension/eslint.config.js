// Run from the repository root, so that the build scripts and the replicas are covered too.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const SAFETY = {
  "no-console": "error",
  "no-restricted-properties": [
    "error",
    ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text stays text: build nodes, not markup." })),
  ],
};

export default typescript.config(
  {
    ignores: ["**/node_modules/", "extension/dist/", "companion/reticent/extension/", "tests/browser/replicas/built/"],
  },
  js.configs.recommended,
  { files: ["build_scripts/*.mjs", "extension/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["companion/reticent/*/static/**/*.js"], languageOptions: { globals: globals.browser }, rules: SAFETY },
  {
    files: ["extension/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: SAFETY,
  },
);
