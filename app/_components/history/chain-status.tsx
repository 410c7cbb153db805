"use client";

import { useQueryStates } from "nuqs";
import { type ReactNode, useEffect, useState } from "react";
import type { ChainCheck } from "@/lib/services/audit/check-history";
import { checkHistorySchema } from "@/lib/services/audit/schemas";
import { Form } from "../form/form";
import { TextField } from "../form/text-fields";
import { callService, type Outcome } from "../services/call-service";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { HEAD_PARSERS } from "./address";
import { chainVerdict, HeadVerdict } from "./chain-verdict";

/** A chain of up to this length is checked as the page opens, and a longer one when asked. */
const CHECKED_UNASKED = 5000;

/** The check of the chain, and of the audit head that the address names. */
export function ChainStatus({ campaignId, entries }: { campaignId?: string; entries: number }): ReactNode {
  const [{ length, head: hash }, setAddress] = useQueryStates(HEAD_PARSERS);
  const [presses, setPresses] = useState(0);
  const [answer, setAnswer] = useState<{ question: string; outcome: Outcome<ChainCheck> }>();
  const wanted = presses > 0 || hash !== null || entries <= CHECKED_UNASKED;
  const question = JSON.stringify([campaignId, length, hash, presses]);

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const head = hash === null ? undefined : { length: Number(length), hash };
    void callService("checkHistory", { campaignId, head }).then(
      (outcome) => current && setAnswer({ question, outcome }),
    );
    return () => void (current = false);
  }, [wanted, question, campaignId, length, hash]);

  const outcome = answer?.question === question ? answer.outcome : undefined;
  const action = (
    <div className="flex flex-col gap-2 xl:flex-row">
      <Button size="small" busy={wanted && !outcome} onClick={() => setPresses(presses + 1)}>
        {outcome ? "Check again" : "Check the chain"}
      </Button>
      <Dialog
        trigger={{ label: "Look for an audit head", size: "small" }}
        title="Look for an audit head"
        description="An issued report prints the history’s length and hash at approval. If the history still contains them, nothing up to then has changed."
      >
        <Form
          schema={checkHistorySchema}
          defaultValues={{ head: { length: length ?? "", hash: hash ?? "" } }}
          submitLabel="Look for it"
          onSubmit={async (values) => {
            const head = checkHistorySchema.parse(values).head!;
            await setAddress({ length: String(head.length), head: head.hash });
            return { next: values };
          }}
        >
          <TextField name="head.length" label="Number of entries" />
          <TextField name="head.hash" label="Hash" />
        </Form>
      </Dialog>
    </div>
  );

  return (
    <>
      {outcome?.result && hash !== null && <HeadVerdict check={outcome.result} at={Number(length)} hash={hash} />}
      <Alert {...chainVerdict(outcome, wanted, entries)} action={action} />
    </>
  );
}
