import { useRouter, useSearchParams } from "next/navigation";
import { useTransition } from "react";

type Ask = (name: "threshold" | "targets", value: string) => void;

/** What is being tried lives in the address alone. An empty value takes it out again. */
export function useQuestion(): { ask: Ask; asking: boolean } {
  const router = useRouter();
  const present = useSearchParams();
  const [asking, startAsking] = useTransition();
  const ask: Ask = (name, value) => {
    const query = new URLSearchParams(present);
    if (value === "") query.delete(name);
    else query.set(name, value);
    startAsking(() => router.push(`?${query}`, { scroll: false }));
  };
  return { ask, asking };
}
