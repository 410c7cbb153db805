import { z } from "zod";

export const clockTime = z.iso.time({ precision: -1, message: "Enter a time, such as 09:00" });

/** A slip in the year would send the scheduler through centuries. */
export const dateSchema = z.iso
  .date("Enter a date")
  .refine((date) => date >= "2000" && date < "2100", "Check the year");

/** Stretches of a week, in the campaign's time zone. Monday is 1. */
const weeklySchema = z
  .array(
    z
      .strictObject({ weekday: z.int().min(1).max(7), from: clockTime, to: clockTime })
      .refine(({ from, to }) => from < to, { path: ["to"], message: "The end must be after the start" }),
  )
  .max(50);

/** Whole days, both ends included. */
const daysOffSchema = z
  .array(
    z
      .strictObject({ from: dateSchema, to: dateSchema })
      .refine(({ from, to }) => from <= to, { path: ["to"], message: "The last day is before the first" }),
  )
  .max(500);

const minutes = z.int().min(5).max(480).multipleOf(5, "Enter a multiple of 5");

/** An empty field of a form means no limit. */
const limit = z.preprocess((date: string | null) => date || null, dateSchema.nullable()).default(null);

/** When the lab tests for a campaign, and how long a visit takes. */
export const calendarSchema = z.strictObject({
  hours: weeklySchema.default([1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "09:00", to: "17:00" }))),
  daysOff: daysOffSchema.default([]),
  enrolmentMinutes: minutes.default(30),
  verificationMinutes: minutes.default(15),
});
export type Calendar = z.infer<typeof calendarSchema>;

/** When a person can come. Without hours, they can whenever the lab is open. */
export const availabilitySchema = z
  .strictObject({
    hours: weeklySchema.default([]),
    daysOff: daysOffSchema.default([]),
    from: limit,
    until: limit,
  })
  .refine(({ from, until }) => !from || !until || from <= until, {
    path: ["until"],
    message: "The last day is before the first",
  });
export type Availability = z.infer<typeof availabilitySchema>;
