import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { listMatchers } from "@/lib/services/studies/list-matchers";
import { NewStudyForm } from "./_components/new-study-form";

export default async function NewStudyPage(): Promise<ReactNode> {
  return (
    <PageFrame
      narrow
      title="New matcher study"
      description="Only you, administrators and those with whom you share it will see this study."
    >
      <Card>
        <NewStudyForm {...await read(listMatchers, {})} />
      </Card>
    </PageFrame>
  );
}
