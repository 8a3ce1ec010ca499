import { createRequire } from "node:module";
import { resolve } from "node:path";
import { env } from "node:process";

// The port has no node_modules of its own: the linter's packages are among the pinned toolchains.
const toolchains = env.PLYBENCH_TOOLCHAINS ?? resolve(import.meta.dirname, "../../../.toolchains");
const require = createRequire(resolve(toolchains, "npm/package.json"));
const js = require("@eslint/js");
const { defineConfig } = require("eslint/config");
const typescript = require("typescript-eslint");

const typeChecked = {
  files: ["**/*.ts"],
  extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
  languageOptions: {
    parserOptions: { project: "tsconfig.lint.json", tsconfigRootDir: import.meta.dirname },
  },
  rules: {
    eqeqeq: "error",
    "@typescript-eslint/explicit-module-boundary-types": "error",
    "@typescript-eslint/switch-exhaustiveness-check": "error",
    // Every number in a reply is an integer, which has one spelling.
    "@typescript-eslint/restrict-template-expressions": [
      "error",
      { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false },
    ],
    // The runner itself waits for the promise that test() returns.
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
    ],
  },
};

export default defineConfig({ ignores: ["build/", "dist/"] }, js.configs.recommended, typeChecked);
