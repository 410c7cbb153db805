import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { serveRows } from "@/app/_components/table/serve-rows";

const columns = [
  { id: "code", header: "Code", value: (row: number) => `P${row}` },
  { id: "third", header: "Third", facet: true, value: (row: number) => (row % 3 === 0 ? "Yes" : null) },
].map((column) => ({ ...column, value: ({ at }) => column.value(at) }));
const rows = range(1, 401).map((at) => ({ at }));

function served(address: object) {
  const { shown, ...rest } = serveRows({ id: "crew", columns, defaultSort: "code" }, rows, address);
  return { shown: shown.map(({ at }) => at), ...rest };
}

test("a long table is sent a page at a time, with the counts of the whole", () => {
  expect(served({ "crew.page": "2" })).toEqual({
    ...{ shown: range(26, 51), page: 2, pages: 16, matching: 400, total: 400 },
    facets: {
      third: [
        ["", 267],
        ["Yes", 133],
      ],
    },
  });
  expect(served({ "crew.page": "99" })).toMatchObject({ shown: range(376, 401), page: 16 });
});

test("its search, filter and order take in every row", () => {
  // P39 and P390 to P399 match, and five of them are multiples of three.
  expect(served({ "crew.q": "p39", "crew.third": "Yes", "crew.sort": "-code" })).toEqual({
    ...{ shown: [399, 396, 393, 390, 39], page: 1, pages: 1, matching: 5, total: 400 },
    facets: {
      third: [
        ["Yes", 5],
        ["", 6],
      ],
    },
  });
});

test("a short table is sent whole, and so is a long one on request", () => {
  expect(serveRows({ id: "crew", columns }, rows.slice(0, 300), { "crew.q": "7" })).toHaveLength(300);
  expect(serveRows({ id: "crew", columns }, rows, { "crew.all": "true" })).toBe(rows);
});
