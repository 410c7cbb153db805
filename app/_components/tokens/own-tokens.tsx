"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { TokenView } from "@/lib/services/tokens/records";
import { CheckboxGroupField } from "../form/checkbox-group-field";
import { SelectField } from "../form/choice-fields";
import type { Choice } from "../form/field";
import { NumberField } from "../form/number-fields";
import { ShownOnceForm } from "../form/shown-once-form";
import { TextField } from "../form/text-fields";
import { Card } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { ShownOnce } from "../ui/shown-once";
import { TokensTable } from "./tokens-table";

const DEFAULTS = { name: "", scopes: ["campaigns:read" as const], onlyCampaignId: null, days: 90, password: "" };

function showToken({ secret }: { secret: string }): ReactNode {
  return (
    <ShownOnce label="API token" secret={secret}>
      Copy it now, and keep it as safe as a password.
    </ShownOnce>
  );
}

export function OwnTokens({
  tokens,
  campaigns,
  scopes,
}: {
  tokens: TokenView[];
  campaigns: Choice[];
  scopes: Choice[];
}): ReactNode {
  const dialog = (
    <Dialog
      wide
      trigger={{ label: "New token", icon: Plus }}
      title="New API token"
      description="It acts as you, and can do only what both your role and its scopes allow."
    >
      <ShownOnceForm service="createToken" defaultValues={DEFAULTS} submitLabel="Make token" show={showToken}>
        <TextField name="name" label="Name" hint="The history shows it, as in “Rig in booth 2”." />
        <CheckboxGroupField name="scopes" label="Scopes" choices={scopes} wide />
        <div className="grid gap-4 sm:grid-cols-2">
          <SelectField name="onlyCampaignId" label="Campaign" choices={campaigns} blank="All of mine" />
          <NumberField name="days" label="Days until it expires" />
        </div>
        <TextField name="password" label="Your password" type="password" autoComplete="current-password" />
      </ShownOnceForm>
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
      <TokensTable
        tokens={tokens}
        empty="You have none. Make one for each rig or script, so that each can be revoked alone."
      />
    </Card>
  );
}
