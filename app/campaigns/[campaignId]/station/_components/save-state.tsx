import type { ReactNode } from "react";
import { Alert } from "@/app/_components/ui/alert";
import { Badge } from "@/app/_components/ui/badge";
import { Button } from "@/app/_components/ui/button";
import { plural } from "@/lib/formats/numbers";
import { describeTap } from "./labels";
import type { Station } from "./use-station";

/** One line of a fixed height, so that the targets below it never move under a finger. */
export function SaveState({ station: { outbox, trouble } }: { station: Station }): ReactNode {
  const { length } = outbox.waiting;
  const refused = outbox.refused.length > 0;
  return (
    <p role="status" className="flex h-8 items-center">
      <Badge large tone={length > 0 ? (trouble ? "warning" : "info") : refused ? "bad" : "good"}>
        {length > 0 ? `${plural(length, "tap")} not saved yet` : refused ? "A tap was refused" : "All saved"}
      </Badge>
    </p>
  );
}

export function SaveProblems({ station: { outbox, changeOutbox, trouble } }: { station: Station }): ReactNode {
  return (
    <>
      {trouble && outbox.waiting.length > 0 && (
        <Alert tone="warning" title={trouble.code === "unreachable" ? "The server does not answer." : trouble.message}>
          Carry on. The taps are kept in this browser, and are sent as soon as they can be.{" "}
          {trouble.code === "signed-out" && (
            <a href="/sign-in" target="_blank" className="underline">
              Sign in in a new tab
            </a>
          )}
        </Alert>
      )}
      {outbox.refused.length > 0 && (
        <Alert
          tone="bad"
          title={`Not recorded: ${plural(outbox.refused.length, "tap")}`}
          action={<Button onClick={() => changeOutbox(() => ({ refused: [] }))}>Dismiss</Button>}
        >
          <ul>
            {outbox.refused.map(({ tap, message }) => (
              <li key={tap.id}>
                {describeTap(tap)}. {message}
              </li>
            ))}
          </ul>
        </Alert>
      )}
    </>
  );
}
