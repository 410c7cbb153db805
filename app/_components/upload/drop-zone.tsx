import clsx from "clsx";
import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useHydrated } from "../ui/use-hydrated";

export interface DropZoneProps {
  /** What to bring, as in "score file". */
  noun: string;
  hint: ReactNode;
  onFiles: (files: File[]) => void;
}

/** An unseen file input covers the zone, so clicks, keys and drops are all the browser's own. */
export function DropZone({ noun, hint, onFiles }: DropZoneProps): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <div
      className={clsx(
        "relative flex flex-col items-center rounded-lg border border-dashed px-6 py-8 text-center outline-offset-2 outline-accent hover:border-accent has-focus-visible:outline-2",
        over ? "border-accent bg-accent-soft" : "border-slate-300 bg-slate-50/60",
      )}
    >
      <FileUp className="size-6 text-accent" />
      <p className="mt-3 font-medium">
        Drop a {noun} here, or <span className="text-accent">choose one</span>
      </p>
      <p className="mt-1 max-w-xl text-[13px]/5 text-slate-600">{hint}</p>
      <input
        type="file"
        multiple
        disabled={!useHydrated()}
        aria-label={`Choose a ${noun}`}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Otherwise the same file, once corrected, could not be chosen again.
          target.value = "";
        }}
      />
    </div>
  );
}
