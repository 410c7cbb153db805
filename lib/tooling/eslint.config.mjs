import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";
import { importsPointDown } from "./imports-point-down.mjs";

export default defineConfig(
  globalIgnores([".next", "dist", "data", "test-results", "next-env.d.ts"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  { files: ["app/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["{app,db,lib}/**/*.{ts,tsx,mjs}"],
    plugins: { layers: { rules: { "imports-point-down": importsPointDown } } },
    rules: { "layers/imports-point-down": "error" },
  },
);
