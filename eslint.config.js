import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      // Names and talk must stay text, and these APIs are missing on a plain-http address.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        ...["clipboard", "randomUUID", "subtle", "serviceWorker"].map((property) => ({ property })),
        { property: "getReader", message: "Newer WebKit holds back chunks of a fetch stream." },
      ],
    },
  },
  { files: ["web/app/offline.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["tests/web/**/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
