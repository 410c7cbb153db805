import { useEffect, useState } from "react";
import {
  callService,
  type InputOf,
  type Outcome,
  type ResultOf,
  type ServiceName,
} from "@/app/_components/services/call-service";

const PAUSE_MS = 250;

/** A service's answer to what is being typed. It asks nothing while `input` is null, and is `stale` until it has caught up. */
export function useAnswer<Name extends ServiceName>(
  name: Name,
  input: InputOf<Name> | null,
): { outcome?: Outcome<ResultOf<Name>>; stale: boolean } {
  const question = input && JSON.stringify(input);
  const [answer, setAnswer] = useState<{ question: string; outcome: Outcome<ResultOf<Name>> }>();

  useEffect(() => {
    if (!question) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await callService(name, JSON.parse(question));
      if (wanted) setAnswer({ question, outcome });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, question]);

  return { outcome: answer?.outcome, stale: answer?.question !== question };
}
