import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/ui/button";
import { PrintButton } from "./print-button";
import "./sheet.css";

interface SheetProps {
  title: string;
  back: { href: string; label: string };
  /** On the screen only. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A page for paper. It stands outside the app's shell, which names the campaign. */
export function Sheet({ title, back, actions, children }: SheetProps): ReactNode {
  return (
    <main className="mx-auto max-w-4xl p-6 print:max-w-none print:p-0">
      <title>{title}</title>
      <div className="mb-5 flex flex-wrap gap-2 print:hidden">
        <ButtonLink href={back.href} variant="ghost" icon={ArrowLeft}>
          {back.label}
        </ButtonLink>
        <span className="flex-1" />
        {actions}
        <PrintButton />
      </div>
      <div className="sheet rounded-xl border bg-white p-10 shadow-xs print:border-0 print:p-0 print:shadow-none">
        <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
        {children}
      </div>
    </main>
  );
}
