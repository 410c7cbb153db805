// A stand-in for a vendor's matcher: it counts the minutiae that two .xyt files have within 8 pixels of each other.
// Files in its working folder steer it. "crash" makes it fail, and "hold" has the number of calls after which it hangs.
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setInterval } from "node:timers";

if (existsSync("crash")) {
  console.error(`no licence for ${process.argv.slice(1).join(" ")}`);
  process.exit(3);
}

function takeTicket(number = readdirSync(".").filter((name) => name.startsWith("call-")).length + 1) {
  try {
    writeFileSync(`call-${number}`, "", { flag: "wx" });
    return number;
  } catch {
    return takeTicket(number + 1);
  }
}

const read = (path) => (readFileSync(path, "utf8").match(/.+/g) ?? []).map((line) => line.split(" ").map(Number));
const known = {};
const points = (path) => (known[path] ??= read(path));

if (existsSync("hold") && takeTicket() > Number(readFileSync("hold", "utf8"))) {
  appendFileSync("hanging", `${process.pid}\n`);
  setInterval(() => {}, 1000);
} else {
  const scores = readFileSync(0, "utf8")
    .match(/.+/g)
    .map((line) => {
      const [reference, probe] = line.split("\t").map(points);
      return reference.filter(([x, y]) => probe.some((other) => (x - other[0]) ** 2 + (y - other[1]) ** 2 < 64)).length;
    });
  appendFileSync("answered", `${process.pid}\n`);
  console.log(scores.join("\n"));
}
