import type { ReactNode } from "react";
import { memberHref } from "@/app/_components/people/labels";
import { Link } from "@/app/_components/ui/link";

interface WhoProps {
  campaignId: string;
  subject: string;
  name?: string | null;
}

/** A code that opens its member's page, with the name below it for those who may know. */
export function Who({ campaignId, subject, name }: WhoProps): ReactNode {
  return (
    <>
      <Link href={memberHref(campaignId, subject)} className="link">
        {subject}
      </Link>
      {name && <p className="min-w-24 text-[13px]/5 wrap-anywhere text-slate-600">{name}</p>}
    </>
  );
}

/** What a table sorts, searches and exports for `Who`. */
export function whoValue({ subject, name }: Omit<WhoProps, "campaignId">): string {
  return name ? `${subject} ${name}` : subject;
}
