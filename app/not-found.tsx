import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_components/shell/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd icon={SearchX} title="Page not found">
      There is nothing at this address, or it belongs to a campaign of which you are not a member.
    </DeadEnd>
  );
}
