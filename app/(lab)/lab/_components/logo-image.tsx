import type { ReactNode } from "react";
import type { Lab } from "@/lib/protocol/particulars";

export function LogoImage({ logo }: Pick<Lab, "logo">): ReactNode {
  return (
    <div className="grid h-24 w-56 shrink-0 place-items-center rounded-lg border bg-white text-slate-500">
      {logo ? (
        <img src={`data:image/png;base64,${logo.png}`} alt="The lab’s logo" className="max-h-20 max-w-52" />
      ) : (
        "No logo"
      )}
    </div>
  );
}
