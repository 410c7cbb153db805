import type { ReactNode } from "react";
import { ShownOnce } from "../ui/shown-once";

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone?: () => void }): ReactNode {
  return (
    <ShownOnce label="Recovery codes" secret={codes.join("\n")} onDone={onDone}>
      Keep these codes away from your phone. If you lose it, each of them signs you in once.
    </ShownOnce>
  );
}
