import { writeFile } from "node:fs/promises";
import { refuseFile } from "@/lib/formats/input-error";
import { settleNearCodes } from "@/lib/formats/near-codes";
import { type CrewRow, readCrewFile, writeCrewFile } from "@/lib/protocol/crew-file";
import type { Reading, ReadRequest } from "@/lib/services/imports/import-kind";
import { withoutQuotes } from "./without-quotes";

export interface CrewReading extends Reading {
  file: string;
  crew: CrewRow[];
  unread: string[];
}

export async function readCrew({ source, tablePath, options, inputs }: ReadRequest): Promise<CrewReading> {
  const { rows, fields, unread } = await readCrewFile(source, options).catch(withoutQuotes);
  if (rows.length === 0) throw refuseFile(source, "it has a header and no people");
  const codes = new Set(rows.map(({ member }) => member.subject));
  const roster = new Set(inputs.records.crew.map(({ subject }) => subject));
  const near = settleNearCodes(source, codes, roster, options.codes);

  const crew = rows.map((row) => {
    const subject = near.get(row.member.subject);
    if (!subject) return row;
    if (codes.has(subject)) throw refuseFile(source, `another line is also for ${subject}`, row.line);
    codes.add(subject);
    return { ...row, member: { ...row.member, subject } };
  });
  const members = rows.map(({ member }) => member);
  await writeFile(tablePath, writeCrewFile(members, fields));
  return { layout: "crew", rows: rows.length, people: rows.length, file: source.name, crew, unread };
}
