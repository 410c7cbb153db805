import { expect, test } from "vitest";
import { NameFinder } from "@/lib/protocol/name-finder";

const names = ["José María García", "O'Brien, Will", "Иван Петров", "김 민준", "Hope"];
const finder = new NameFinder([
  ...names.map((name) => ({ name, email: "", phone: "" })),
  { name: "", email: "Ann@example.test", phone: "+49 30 2027 0301" },
]);

test.each([
  ["Jose Maria Garcia came", "# came"],
  ["JOSÉ GARCÍA's thumb".normalize("NFD"), "#'s thumb"],
  ["García, José and will o’brien", "# and #"],
  ["ivan: Петров Иван", "ivan: #"],
  ["김민준은 왔다", "#은 왔다"],
  ["Hope left", "# left"],
  ["jose_garcia_2.csv", "#_2.csv"],
  ["Write to ann@example.test.", "Write to #."],
  ["Ring (030) 2027-0301 now", "Ring (# now"],
])("%s loses its name", (text, expected) => {
  expect(finder.redact(text)).toBe(expected.replaceAll("#", "[name removed]"));
});

test.each(["We hope that José will come", "2027-03-01T08:00:00Z", "Josefa Garcia", "joann@example.test", "e\u0301"])(
  "%s stays as it is",
  (text) => expect(finder.redact(text)).toBe(text),
);

test("only a capitalised part of a name is suspect", () => {
  expect(finder.suspects("Will García come? He will, on Monday.")).toEqual(["Will", "García"]);
});
