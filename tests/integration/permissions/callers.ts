import { isServiceError } from "@/lib/platform/errors";
import { ada, cem, eve, mia, rita } from "../support/users";

export const CALLERS = { ada, mia, eve, cem, rita, nobody: null };
export type Caller = keyof typeof CALLERS;

export const ANYONE: Caller[] = ["ada", "mia", "eve", "cem", "rita", "nobody"];
export const SIGNED_IN: Caller[] = ["ada", "mia", "eve", "cem", "rita"];
export const ALL_MANAGERS: Caller[] = ["ada", "mia", "rita"];
export const ADMINISTRATOR: Caller[] = ["ada"];
export const MEMBERS: Caller[] = ["ada", "mia", "eve", "cem"];
export const IMPORTERS: Caller[] = ["ada", "mia", "eve"];
export const CERTIFIERS: Caller[] = ["ada", "cem"];
export const MANAGERS: Caller[] = ["ada", "mia"];

/** To an outsider, what belongs to a campaign or a study does not exist. */
export function due(caller: string, allowed: Caller[], isScoped: boolean) {
  if (allowed.includes(caller as Caller)) return "let in";
  return caller === "nobody" ? "signed-out" : caller === "rita" && isScoped ? "hidden" : "forbidden";
}

/** A refusal from behind the door, such as an unknown job, counts as being let in. */
function outcomeOf({ code, message }: { code: string; message: string }) {
  if (["signed-out", "forbidden", "unexpected", "too-many-attempts"].includes(code)) return code;
  return /^The (campaign|study) was not found/.test(message) ? "hidden" : "let in";
}

export const answer = (call: Promise<unknown>) =>
  call.then(
    () => "let in",
    (error) => (isServiceError(error) ? outcomeOf(error) : Promise.reject(error)),
  );

export const answerOver = (status: number, body: { error: { code: string; message: string } }) =>
  status < 400 ? "let in" : outcomeOf(body.error);
