import type { ReactNode } from "react";
import { Tabs } from "@/app/_components/ui/tabs";

/** Each `path` is a folder beside the Results page. */
const TABS = [
  { label: "Verdicts", path: "" },
  { label: "Curves", path: "/curves" },
  { label: "Who and when", path: "/groups" },
  { label: "Third-party checks", path: "/checks" },
  { label: "Compare", path: "/compare" },
] as const;

interface ResultsTabsProps {
  campaignId: string;
  current: (typeof TABS)[number]["label"];
}

/** The first thing in the `PageFrame` of every page under Results. */
export function ResultsTabs({ campaignId, current }: ResultsTabsProps): ReactNode {
  return <Tabs label="Views of the results" base={`/campaigns/${campaignId}/results`} tabs={TABS} current={current} />;
}
