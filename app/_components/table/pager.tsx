import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";

export function Pager({
  page,
  pages,
  onPage,
}: {
  page: number;
  pages: number;
  onPage: (page: number) => void;
}): ReactNode {
  if (pages === 1) return null;
  return (
    <div className="flex items-center gap-2">
      <span className="mr-1">
        Page {page} of {pages}
      </span>
      <Button
        size="small"
        icon={ChevronLeft}
        aria-label="Previous page"
        disabled={page === 1}
        onClick={() => onPage(page - 1)}
      />
      <Button
        size="small"
        icon={ChevronRight}
        aria-label="Next page"
        disabled={page === pages}
        onClick={() => onPage(page + 1)}
      />
    </div>
  );
}
