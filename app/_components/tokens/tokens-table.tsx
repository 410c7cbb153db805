"use client";

import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import type { TokenView } from "@/lib/services/tokens/records";
import { FormDialog, rowTrigger } from "../form/form-dialog";
import { type Column, timeColumn } from "../table/column";
import { DataTable } from "../table/data-table";
import { Badge } from "../ui/badge";
import { LocalTime } from "../ui/local-time";

const COLUMNS: Column<TokenView>[] = [
  {
    id: "name",
    header: "Token",
    value: ({ name }) => name,
    cell: ({ name, ending }) => (
      <>
        <span className="block font-medium wrap-anywhere">{name}</span>
        <code className="font-mono text-xs whitespace-nowrap text-slate-600">ubt_…{ending}</code>
      </>
    ),
  },
  {
    id: "scopes",
    header: "Allows",
    value: ({ scopes, campaign }) => `${campaign ?? "All campaigns"}: ${scopes.join(" ")}`,
    cell: ({ scopes, campaign }) => (
      <>
        <span className="block wrap-anywhere">{campaign ?? "All campaigns"}</span>
        <span className="block max-w-xs text-xs text-slate-600">{scopes.join(", ")}</span>
      </>
    ),
  },
  {
    id: "state",
    header: "State",
    value: ({ state }) => capitalize(state),
    cell: ({ state }) => <Badge tone={state === "active" ? "good" : "neutral"}>{capitalize(state)}</Badge>,
    facet: true,
  },
  {
    id: "used",
    header: "Last used",
    value: ({ lastUsedAt }) => lastUsedAt?.toISOString() ?? null,
    cell: ({ lastUsedAt }) => (lastUsedAt ? <LocalTime at={lastUsedAt} /> : "Never"),
  },
  timeColumn("expires", "Expires", ({ expiresAt }) => expiresAt),
];

const WITH_OWNERS = COLUMNS.toSpliced(1, 0, { id: "owner", header: "User", value: ({ owner }) => owner, facet: true });

export function TokensTable({
  tokens,
  withOwners,
  empty,
}: {
  tokens: TokenView[];
  withOwners?: boolean;
  empty: string;
}): ReactNode {
  return (
    <DataTable<TokenView>
      id="tokens"
      label="API tokens"
      columns={withOwners ? WITH_OWNERS : COLUMNS}
      rows={tokens}
      rowKey={({ id }) => id}
      empty={<p className="border-t px-5 py-4 text-slate-600">{empty}</p>}
      actions={({ id, name, state }) =>
        state === "active" && (
          <FormDialog
            trigger={rowTrigger("Revoke", name)}
            title={`Revoke ${name}?`}
            description="Whatever uses it is refused from its next request. What it has sent stays."
            service="revokeToken"
            defaultValues={{ tokenId: id }}
          />
        )
      }
    />
  );
}
