import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { type Tone, TONES } from "@/app/_components/ui/tones";

interface TapButtonProps {
  tone: Tone;
  icon?: LucideIcon;
  /** The letter that presses it. */
  shortcut: string;
  enabled: boolean;
  onTap: () => void;
  children: ReactNode;
}

/** A target for a finger. It is never `disabled`, which would drop the keyboard focus. */
export function TapButton({ tone, icon, shortcut, enabled, onTap, children }: TapButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const Icon = icon ?? TONES[tone].icon!;

  useEffect(() => {
    function press({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (repeat || ctrlKey || metaKey || altKey || document.querySelector("[role=dialog]")) return;
      if (key.toUpperCase() === shortcut) button.current?.click();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [shortcut]);

  return (
    <button
      ref={button}
      type="button"
      aria-disabled={!enabled}
      aria-keyshortcuts={shortcut}
      onClick={enabled ? onTap : undefined}
      // A held Enter would answer one step after another.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      className={clsx(
        "flex min-h-28 flex-1 basis-36 touch-manipulation flex-col items-center justify-center gap-1.5 rounded-xl border-2 px-3 py-3 text-lg font-semibold select-none active:brightness-95 aria-disabled:opacity-45",
        TONES[tone].surface,
      )}
    >
      <Icon className="size-7" />
      {children}
      <kbd aria-hidden className="rounded border border-current px-1.5 font-sans text-xs font-medium">
        {shortcut}
      </kbd>
    </button>
  );
}
