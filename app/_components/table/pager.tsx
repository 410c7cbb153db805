import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "@/lib/formats/numbers";
import { Button } from "../ui/button";

interface PagerProps {
  page: number;
  pages: number;
  onPage: (page: number) => void;
}

export function Pager({ page, pages, onPage }: PagerProps): ReactNode {
  if (pages === 1) return null;
  // Never `disabled`, which would drop the keyboard focus at either end.
  const step = (label: string, icon: LucideIcon, to: number): ReactNode => (
    <Button
      size="small"
      icon={icon}
      aria-label={label}
      aria-disabled={to === page}
      className="aria-disabled:opacity-50"
      onClick={() => to !== page && onPage(to)}
    />
  );
  return (
    <div className="flex items-center gap-2">
      <span aria-live="polite" className="mr-1">
        Page {formatCount(page)} of {formatCount(pages)}
      </span>
      {pages > 2 && step("First page", ChevronsLeft, 1)}
      {step("Previous page", ChevronLeft, Math.max(1, page - 1))}
      {step("Next page", ChevronRight, Math.min(pages, page + 1))}
      {pages > 2 && step("Last page", ChevronsRight, pages)}
    </div>
  );
}
