import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False on the server and in the first render, so that what only the browser knows cannot upset hydration. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
