"use client";

import { TriangleAlert } from "lucide-react";
import type { ErrorInfo } from "next/error";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_components/shell/dead-end";
import { Button } from "@/app/_components/ui/button";

export default function ErrorPage({ retry }: ErrorInfo): ReactNode {
  return (
    <DeadEnd
      icon={TriangleAlert}
      title="This page could not be shown"
      action={<Button onClick={retry}>Try again</Button>}
    >
      Nothing that you saved is lost. If it happens again, ask your administrator to look at the server’s log.
    </DeadEnd>
  );
}
