import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_components/shell/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd icon={SearchX} title="Page not found">
      There is nothing at this address, or your role or your campaigns do not include it.
    </DeadEnd>
  );
}
