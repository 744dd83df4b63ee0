// The checks of the page's script. CommonJS finds the two packages through NODE_PATH.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export default [
  require("@eslint/js").configs.recommended,
  {
    files: ["script/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: require("globals").browser },
    rules: {
      "eqeqeq": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 400],
    },
  },
];
