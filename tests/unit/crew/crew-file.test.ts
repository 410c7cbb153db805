import fc from "fast-check";
import { expect, test } from "vitest";
import { readCrewFile, writeCrewFile } from "@/lib/protocol/crew-file";
import { CREW_STATUSES, crewMemberSchema, GENDERS } from "@/lib/protocol/crew-member";
import { refusalOf, sourceOf } from "@/tests/support/files";

const read = (...lines: string[]) => readCrewFile(sourceOf(lines.join("\n"), "crew.csv"));

test("a spreadsheet's own words are read, and names are kept apart", async () => {
  const { rows, fields } = await read(
    "Recruitment list;;;;;;;;",
    "Participant ID;First name;Surname;E-mail;Age;Sex;Fingers;Consented on;Briefed",
    "007;Na;Li;na@example.org;34,0;F;Right Index, left_thumb;28.02.2027;x",
    "008;Kim;-;N/A;prefer not to say;non-binary;;;",
  );
  expect(fields).toEqual(["subject", "age", "gender", "instances", "briefed", "consentDate"]);
  expect(rows).toMatchObject([
    {
      line: 3,
      identity: { name: "Na Li", email: "na@example.org", phone: "" },
      member: {
        subject: "007",
        age: 34,
        gender: "female",
        instances: ["right-index", "left-thumb"],
        consentDate: "2027-02-28",
        briefed: true,
      },
    },
    {
      identity: { name: "Kim", email: "" },
      member: { age: "undisclosed", gender: "other", briefed: null },
      recorded: ["subject", "age", "gender"],
    },
  ]);
  expect(
    writeCrewFile(
      rows.map(({ member }) => member),
      fields,
    ),
  ).toBe(
    "subject,age,gender,instances,briefed,consent_date\n007,34,female,right-index; left-thumb,yes,2027-02-28\n008,undisclosed,other,,,\n",
  );
});

test.each(["25", "25.0", "2.5E+01", "２５"])("an age of %s is 25", async (age) => {
  expect((await read("subject,age,gender", `A,${age},f`)).rows[0]!.member.age).toBe(25);
});

test("a mark for a missing value is no consent form and no ethnicity", async () => {
  const { rows } = await read("subject,age,gender,consent_form,ethnicity", "A,30,f,N/A,#N/A", "B,30,f,none,-");
  expect(rows.map(({ member }) => [member.consentForm, member.ethnicity])).toEqual([
    ["", ""],
    ["", ""],
  ]);
});

test("every bad row is named, with its line and column", async () => {
  const { problems } = await refusalOf(
    read(
      "subject,age,gender,skin_tone,consent_date",
      "A,34.5,f,,",
      "B,30,1,,",
      "C,30,m,11,",
      ",30,m,,",
      "E,30,m,,2027-02-30",
      "F,30,m,,",
      "F,31,m,,",
    ),
  );
  expect(problems.map(({ line, column }) => `${line} ${column}`)).toEqual([
    "2 age",
    "3 gender",
    "4 skin_tone",
    "5 subject",
    "6 consent_date",
    "8 subject",
  ]);
});

test("a repeated row counts once, and an open order of day and month is asked about", async () => {
  expect((await read("subject,age,gender", "A,30,f", "A,30,female")).rows).toHaveLength(1);
  const { question } = await refusalOf(read("subject,age,gender,consent_date", "A,30,f,01/02/2027"));
  expect(question?.option).toBe("dateOrder");
});

test("whatever can be on a roster is written and read back exactly", async () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."aÉ7 ,;\"'=+-@#|芳"), maxLength: 6 }),
    fc.constantFrom("N/A", "none", "-"),
  );
  const answer = fc.option(fc.boolean());
  const member = fc
    .record({
      subject: text,
      status: fc.constantFrom(...CREW_STATUSES),
      age: fc.option(fc.oneof(fc.nat(120), fc.constant("undisclosed"))),
      gender: fc.option(fc.constantFrom(...GENDERS)),
      eyeColour: text,
      ethnicity: text,
      consentForm: text,
      skinTone: fc.option(fc.integer({ min: 1, max: 10 })),
      instances: fc.subarray(["right-index", "left-eye", "palm 2"]),
      briefed: answer,
      shareWithVendor: answer,
      consentDate: fc.option(fc.constant("2027-03-01")),
    })
    .map((drawn) => crewMemberSchema.safeParse(drawn).data)
    .filter((parsed) => parsed !== undefined);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(member, { selector: ({ subject }) => subject, maxLength: 6 }), async (crew) => {
      expect((await read(writeCrewFile(crew))).rows.map((row) => row.member)).toEqual(crew);
    }),
    { seed: 19795, numRuns: 200 },
  );
});
