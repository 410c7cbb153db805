import { useEffect, useState } from "react";
import { callService, type InputOf, type Outcome, type ResultOf } from "@/app/_components/services/call-service";

/** Undefined while the answer to this very query is on its way. A new `round` asks again. */
export function useSlots(query: InputOf<"listSlots">, round: number): Outcome<ResultOf<"listSlots">> | undefined {
  const key = JSON.stringify([query, round]);
  const [answer, setAnswer] = useState<{ key: string; outcome: Outcome<ResultOf<"listSlots">> }>();
  useEffect(() => {
    let wanted = true;
    void callService("listSlots", JSON.parse(key)[0]).then((outcome) => wanted && setAnswer({ key, outcome }));
    return () => void (wanted = false);
  }, [key]);
  return answer?.key === key ? answer.outcome : undefined;
}
