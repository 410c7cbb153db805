import type { Uniform } from "./random";

/**
 * One exact draw from Binomial(n, p), in constant expected time. A bootstrap makes tens of millions of them with
 * ever-changing n, and the samplers on npm take time in proportion to n or build a new generator for each n.
 */
export function drawBinomial(uniform: Uniform, n: number, p: number): number {
  if (p > 0.5) return n - drawBinomial(uniform, n, 1 - p);
  if (n === 0 || p === 0) return 0;
  return n * p < 10 ? byInversion(uniform, n, p) : byRejection(uniform, n, p);
}

function byInversion(uniform: Uniform, n: number, p: number): number {
  const odds = p / (1 - p);
  let mass = Math.exp(n * Math.log1p(-p));
  let rest = uniform();
  let k = 0;
  while (rest > mass && k < n && mass > 0) {
    rest -= mass;
    k++;
    mass *= (odds * (n - k + 1)) / k;
  }
  return k;
}

/** Transformed rejection with a squeeze: algorithm BTRS of W. Hörmann (1993), valid for p ≤ 1/2 and np ≥ 10. */
function byRejection(uniform: Uniform, n: number, p: number): number {
  const spread = Math.sqrt(n * p * (1 - p));
  const b = 1.15 + 2.53 * spread;
  const a = -0.0873 + 0.0248 * b + 0.01 * p;
  const squeeze = 0.92 - 4.2 / b;
  for (;;) {
    const u = uniform() - 0.5;
    const v = uniform();
    const edge = 0.5 - Math.abs(u);
    const k = Math.floor(((2 * a) / edge + b) * u + n * p + 0.5);
    if (k < 0 || k > n) continue;
    if (edge >= 0.07 && v <= squeeze) return k;
    const mode = Math.floor((n + 1) * p);
    const height = Math.log((v * (2.83 + 5.1 / b) * spread) / (a / (edge * edge) + b));
    const factorials = logFactorial(mode) + logFactorial(n - mode) - logFactorial(k) - logFactorial(n - k);
    if (height <= factorials + (k - mode) * Math.log(p / (1 - p))) return k;
  }
}

const LOG_FACTORIALS = new Float64Array(16_384);
for (let k = 2; k < LOG_FACTORIALS.length; k++) LOG_FACTORIALS[k] = LOG_FACTORIALS[k - 1]! + Math.log(k);

/** From the table, then by Stirling's series, whose next term is below 10^-15 there. */
function logFactorial(k: number): number {
  if (k < LOG_FACTORIALS.length) return LOG_FACTORIALS[k]!;
  return (k + 0.5) * Math.log(k) - k + 0.5 * Math.log(2 * Math.PI) + 1 / (12 * k);
}
