import type { ReactNode } from "react";
import { AppShell } from "@/app/_components/shell/app-shell";

export default function LabLayout({ children }: { children: ReactNode }): ReactNode {
  return <AppShell>{children}</AppShell>;
}
