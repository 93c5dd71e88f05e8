// @ts-check
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // Safari on iOS 15 is the oldest browser that the site supports.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", "structuredClone", "BroadcastChannel"],
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "timeout" },
        { object: "AbortSignal", property: "any" },
        { object: "crypto", property: "randomUUID" },
        { object: "navigator", property: "locks" },
        { property: "requestSubmit" },
      ],
    },
  },
  {
    files: ["tcgsite/static/js/worker/*.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
];
