import type { ComponentProps, ReactNode } from "react";
import { ButtonLink } from "../ui/button";
import { EmptyState } from "../ui/empty-state";

/** A page that has nothing to show but why, and the way back. */
export function DeadEnd({ action, ...rest }: ComponentProps<typeof EmptyState>): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center">
      <title>{`${rest.title} · Upperbound`}</title>
      <EmptyState
        {...rest}
        heading="h1"
        action={
          <>
            {action}
            <ButtonLink href="/" variant="primary">
              Go to campaigns
            </ButtonLink>
          </>
        }
      />
    </main>
  );
}
