import { basename, join } from "node:path";
import { attempt, pick } from "es-toolkit";
import { describeProblem, isInputError } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { evaluateFolder } from "@/lib/protocol/folder/evaluate-folder";
import type { Stage } from "@/lib/protocol/folder/folder-tables";
import { readFolder } from "@/lib/protocol/folder/read-folder";
import { changedSinceExport } from "@/lib/protocol/folder/report-json";
import { standingViolations } from "@/lib/report/standing";
import { checkAgreement } from "./check-agreement";
import { differingDocuments } from "./check-documents";
import { compareResults } from "./differences";
import { CAMPAIGN_FOLDER, REPORT_FILES } from "./layout";
import type { Unpacked } from "./unpack";
import type { Remark, Verification } from "./verification";

type Contents = Pick<Verification, "failures" | "unchecked" | "differences" | "results">;

/** Computes the results and the report again from the campaign folder, whatever became of the hashes. */
export async function checkContents(bundle: Unpacked, sameSoftware: boolean, stage: Stage): Promise<Contents> {
  const text = String(await bundle.read(REPORT_FILES.json));
  const [, stated] = attempt((): unknown => JSON.parse(text));
  const disagreements = await checkAgreement(bundle, stated);
  try {
    const contents = await recompute(bundle, stated, sameSoftware, stage);
    return { ...contents, failures: [...disagreements, ...contents.failures] };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const { message, problems } = error.refusal;
    const causes = [message, ...problems.slice(0, 5).map(describeProblem)]
      .join(" ")
      .replaceAll(`${bundle.folder}/`, "");
    const failure: Remark = { check: "figures", file: null, message: `No figure can be computed again. ${causes}` };
    return { failures: [...disagreements, failure], unchecked: [], differences: [], results: null };
  }
}

async function recompute(bundle: Unpacked, stated: unknown, sameSoftware: boolean, stage: Stage): Promise<Contents> {
  const folder = await readFolder(join(bundle.folder, CAMPAIGN_FOLDER));
  const { exported, ...particulars } = await folder.readReportJson();
  const { evaluation } = await evaluateFolder(folder, stage);
  const failures: Remark[] = [];
  const unchecked: Remark[] = [];

  const evidence = [...bundle.files.values()]
    .filter(({ name }) => name.startsWith(`${CAMPAIGN_FOLDER}/`) && !name.endsWith(".json"))
    .map(({ name, sha256 }) => ({ name: basename(name), sha256 }));
  for (const name of changedSinceExport({ ...particulars, exported }, evidence)) {
    const message = "is not as it was exported from the inputs that the report lists";
    failures.push({ check: "agreement", file: `${CAMPAIGN_FOLDER}/${name}`, message });
  }

  const { report, ...figures }: Record<string, unknown> = { ...(stated as object) };
  // No release can do without these, so their absence is never a matter of its age.
  const isResults = ["far", "frr", "findings"].every((key) => figures[key]);
  const compared = compareResults(isResults ? figures : evaluation, JSON.parse(JSON.stringify(evaluation)));
  const differences = [...compared.differences, ...(sameSoftware ? compared.editorial : [])];
  const file = REPORT_FILES.json;
  if (!isResults) failures.push({ check: "figures", file, message: "holds no results that can be read" });
  if (differences.length > 0) {
    const message = `differs from what the evidence gives in ${plural(differences.length, "value")}`;
    failures.push({ check: "figures", file, message });
  }
  if (!sameSoftware && compared.editorial.length > 0) {
    const paths = compared.editorial.slice(0, 5).map(({ path }) => path);
    const message = `has ${plural(compared.editorial.length, "value")} that the two releases word differently or do not both have, such as ${paths.join(", ")}`;
    unchecked.push({ check: "figures", file, message });
  }

  const { log, ...records } = folder.campaign;
  const { issue, date, software } = bundle.manifest;
  // Stated figures that agree may still differ in a last digit, which a spreadsheet would hold.
  const agree = isResults && compared.differences.length + compared.editorial.length === 0;
  const shown = agree ? (figures as unknown as Evaluation) : evaluation;
  const input = { ...records, ...particulars, evaluation: shown, issue, date, softwareVersion: software.version };
  for (const name of await stage("Making the report again", () => differingDocuments(bundle, input))) {
    if (name === file && !agree) continue;
    if (sameSoftware) failures.push({ check: "documents", file: name, message: "is not what the evidence gives" });
    else unchecked.push({ check: "documents", file: name, message: "was NOT checked against the evidence" });
  }
  return {
    failures,
    unchecked,
    differences,
    results: resultsOf(records.plan.name, evaluation, particulars.annex !== null),
  };
}

function resultsOf(
  name: string,
  { synthetic, far, frr, findings }: Evaluation,
  hasAnnex: boolean,
): Verification["results"] {
  const keys = ["errors", "trials", "rate", "upperBound", "claim", "verdict", "reasons"] as const;
  const violations = standingViolations(findings).map(({ rows, moreRows, ...finding }) => finding);
  return { name, synthetic, far: pick(far, keys), frr: pick(frr, keys), violations, hasAnnex };
}
