"use client";

import { TriangleAlert } from "lucide-react";
import type { ErrorInfo } from "next/error";
import { type ReactNode, useEffect, useState } from "react";
import { DeadEnd } from "@/app/_components/shell/dead-end";
import { Button } from "@/app/_components/ui/button";
import type { Health } from "@/lib/platform/health";

function troubleOf({ dataFolder, database }: Health): { title: string; advice: string } | null {
  if (dataFolder === "full")
    return { title: "The server’s disk is full", advice: "Ask your administrator to make room, then try again." };
  if (database !== "ok")
    return { title: "The database cannot be reached", advice: "It may be restarting, so try again in a moment." };
  return null;
}

/** Next.js tells the browser nothing of an error but its digest, so the cause is asked of the health check. */
export default function ErrorPage({ error, retry }: ErrorInfo): ReactNode {
  const [trouble, setTrouble] = useState<ReturnType<typeof troubleOf>>(null);
  const { digest } = error as { digest?: string };
  useEffect(() => {
    fetch("/api/health")
      .then((response) => response.json())
      .then(({ checks }) => setTrouble(troubleOf(checks)))
      .catch(() => setTrouble(null));
  }, [error]);

  return (
    <DeadEnd
      icon={TriangleAlert}
      title={trouble?.title ?? "This page could not be shown"}
      action={<Button onClick={retry}>Try again</Button>}
    >
      Nothing that you saved is lost. {trouble?.advice ?? "If it happens again, tell your administrator."}
      {digest && (
        <>
          {" "}
          The server’s log has the details, under <code>{digest}</code>.
        </>
      )}
    </DeadEnd>
  );
}
