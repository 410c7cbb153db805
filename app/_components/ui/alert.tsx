import clsx from "clsx";
import type { ReactNode } from "react";
import { type Tone, TONES } from "./tones";

interface AlertProps {
  tone?: Tone;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Alert({ tone = "info", title, action, children }: AlertProps): ReactNode {
  const { surface, icon: Icon } = TONES[tone];
  return (
    <div role={tone === "bad" ? "alert" : "status"} className={clsx("flex gap-3 rounded-lg border px-4 py-3", surface)}>
      {Icon && <Icon className="mt-px size-4.5 shrink-0" />}
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{title}</p>
        {children && <div className="mt-1">{children}</div>}
      </div>
      {action && <div className="-my-1.5 self-center">{action}</div>}
    </div>
  );
}
