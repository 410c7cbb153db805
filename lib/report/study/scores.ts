/** A normalised score, never as "-0.000". */
export const formatScore = (score: number): string => Number(score.toFixed(3)).toFixed(3);

/** A raw score, without the noise of its last binary digits. */
export const formatRaw = (score: number): string => String(Number(score.toPrecision(7)));
