import { recordsSchema } from "@/lib/protocol/campaign";
import { reviewLog } from "@/lib/protocol/counting/review-log";
import { crewMemberSchema } from "@/lib/protocol/crew-member";
import { planSchema } from "@/lib/protocol/plan";
import { PLAN } from "../integration/support/samples";
import { median, printHeader, printRow } from "./timing";

const START = Date.parse("2027-03-01T08:00:00Z");
const ROW = {
  instance: "",
  durationMs: 500,
  score: null,
  sampleId: "",
  build: "",
  referenceSubject: "",
  referenceInstance: "",
  file: "log.csv",
  line: 2,
};

const iso = (time: number) => new Date(time).toISOString();

/** Five visits a person on ten units, each of seven transactions with two attempts. */
function campaignOf(count: number) {
  const sessions = Array.from({ length: count }, (_, at) => {
    const start = START + Math.floor(at / 10) * 600_000;
    const steps = Array.from({ length: 7 }, (_, step) => ({
      end: iso(start + (step + 1) * 60_000),
      kind: step === 0 ? "enrol" : "mated",
      transaction: `${at}-${step}`,
    }));
    const holder = { subject: `P${at % (count / 5)}`, device: `D${at % 10}` };
    return { ...holder, start: iso(start), end: iso(start + 500_000), steps };
  });
  const named = sessions.flatMap(({ subject, device, steps }) =>
    steps.flatMap(({ end, ...step }) =>
      ["reject", "accept"].map((outcome, at) => ({
        ...ROW,
        subject,
        ...step,
        device,
        outcome,
        attempt: at + 1,
        time: Date.parse(end) - 9000 + at * 3000,
      })),
    ),
  );
  const crew = sessions.slice(0, count / 5).map(({ subject }) => crewMemberSchema.parse({ subject }));
  const campaign = { ...recordsSchema.parse({ sessions }), plan: planSchema.parse(PLAN), crew };
  const bare = named.map((row) => ({ ...row, subject: "", kind: "", transaction: "", attempt: 1 }));
  return [named, bare].map((log) => ({ ...campaign, log }));
}

/** The processor time that it takes to decide what counts in a log, with its ids and without. */
export function benchPlacing() {
  printHeader("Sessions", "Rows", "With ids", "Without");
  for (const count of [3750, 15_000]) {
    const campaigns = campaignOf(count);
    const times = campaigns.map((campaign) =>
      [1, 2, 3].map(() => {
        const before = process.cpuUsage();
        if (reviewLog(campaign).transactions.length !== count * 7) throw new Error("Not every row was placed");
        return process.cpuUsage(before).user / 1e6;
      }),
    );
    printRow(count, campaigns[0].log.length, ...times.map((own) => `${median(own).toFixed(1)} s`));
  }
}
