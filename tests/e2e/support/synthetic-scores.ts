/**
 * Every person's probe against every person's reference, with the errors placed by hand, so that the expected counts
 * do not come from the code under test. Mated scores are 60 or more and non-mated ones below 40, except that the first
 * `falseRejects` people score 45 against themselves and the first `falseAccepts` score 55 against their neighbour.
 */
export function syntheticScores({ people = 30, falseAccepts = 0, falseRejects = 0 } = {}) {
  const lines = ["reference_subject,probe_subject,score"];
  for (let probe = 0; probe < people; probe++) {
    for (let reference = 0; reference < people; reference++) {
      let score = ((probe * 31 + reference * 17) % 400) / 10;
      if (reference === probe) score = probe < falseRejects ? 45 : 60 + (probe % 30);
      if (reference === probe + 1 && probe < falseAccepts) score = 55;
      lines.push(`S${reference},S${probe},${score}`);
    }
  }
  return lines;
}

export function csvFile(name: string, lines: string[]) {
  return { name, mimeType: "text/csv", buffer: Buffer.from(`${lines.join("\n")}\n`) };
}
