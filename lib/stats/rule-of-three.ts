/** The errors expected at a rate that an error-free test just rules out: 3 at 95 %, as the standard rounds it. */
export function ruleOfThreeErrors(confidence: number): number {
  return confidence === 0.95 ? 3 : -Math.log1p(-confidence);
}

/** What a flawless test of this many independent trials would show, and so a floor under every other bound. */
export function ruleOfThreeBound(independentTrials: number, confidence: number): number {
  return Math.min(1, ruleOfThreeErrors(confidence) / independentTrials);
}
