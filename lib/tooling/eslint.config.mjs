import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const folder = (name) => `^@/(lib/)?${name}(/|$)`;

/** Imports point down: app and cli → services → platform → db, and everyone may use the core. */
function layer(files, forbidden, message) {
  const patterns = [{ regex: forbidden.join("|"), message }];
  // Without this, a relative path would get round the rule above.
  const top = files[0].startsWith("lib/") ? "(app|lib|db|cli|services|platform)" : "(app|lib|db)";
  patterns.push({ regex: `^(\\.\\./)+${top}(/|$)`, message: "Import across folders with @/…" });
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const DATABASE = [folder("db"), "^(drizzle-orm|postgres|pg-boss|@electric-sql/pglite)(/|$)"];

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
  layer(
    ["lib/**/*.{ts,tsx}"],
    [folder("(app|cli|services|platform)"), ...DATABASE, "^next(-auth)?(/|$)"],
    "The core knows nothing of Next.js, the database or users.",
  ),
  layer(["app/**/*.{ts,tsx}"], [folder("cli"), ...DATABASE], "A route reaches records through a service."),
  layer(["lib/{cli,tooling}/**/*.ts"], [folder("app"), ...DATABASE], "A command reaches records through a service."),
  layer(["lib/services/**/*.ts"], [folder("(app|cli)"), "^next(-auth)?(/|$)"], "A service does not know its caller."),
  layer(["lib/platform/**/*.ts"], [folder("(app|cli|services)")], "The platform lies below the services."),
  layer(["db/**/*.ts"], [folder("(app|cli|services|platform)")], "The database lies below the platform."),
);
