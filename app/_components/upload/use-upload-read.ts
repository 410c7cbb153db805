import { useEffect, useState } from "react";
import { callService, type InputOf, type Outcome, type ResultOf } from "../services/call-service";

/** Asks about an upload once it is shown. Neither half of the outcome is set until the answer has come. */
export function useUploadRead<Name extends "getImportPreview" | "getFileColumns">(
  name: Name,
  input: InputOf<Name>,
): Partial<Outcome<ResultOf<Name>>> {
  const asked = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ asked: string; outcome: Outcome<ResultOf<Name>> }>();
  useEffect(() => {
    let shown = true;
    void callService(name, JSON.parse(asked) as InputOf<Name>).then(
      (outcome) => shown && setAnswer({ asked, outcome }),
    );
    return () => {
      shown = false;
    };
  }, [name, asked]);
  return answer?.asked === asked ? answer.outcome : {};
}
