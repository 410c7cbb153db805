"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Pager } from "@/app/_components/table/pager";

export function StretchPager(props: { page: number; pages: number }): ReactNode {
  const router = useRouter();
  return (
    <div className="flex justify-end text-slate-600 empty:hidden">
      <Pager {...props} onPage={(page) => router.push(`?page=${page}`)} />
    </div>
  );
}
