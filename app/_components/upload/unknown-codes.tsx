import { xor } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { ImportPreview } from "@/lib/protocol/import-preview";
import { callService } from "../services/call-service";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import type { FileProps } from "./import-status";

const CODES_SHOWN = 20;

function some(texts: string[]): string {
  const more = texts.length - CODES_SHOWN;
  return texts.slice(0, CODES_SHOWN).join(", ") + (more > 0 ? `, and ${formatCount(more)} more` : "");
}

/** Codes that the roster lacks. A likely match is used only once the user has accepted it. */
export function UnknownCodes({
  campaignId,
  item,
  actions,
  preview,
}: FileProps & { preview: ImportPreview }): ReactNode {
  const { unknown } = preview.effect;
  const accepted = Object.entries(preview.options.matches ?? {});
  const likely = unknown.flatMap(({ code, match }) => (match ? [[code, match] as const] : []));
  const strangers = unknown.flatMap(({ code, match }) => (match ? [] : code));
  const [declined, setDeclined] = useState<string[]>([]);
  const [trouble, setTrouble] = useState<string>();
  const ticked = likely.filter(([code]) => !declined.includes(code));

  async function readWith(pairs: (readonly [string, string])[]): Promise<void> {
    const options = { matches: Object.fromEntries(pairs) };
    const { result, error } = await callService("rereadImport", { campaignId, uploadId: item.uploadId!, options });
    if (error) setTrouble(error.message);
    else actions.follow(item, result.jobId, "Reading");
  }

  return (
    <>
      {accepted.length > 0 && (
        <Alert
          title={`${plural(accepted.length, "code")} matched with the roster.`}
          action={
            <Button size="small" onClick={() => readWith([])}>
              Undo
            </Button>
          }
        >
          {some(accepted.map(([code, match]) => `${code} is ${match}`))}
        </Alert>
      )}
      {unknown.length > 0 && (
        <Alert tone="warning" title={`The roster lacks ${plural(unknown.length, "code")}. Their rows are left out.`}>
          {likely.length > 0 && (
            <>
              <div className="my-2 flex max-h-40 flex-wrap gap-x-6 gap-y-2 overflow-y-auto p-0.5">
                {likely.map(([code, match]) => (
                  <label key={code} className="flex items-center gap-2">
                    <input
                      type="checkbox"
                      className="size-4 accent-accent"
                      checked={!declined.includes(code)}
                      onChange={() => setDeclined(xor(declined, [code]))}
                    />
                    {code} is probably {match}
                  </label>
                ))}
              </div>
              <Button size="small" disabled={ticked.length === 0} onClick={() => readWith([...accepted, ...ticked])}>
                Accept {plural(ticked.length, "match", "matches")}
              </Button>
            </>
          )}
          {strangers.length > 0 && (
            <p className="mt-2">No likely match: {some(strangers)}. Their rows count once they are on the roster.</p>
          )}
        </Alert>
      )}
      {trouble && <Alert tone="bad" title={trouble} />}
    </>
  );
}
