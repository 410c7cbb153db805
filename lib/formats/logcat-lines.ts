import { identify } from "./containers/identify";
import { readHead, readRows } from "./delimited";
import type { FileOptions } from "./file-options";
import { askAbout, refuseFile } from "./input-error";
import { LIMITS } from "./limits";
import type { LogContext } from "./log-context";
import { timeReader } from "./log-time";
import { formatCount } from "./numbers";
import type { ProblemList } from "./problems";
import type { Source } from "./source";

// Runs of spaces are single by the time that these see a line.
const STAMP = String.raw`(?<stamp>(?:\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d\.\d{3}|\d{10}\.\d{3})\d*(?<zone> [+-]\d{4})?`;
const THREAD_TIME = String.raw`(?:\S+ )?\d+ \d+ [VDIWEFA] (?<threadTag>[^:]{1,100}?) ?`;
const TIME = String.raw`[VDIWEFA]/(?<tag>[^(]{1,100}?) ?\([^)]{1,30}\)`;
const LINE = new RegExp(`^${STAMP} (?:${THREAD_TIME}|${TIME}): ?(?<message>.*)`);

/** The class that writes these lines has had three tags. */
const TAGS = "BiometricLogger|Biometrics/LoggableMonitor|BiometricStats";
const OWN_TAG = new RegExp(`^(${TAGS})$`);
const OWN_IN_OTHER_FORM = new RegExp(`\\b[VD][/ ](${TAGS}) ?[(:\\]]|\\b(${TAGS})\\b.{0,80}Authenticated!`);

export interface LogcatLine {
  /** When it was written. */
  time: number;
  line: number;
  message: string;
}

export async function isLogcat(source: Source, { encoding, mapping }: FileOptions): Promise<boolean> {
  if (mapping || (await identify(source)) !== "text") return false;
  return (await readHead(source, encoding))(" ")
    .map(({ cells }) => cells.join(" "))
    .some((text) => LINE.test(text) || OWN_IN_OTHER_FORM.test(text) || text.startsWith("--------- beginning of "));
}

/** Puts the year before each date that has none. It is given for the first, and turns where the months do. */
function yearGiver(source: Source, { years }: LogContext, given: string | undefined): (stamp: string) => string {
  let [year, month] = [Number(given), NaN];
  return (stamp) => {
    if (stamp[2] !== "-") return stamp;
    if (!given) {
      const known = years.length > 0 ? years : [new Date().getFullYear()];
      const choices = Object.fromEntries([Math.min(...known) - 1, ...known].map((each) => [each, String(each)]));
      throw askAbout(source, `its dates have no year. In which year was the first, ${stamp}?`, "year", choices);
    }
    const own = Number(stamp.slice(0, 2));
    if (Math.abs(own - month) > 6) year += Math.sign(month - own);
    month = own;
    return `${year}-${stamp}`;
  };
}

/** The biometric logger's lines in order of time, and the number of all others. */
export async function readLogcatLines(
  source: Source,
  context: LogContext,
  options: FileOptions,
  problems: ProblemList,
): Promise<{ lines: LogcatLine[]; others: number }> {
  const [withYear, readTime] = [
    yearGiver(source, context, options.year),
    timeReader(source, context.timeZone, options),
  ];
  const lines: LogcatLine[] = [];
  let others = 0;
  for await (const rows of readRows(source, { delimiter: " ", line: 0, encoding: options.encoding })) {
    for (const { cells, line } of rows) {
      const text = cells.join(" ");
      const { stamp, zone = "", threadTag, tag = threadTag, message } = LINE.exec(text)?.groups ?? {};
      if (tag ? !OWN_TAG.test(tag) : !OWN_IN_OTHER_FORM.test(text)) {
        others++;
        continue;
      }
      const time = stamp ? readTime(withYear(stamp) + zone, line) : undefined;
      const cause = "it has no date and time that can be read. Save the log with: adb logcat -v threadtime,year,zone";
      if (time === undefined) problems.add({ file: source.name, line, value: text, cause });
      else if (lines.push({ time, line, message: message! }) > LIMITS.logRows)
        throw refuseFile(source, `it has more than ${formatCount(LIMITS.logRows)} biometric lines`);
    }
  }
  return { lines: lines.sort((a, b) => a.time - b.time), others };
}
