export const NODE_FLAGS = [
  // A test's database lives for seconds, in which optimising all of its WebAssembly costs more than it saves.
  "--wasm-tiering-budget=50000000",
  // Fewer collections of short-lived rows.
  "--min-semi-space-size=16",
  "--max-semi-space-size=64",
];
