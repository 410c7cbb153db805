import type { ReactNode } from "react";
import { Logo } from "@/app/_components/shell/logo";

export default function AuthLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col items-center justify-center gap-6 px-4 pt-8 pb-20">
      <Logo />
      <div className="flex w-full flex-col gap-5 rounded-xl border bg-white p-8 shadow-xs">{children}</div>
      <p className="text-[13px] text-slate-600">Biometric performance tests to ISO/IEC TS 19795-9</p>
    </main>
  );
}
