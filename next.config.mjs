/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  agentRules: false,
  // Native code, WebAssembly and worker files have to be loaded from their own packages.
  serverExternalPackages: [
    "@duckdb/node-bindings",
    "@myriaddreamin/typst-ts-node-compiler",
    "@node-rs/argon2",
    "read-excel-file",
  ],
  // The package is installed with its dependencies, so nothing reads the lists of files that each page needs.
  outputFileTracingExcludes: { "next-server": ["**/*"] },
  experimental: { optimizePackageImports: ["es-toolkit"] },
  webpack(config, { dev }) {
    // CI builds once, and the cache is 400 MB.
    if (process.env.CI && !dev) config.cache = false;
    return config;
  },
  images: { unoptimized: true },
  // `npm test` runs tsc, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};
