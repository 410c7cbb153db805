import { Fingerprint, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { listStudies } from "@/lib/services/studies/list-studies";
import { StudiesTable } from "./_components/studies-table";

export default async function StudiesPage(): Promise<ReactNode> {
  const studies = await read(listStudies, {});
  const create = can(await viewer(), "lab.create-study") && (
    <ButtonLink href="/studies/new" variant="primary" icon={Plus}>
      New study
    </ButtonLink>
  );
  return (
    <PageFrame
      title="Matcher studies"
      description="Which changes to a fingerprint’s minutiae a matcher withstands, and which break it."
      actions={studies.length > 0 && create}
    >
      <Card flush>
        {studies.length > 0 ? (
          <StudiesTable studies={studies} />
        ) : (
          <EmptyState icon={Fingerprint} title="No studies yet" action={create}>
            A study moves, removes, adds and distorts minutiae, and measures what that does to each matcher.{" "}
            {create
              ? "A quick one needs no files and no crew: the prints are synthetic, and a matcher is built in."
              : "One appears here once its creator shares it with you."}
          </EmptyState>
        )}
      </Card>
    </PageFrame>
  );
}
