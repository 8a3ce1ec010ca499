// For the report's script, in data/. The linter's packages are among the pinned toolchains.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { env } from "node:process";

const toolchains = env.PLYBENCH_TOOLCHAINS ?? resolve(import.meta.dirname, "../.toolchains");
const require = createRequire(resolve(toolchains, "npm/package.json"));

export default [
  require("@eslint/js").configs.recommended,
  {
    files: ["data/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      // The files share one scope, and tsc knows their names and the browser's.
      "no-undef": "off",
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property })),
      ],
    },
  },
];
