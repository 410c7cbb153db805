import { z } from "zod";
import { textFault } from "./words";

/** What every field of free text is built on. */
export const textSchema = z.string().superRefine((text, context) => {
  const fault = textFault(text);
  if (fault) context.addIssue({ code: "custom", message: `Leave out ${fault}` });
});
