import { useEffect, useRef, useState } from "react";
import { type CallFailure, callService, newIdempotencyKey } from "@/app/_components/services/call-service";
import { useHydrated } from "@/app/_components/ui/use-hydrated";
import { type Guidance, guide } from "@/lib/protocol/station/next-step";
import { takeTap, type Tap } from "@/lib/protocol/station/tap";
import type { Visit } from "@/lib/protocol/station/visit";
import type { StationView } from "@/lib/services/station/get-station";
import { type ChangeOutbox, type Outbox, useOutbox } from "./use-outbox";

const RETRY_MS = 2000;

/** Longer than a double tap, whose second half would otherwise answer the next step. */
const REST_MS = 500;

type Unstamped<Each = Tap> = Each extends Tap ? Omit<Each, "id" | "at"> : never;

export interface Station {
  /** As the server last had it. */
  view: StationView;
  /** With the waiting taps taken. */
  visit: Visit;
  guidance: Guidance;
  outbox: Outbox;
  changeOutbox: ChangeOutbox;
  /** Why the first waiting tap has not got through. */
  trouble: CallFailure | undefined;
  /** False just after a tap. */
  ready: boolean;
  /** `start` is when a timed attempt began. */
  tap: (tap: Unstamped, start?: number) => void;
}

function newer(a: StationView, b: StationView): StationView {
  return (a.version - b.version || a.now - b.now) > 0 ? a : b;
}

/** Shows each tap at once, and sends the taps one by one until the server has taken or refused each. */
export function useStation(served: StationView): Station {
  const { campaignId, sessionId } = served;
  const [outbox, changeOutbox] = useOutbox(sessionId);
  const [fetched, setFetched] = useState(served);
  const [trouble, setTrouble] = useState<CallFailure>();
  const [resting, setResting] = useState(false);
  const clockOffset = useRef(0);
  const first = JSON.stringify(outbox.waiting[0] ?? null);

  useEffect(() => {
    const tap = JSON.parse(first) as Tap | null;
    let stopped = false;
    async function send(): Promise<void> {
      if (stopped) return;
      const error = tap ? (await callService("recordTap", { campaignId, sessionId, tap })).error : undefined;
      const refusal = error?.code === "conflict" || error?.code === "invalid" ? error.message : undefined;
      const answer = error && !refusal ? { error } : await callService("getStation", { campaignId, sessionId });
      if (stopped) return;
      setTrouble(answer.error);
      if (answer.error) return void setTimeout(send, RETRY_MS);
      clockOffset.current = answer.result.now - Date.now();
      setFetched((before) => newer(before, answer.result));
      if (!tap) return;
      changeOutbox(({ waiting, refused }) => {
        if (!refusal) return { waiting: waiting.filter(({ id }) => id !== tap.id) };
        // The taps behind it were made on the strength of it.
        const message = (each: Tap): string => (each.id === tap.id ? refusal : "It followed a tap that was refused.");
        return {
          waiting: [],
          refused: [...refused, ...waiting.map((each) => ({ tap: each, message: message(each) }))],
        };
      });
    }
    void send();
    return () => void (stopped = true);
  }, [campaignId, sessionId, first, changeOutbox]);

  const view = newer(served, fetched);
  const now = Math.max(view.now, ...outbox.waiting.map(({ at }) => at));
  const visit = outbox.waiting.reduce((before, tap) => takeTap(before, tap, now).visit ?? before, view.visit!);
  return {
    view,
    visit,
    guidance: guide(visit, now),
    outbox,
    changeOutbox,
    trouble,
    ready: useHydrated() && !resting,
    tap(tap, start = Date.now()) {
      const stamped = { ...tap, id: newIdempotencyKey(), at: start + clockOffset.current };
      changeOutbox(({ waiting }) => ({ waiting: [...waiting, stamped], timer: null }));
      setResting(true);
      setTimeout(() => setResting(false), REST_MS);
    },
  };
}
