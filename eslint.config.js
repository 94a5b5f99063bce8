import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "src-tauri/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text stays text: build elements with create().",
        })),
      ],
    },
  },
  { files: ["ui/**"], languageOptions: { globals: globals.browser } },
  { files: ["ui/js/too-old.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
  // Tests also hold functions that are sent to the window to run there.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
