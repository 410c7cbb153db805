import { createElement, isValidElement } from "react";
import { ADMINISTRATOR, ALL_MANAGERS, ANYONE, type Caller, IMPORTERS, MANAGERS, MEMBERS, SIGNED_IN } from "./callers";

/** Each page.tsx: who may see it, and a query. */
export const PAGES: Record<string, [Caller[], query?: string]> = {
  "/": [SIGNED_IN],
  "/account": [SIGNED_IN],
  "/backups": [ADMINISTRATOR],
  "/campaigns/import": [ALL_MANAGERS],
  "/campaigns/new": [ALL_MANAGERS],
  "/history": [ALL_MANAGERS],
  "/lab": [SIGNED_IN],
  "/people": [ALL_MANAGERS],
  "/profiles": [SIGNED_IN],
  "/profiles/[profileId]": [SIGNED_IN],
  "/profiles/new": [ALL_MANAGERS],
  "/set-up": [ANYONE],
  "/sign-in": [ANYONE],
  "/studies": [SIGNED_IN],
  "/studies/[studyId]": [MEMBERS],
  "/studies/new": [[...IMPORTERS, "rita"]],
  "/users": [ADMINISTRATOR],
  "/welcome": [ANYONE],
  "/campaigns/[campaignId]": [MEMBERS],
  "/campaigns/[campaignId]/calendar": [MEMBERS],
  "/campaigns/[campaignId]/calendar/schedule": [IMPORTERS],
  "/campaigns/[campaignId]/calendar/settings": [IMPORTERS],
  "/campaigns/[campaignId]/composition": [MEMBERS],
  "/campaigns/[campaignId]/crew": [MEMBERS],
  "/campaigns/[campaignId]/crew/add": [MANAGERS],
  "/campaigns/[campaignId]/crew/import": [MANAGERS],
  "/campaigns/[campaignId]/crew/member": [MEMBERS, "code=C"],
  "/campaigns/[campaignId]/crew/member/edit": [MANAGERS, "code=C"],
  "/campaigns/[campaignId]/crew/member/identify": [MANAGERS, "code=C"],
  "/campaigns/[campaignId]/crew/pool": [MANAGERS],
  "/campaigns/[campaignId]/findings": [MEMBERS],
  "/campaigns/[campaignId]/folder": [MEMBERS],
  "/campaigns/[campaignId]/history": [MEMBERS],
  "/campaigns/[campaignId]/imports": [MEMBERS],
  "/campaigns/[campaignId]/log": [MEMBERS],
  "/campaigns/[campaignId]/log/waiting": [MEMBERS],
  "/campaigns/[campaignId]/members": [MEMBERS],
  "/campaigns/[campaignId]/overview": [MEMBERS],
  "/campaigns/[campaignId]/plan": [MEMBERS],
  "/campaigns/[campaignId]/planner": [MEMBERS],
  "/campaigns/[campaignId]/report": [MEMBERS],
  "/campaigns/[campaignId]/report/narrative": [IMPORTERS],
  "/campaigns/[campaignId]/results": [MEMBERS],
  "/campaigns/[campaignId]/results/checks": [MEMBERS],
  "/campaigns/[campaignId]/results/compare": [MEMBERS],
  "/campaigns/[campaignId]/results/curves": [MEMBERS],
  "/campaigns/[campaignId]/results/groups": [MEMBERS],
  "/campaigns/[campaignId]/station": [MEMBERS, "session=[sessionId]"],
  "/campaigns/[campaignId]/today": [MEMBERS],
  "/campaigns/[campaignId]/today/calls": [IMPORTERS],
  "/campaigns/[campaignId]/today/incentives": [IMPORTERS],
  "/campaigns/[campaignId]/today/incidents": [MEMBERS],
  "/campaigns/[campaignId]/toe": [MEMBERS],
  "/campaigns/[campaignId]/visits": [MEMBERS],
  "/print/[campaignId]/day": [MEMBERS],
  "/print/[campaignId]/slip": [IMPORTERS, "subject=A"],
};

/** Runs the components that can read, which are the asynchronous ones. */
async function runServerParts(node: unknown): Promise<void> {
  if (Array.isArray(node)) for (const child of node) await runServerParts(child);
  if (!isValidElement<object>(node)) return;
  const { type, props } = node;
  await runServerParts(type.constructor.name === "AsyncFunction" ? await type(props) : Object.values(props));
}

/** Without its layouts, which a request for the page alone does not run. */
export async function visit(page: (props: object) => unknown, props: object) {
  try {
    await runServerParts(createElement(page, props));
  } catch (error) {
    const digest = String(error.digest);
    if (digest.endsWith(";404")) return "not found";
    if (!digest.startsWith("NEXT_REDIRECT")) throw error;
    if (digest.includes(";/sign-in")) return "signed-out";
  }
  return "let in";
}
