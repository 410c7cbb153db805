import { z } from "zod";

const clockTime = z.iso.time({ precision: -1, message: "Enter a time, such as 09:00" });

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
      .strictObject({ from: z.iso.date(), to: z.iso.date() })
      .refine(({ from, to }) => from <= to, { path: ["to"], message: "The last day is before the first" }),
  )
  .max(500);

const minutes = z.int().min(5).max(480).multipleOf(5);

/** When the lab tests for a campaign, and how long a visit takes. */
export const calendarSchema = z.strictObject({
  hours: weeklySchema.default([1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "09:00", to: "17:00" }))),
  daysOff: daysOffSchema.default([]),
  enrolmentMinutes: minutes.default(30),
  verificationMinutes: minutes.default(15),
});
export type Calendar = z.infer<typeof calendarSchema>;

/** When a person can come. Without hours, they can whenever the lab is open. */
export const availabilitySchema = z.strictObject({
  hours: weeklySchema.default([]),
  daysOff: daysOffSchema.default([]),
  from: z.iso.date().nullable().default(null),
  until: z.iso.date().nullable().default(null),
});
export type Availability = z.infer<typeof availabilitySchema>;
