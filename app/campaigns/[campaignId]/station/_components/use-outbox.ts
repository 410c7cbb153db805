import { useMemo, useSyncExternalStore } from "react";
import type { Place } from "@/lib/protocol/station/next-step";
import type { Tap } from "@/lib/protocol/station/tap";

/** What must outlive a reload. */
export interface Outbox {
  /** In order, until the server has them. */
  waiting: Tap[];
  /** Kept on show until the evaluator has read them. */
  refused: { tap: Tap; message: string }[];
  /** The attempt being timed, and its start on the tablet's clock. */
  timer: { place: Place; start: number } | null;
}

export type ChangeOutbox = (change: (outbox: Outbox) => Partial<Outbox>) => void;

const EMPTY = JSON.stringify({ waiting: [], refused: [], timer: null } satisfies Outbox);

function subscribe(notify: () => void): () => void {
  addEventListener("storage", notify);
  return () => removeEventListener("storage", notify);
}

/** localStorage is the only copy, so two tabs on one session cannot overwrite each other's taps. */
export function useOutbox(sessionId: string): [Outbox, ChangeOutbox] {
  const key = `station:${sessionId}`;
  return [
    useParsed(
      useSyncExternalStore(
        subscribe,
        () => stored(key),
        () => EMPTY,
      ),
    ),
    useMemo(
      () => (change) => {
        const before = JSON.parse(stored(key)) as Outbox;
        const after = JSON.stringify({ ...before, ...change(before) });
        if (after === EMPTY) localStorage.removeItem(key);
        else localStorage.setItem(key, after);
        // The browser tells only the other tabs.
        dispatchEvent(new StorageEvent("storage", { key }));
      },
      [key],
    ),
  ];
}

function stored(key: string): string {
  return localStorage.getItem(key) ?? EMPTY;
}

function useParsed(text: string): Outbox {
  return useMemo(() => JSON.parse(text) as Outbox, [text]);
}
