/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  agentRules: false,
  // Native code, WebAssembly and worker files have to be loaded from their own packages.
  serverExternalPackages: [
    "@duckdb/node-api",
    "@duckdb/node-bindings",
    "@myriaddreamin/typst-ts-node-compiler",
    "@node-rs/argon2",
    "read-excel-file",
  ],
  images: { unoptimized: true },
  // `npm test` runs tsc, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};
