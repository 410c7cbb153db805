import { z } from "zod";
import { API_LIMITS } from "./limits";

export const PAGING = {
  page: z.int().min(1).default(1),
  pageSize: z.int().min(1).max(API_LIMITS.pageSize).default(100),
};

type Paging = { page: number; pageSize: number };

interface Page<Item> {
  items: Item[];
  total: number;
  nextPage: number | null;
}

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), total: z.int(), nextPage: z.int().nullable().describe("Null on the last page") });

/** For a service that has already cut the page out. */
export function asPage<Item>(items: Item[], total: number, { page, pageSize }: Paging): Page<Item> {
  return { items, total, nextPage: page * pageSize < total ? page + 1 : null };
}

export function cutPage<Item>(all: Item[], { page, pageSize }: Paging): Page<Item> {
  return asPage(all.slice((page - 1) * pageSize, page * pageSize), all.length, { page, pageSize });
}
