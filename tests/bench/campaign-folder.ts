import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BENCH_FOLDER, scoreFile, thresholdFor } from "./inputs";

/** A campaign folder around a score file, with a log in which every attempt was accepted. */
export function campaignFolder(people: number) {
  const folder = join(BENCH_FOLDER, `campaign-${people}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const codes = Array.from({ length: people }, (_, at) => `P${String(at + 1).padStart(4, "0")}`);
  const visits = (code: string) =>
    [0, 1, 2, 3, 4, 5].map(
      (day) => `2027-03-0${day + 1} 09:00,${code},right-index,${day ? "mated" : "enrol"},${day},1,accept`,
    );
  const plan = {
    name: "Synthetic benchmark",
    timeZone: "Europe/Berlin",
    modality: "fingerprint",
    threshold: Number(thresholdFor(0.0001)),
    maxAttempts: 1,
    claims: { far: 0.001, frr: 0.05 },
  };
  writeFileSync(join(folder, "campaign.json"), JSON.stringify(plan));
  writeFileSync(
    join(folder, "crew.csv"),
    ["subject,age,gender", ...codes.map((code, at) => `${code},30,${"fm"[at % 2]}`)].join("\n"),
  );
  writeFileSync(
    join(folder, "transactions.csv"),
    ["timestamp,subject,instance,kind,transaction,attempt,outcome", ...codes.flatMap(visits)].join("\n"),
  );
  symlinkSync(scoreFile({ people }), join(folder, "scores.csv"));
  return folder;
}
