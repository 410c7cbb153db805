"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { FieldValues } from "react-hook-form";
import type { TokenView } from "@/lib/services/tokens/records";
import { CheckboxGroupField } from "../form/checkbox-group-field";
import { SelectField } from "../form/choice-fields";
import type { Choice } from "../form/field";
import { Form, type Submission } from "../form/form";
import { NumberField } from "../form/number-fields";
import { TextField } from "../form/text-fields";
import { callService, type InputOf } from "../services/call-service";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { TokensTable } from "./tokens-table";

const DEFAULTS = { name: "", scopes: ["campaigns:read"], onlyCampaignId: null, days: 90, password: "" };

/** A new token's secret lives only in this component's state. */
export function OwnTokens({
  tokens,
  campaigns,
  scopes,
}: {
  tokens: TokenView[];
  campaigns: Choice[];
  scopes: Choice[];
}): ReactNode {
  const router = useRouter();
  const [secret, setSecret] = useState<string>();

  async function create(values: FieldValues): Promise<Submission> {
    const outcome = await callService("createToken", values as InputOf<"createToken">);
    if (outcome.error) return outcome;
    setSecret(outcome.result.secret);
    router.refresh();
    return { next: DEFAULTS };
  }

  const dialog = (
    <Dialog
      wide
      trigger={{ label: "New token", icon: Plus }}
      title="New API token"
      description="It acts as you, and can do only what both your role and its scopes allow."
    >
      <Form defaultValues={DEFAULTS} submitLabel="Make token" onSubmit={create}>
        <TextField name="name" label="Name" hint="The history shows it, as in “Rig in booth 2”." />
        <CheckboxGroupField name="scopes" label="Scopes" choices={scopes} wide />
        <div className="grid gap-4 sm:grid-cols-2">
          <SelectField name="onlyCampaignId" label="Campaign" choices={campaigns} blank="All of mine" />
          <NumberField name="days" label="Days until it expires" />
        </div>
        <TextField name="password" label="Your password" type="password" autoComplete="current-password" />
      </Form>
    </Dialog>
  );
  const description = (
    <>
      For test rigs and scripts. The{" "}
      <a href="/api/v1/openapi.json" className="underline">
        OpenAPI document
      </a>{" "}
      lists what they can ask.
    </>
  );
  return (
    <Card flush title="API tokens" description={description} actions={dialog}>
      {secret && (
        <div className="px-5 pb-3">
          <Alert tone="good" title="Copy the token now. It will not be shown again.">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <code className="font-mono text-[13px] select-all">{secret}</code>
              <Button size="small" onClick={() => setSecret(undefined)}>
                Hide
              </Button>
            </div>
          </Alert>
        </div>
      )}
      <TokensTable
        tokens={tokens}
        empty="You have none. Make one for each rig or script, so that each can be revoked alone."
      />
    </Card>
  );
}
