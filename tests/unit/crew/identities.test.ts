import { expect, test } from "vitest";
import { DuplicateFinder } from "@/lib/protocol/likely-duplicates";
import { nextCodes } from "@/lib/protocol/next-code";

function likenesses(field: string, a: string, b: string) {
  const [first, second] = [a, b].map((value) => ({ name: "", email: "", phone: "", [field]: value }));
  return new DuplicateFinder([first!]).find(second!).flatMap((match) => match.likenesses);
}

test.each([
  ["name", "José García", "GARCIA, Jose", "same name"],
  ["name", "Søren Weiß", "soren weiss", "same name"],
  ["name", "Seán O'Brien", "Sean OBrien", "same name"],
  ["name", "Jürgen Müller", "Jurgen Mueller", "similar name"],
  ["name", "Katherine Stone", "Katharine Stone", "similar name"],
  ["name", "Anna Maria Schmidt", "Schmidt Anna", "similar name"],
  ["name", "王 芳", "芳 王", "same name"],
  ["email", "Noor@Example.org", "noor@example.org", "same email"],
  ["phone", "+49 170 555-0123", "0170/5550123", "same phone"],
  ["name", "Ana García López", "Lucía García López", undefined],
  ["name", "Li Na", "Li Ma", undefined],
  ["name", "Volunteer 101", "Volunteer 102", undefined],
  ["name", "", "", undefined],
  ["email", "none", "none", undefined],
  ["phone", "0170 5550123", "0170 5550124", undefined],
])("the %s %j against %j: %s", (field, a, b, expected) => {
  expect(likenesses(field, a, b)).toEqual(expected ? [expected] : []);
  expect(likenesses(field, b, a)).toEqual(expected ? [expected] : []);
});

test.each([
  [[], ["P001", "P002"]],
  [
    ["P001", "P007", "guest"],
    ["P008", "P009"],
  ],
  [
    ["S-98", "S-97", "X1000"],
    ["S-99", "S-100"],
  ],
  [
    ["9", "10"],
    ["11", "12"],
  ],
  [["P999"], ["P1000", "P1001"]],
])("after %j come %j", (taken, expected) => {
  expect(nextCodes(taken, 2)).toEqual(expected);
});
