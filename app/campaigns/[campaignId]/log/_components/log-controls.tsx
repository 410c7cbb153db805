"use client";

import { capitalize, findKey, mapValues } from "es-toolkit";
import { Download, Search, X } from "lucide-react";
import { debounce, useQueryStates } from "nuqs";
import { type ReactNode, useTransition } from "react";
import { FacetFilter } from "@/app/_components/table/facet-filter";
import { Pager } from "@/app/_components/table/pager";
import { SortHeader } from "@/app/_components/table/sort-header";
import { ActionsTh, Table } from "@/app/_components/table/table";
import { Button, ButtonLink } from "@/app/_components/ui/button";
import { formatCount, plural } from "@/lib/formats/numbers";
import { listCodes } from "@/lib/report/phrases";
import type { LogPage } from "@/lib/services/log/query-log";
import { LOG_FACETS, LOG_IDS, LOG_SORTS, type LogFilter } from "@/lib/services/log/schemas";
import { FACET_LABELS, HEADERS } from "./labels";
import { LOG_PARSERS, LOG_URL_KEYS, withLogQuery } from "./log-address";

interface LogControlsProps {
  campaignId: string;
  log: Omit<LogPage, "transactions">;
  hasActions: boolean;
  /** The table's body. */
  children: ReactNode;
}

/** Filters, sorts and pages. A log is too long for the browser, so each change asks the server. */
export function LogControls({ campaignId, log, hasActions, children }: LogControlsProps): ReactNode {
  const [loading, startTransition] = useTransition();
  const [state, update] = useQueryStates(LOG_PARSERS, { urlKeys: LOG_URL_KEYS, shallow: false, startTransition });
  const filtered = state.q !== "" || [...LOG_IDS, ...LOG_FACETS].some((field) => state[field].length > 0);

  function facetFilter(facet: (typeof LOG_FACETS)[number]): ReactNode {
    const labels = FACET_LABELS[facet];
    const labelOf = (value: string): string => (Object.hasOwn(labels, value) ? labels[value]! : value);
    const valueOf = (label: string): string => findKey(labels, (each) => each === label) ?? label;
    return (
      <FacetFilter
        key={facet}
        label={capitalize(facet)}
        counts={new Map(log.facets[facet]!.map(([value, count]) => [labelOf(value), count]))}
        chosen={state[facet].map(labelOf)}
        onChange={(chosen) => update({ [facet]: chosen.map(valueOf), page: 1 })}
      />
    );
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 px-5 pb-3">
        <div className="relative w-56">
          <Search className="pointer-events-none absolute top-2.5 left-3 size-4 text-slate-500" />
          <input
            type="search"
            aria-label="Search by subject, instance or file"
            placeholder="Subject, instance or file"
            maxLength={200}
            value={state.q}
            onChange={({ target }) => update({ q: target.value, page: 1 }, { limitUrlUpdates: debounce(300) })}
            className="control pl-9"
          />
        </div>
        {LOG_FACETS.map(facetFilter)}
        {LOG_IDS.filter((field) => state[field].some(Boolean)).map((field) => (
          <Button key={field} icon={X} title="Remove this filter" onClick={() => update({ [field]: [], page: 1 })}>
            <span className="max-w-56 truncate">
              {capitalize(field)}: {listCodes(state[field])}
            </span>
          </Button>
        ))}
        {filtered && (
          <Button
            variant="ghost"
            icon={X}
            onClick={() => update({ ...mapValues(LOG_PARSERS, () => null), sort: state.sort })}
          >
            Clear
          </Button>
        )}
        <div className="ml-auto">
          <ButtonLink
            download
            variant="ghost"
            icon={Download}
            href={withLogQuery(`/api/campaigns/${campaignId}/log`, state)}
          >
            Export CSV
          </ButtonLink>
        </div>
      </div>
      <div aria-busy={loading} className="transition-opacity aria-busy:opacity-60">
        <Table label="Transactions">
          <thead>
            <tr>
              {LOG_SORTS.map((id) => (
                <SortHeader
                  key={id}
                  column={{ id, header: HEADERS[id] }}
                  sort={state.sort}
                  onSort={(sort) => update({ sort: sort as LogFilter["sort"], page: 1 })}
                />
              ))}
              {hasActions && <ActionsTh />}
            </tr>
          </thead>
          {children}
        </Table>
      </div>
      <div className="flex min-h-12 items-center justify-between border-t px-5 text-[13px] text-slate-600 tabular-nums">
        <p aria-live="polite">
          {log.matching < log.total && `${formatCount(log.matching)} of `}
          {plural(log.total, "transaction")}
          {log.matching === 0 && ". Clear the filters to see the rest."}
        </p>
        <Pager page={log.page} pages={log.pages} onPage={(page) => update({ page })} />
      </div>
    </>
  );
}
