"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const REFRESH_MS = 30_000;

/** The stations change the day, and the clock moves on. */
export function KeepFresh(): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || !navigator.onLine || router.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [router]);
  return null;
}
