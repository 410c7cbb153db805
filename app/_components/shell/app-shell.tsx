import {
  ArrowLeft,
  BookMarked,
  Building2,
  CircleUser,
  Contact,
  DatabaseBackup,
  Fingerprint,
  FlaskConical,
  type LucideIcon,
  ScrollText,
  UserCog,
} from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link } from "@/app/_components/ui/link";
import { type Actor, can, type Permission, ROLE_LABELS } from "@/lib/platform/permissions";
import { viewer } from "../services/read";
import { Drawer } from "./drawer";
import { Logo } from "./logo";
import { NavLink } from "./nav-link";
import { SignOutButton } from "./sign-out-button";

export interface NavPage {
  href: string;
  label: string;
  icon: LucideIcon;
  /** Without it, the page is not offered. */
  permission?: Permission;
  /** The heading of the group that starts with it. */
  group?: string;
}

const LAB_PAGES: NavPage[] = [
  { href: "/", label: "Campaigns", icon: FlaskConical },
  { href: "/people", label: "People", icon: Contact, permission: "lab.manage-people" },
  { href: "/profiles", label: "Profiles", icon: BookMarked },
  { href: "/users", label: "Users", icon: UserCog, permission: "lab.manage-users" },
  { href: "/studies", label: "Matcher studies", icon: Fingerprint },
  { href: "/lab", label: "Lab settings", icon: Building2 },
  { href: "/backups", label: "Backups", icon: DatabaseBackup, permission: "lab.back-up" },
  { href: "/history", label: "Lab audit trail", icon: ScrollText, permission: "lab.list-users" },
];

const WAY_OUT: NavPage[] = [{ href: "/", label: "Back to the lab", icon: ArrowLeft }];

interface AppShellProps {
  /** The open campaign. */
  campaign?: { name: string; archived: boolean; pages: NavPage[] };
  children: ReactNode;
}

export async function AppShell({ campaign, children }: AppShellProps): Promise<ReactNode> {
  const sidebar = <Sidebar actor={await viewer()} campaign={campaign} />;
  return (
    <>
      <a href="#content" className="link fixed top-2 left-2 z-50 rounded-md bg-white px-3 py-2 not-focus:sr-only">
        Skip to content
      </a>
      <aside className="fixed inset-y-0 hidden w-60 border-r bg-white lg:block">{sidebar}</aside>
      <header className="sticky top-0 z-30 flex h-14 items-center gap-3 border-b bg-white pr-6 pl-2.5 lg:hidden">
        <Drawer>{sidebar}</Drawer>
        <Logo />
        {campaign && <p className="truncate border-l pl-3 font-medium text-slate-600">{campaign.name}</p>}
      </header>
      <main id="content" className="lg:pl-60">
        <div className="mx-auto max-w-7xl px-6 py-8 lg:px-8">{children}</div>
      </main>
    </>
  );
}

function Sidebar({ actor, campaign }: { actor: Actor } & Pick<AppShellProps, "campaign">): ReactNode {
  const links = (pages: NavPage[]): ReactNode =>
    pages
      .filter(({ permission }) => !permission || can(actor, permission))
      .map(({ href, label, icon: Icon, group }) => (
        <Fragment key={href}>
          {group && <p className="mx-2.5 mt-2.5 text-xs text-slate-500">{group}</p>}
          <NavLink href={href}>
            <Icon />
            {label}
          </NavLink>
        </Fragment>
      ));
  return (
    <div className="flex h-full flex-col">
      <Link href="/" className="mx-5 my-5 rounded-md">
        <Logo />
      </Link>
      <nav aria-label="Pages" className="flex flex-1 flex-col gap-0.5 overflow-y-auto px-3 py-1">
        {links(campaign ? WAY_OUT : LAB_PAGES)}
        {campaign && (
          <>
            <div className="mx-2.5 mt-2 mb-1 border-t pt-3">
              <p className="text-xs text-slate-500">{campaign.archived ? "Archived campaign" : "Campaign"}</p>
              <p className="mt-0.5 line-clamp-3 font-semibold wrap-anywhere">{campaign.name}</p>
            </div>
            {links(campaign.pages)}
          </>
        )}
      </nav>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-1 border-t p-3">
        <NavLink href="/account">
          <CircleUser />
          <span className="min-w-0">
            <span className="block truncate">{actor.name}</span>
            <span className="block text-xs font-normal">{ROLE_LABELS[actor.role]}</span>
          </span>
        </NavLink>
        <SignOutButton />
      </div>
    </div>
  );
}
