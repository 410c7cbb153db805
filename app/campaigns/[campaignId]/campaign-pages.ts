import {
  Calculator,
  CalendarDays,
  ChartBarBig,
  ChartSpline,
  ClipboardList,
  FileText,
  FileUp,
  FolderArchive,
  Grid3x3,
  History,
  LayoutDashboard,
  ListChecks,
  ScrollText,
  Smartphone,
  Sun,
  Users,
  UsersRound,
} from "lucide-react";
import type { NavPage } from "@/app/_components/shell/app-shell";

/** The sidebar of a campaign, in the order of the work. Each `href` is a folder beside this file. */
export const CAMPAIGN_PAGES: NavPage[] = [
  { href: "overview", label: "Overview", icon: LayoutDashboard },
  { href: "plan", label: "Plan", icon: ClipboardList, group: "Prepare" },
  { href: "toe", label: "Target of Evaluation", icon: Smartphone },
  { href: "planner", label: "Planner", icon: Calculator },
  { href: "members", label: "Members", icon: Users },
  { href: "crew", label: "Crew", icon: UsersRound },
  { href: "composition", label: "Composition", icon: ChartBarBig },
  { href: "calendar", label: "Calendar", icon: CalendarDays, group: "Collect" },
  { href: "today", label: "Today", icon: Sun },
  { href: "visits", label: "Visits", icon: Grid3x3 },
  { href: "log", label: "Device log", icon: ScrollText },
  { href: "imports", label: "Imports", icon: FileUp },
  { href: "findings", label: "Findings", icon: ListChecks, group: "Conclude" },
  { href: "results", label: "Results", icon: ChartSpline },
  { href: "report", label: "Report", icon: FileText },
  { href: "folder", label: "Campaign folder", icon: FolderArchive },
  { href: "history", label: "History", icon: History },
];

export interface CampaignPageProps {
  params: Promise<{ campaignId: string }>;
}
