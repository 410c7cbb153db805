import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { needsSetUp } from "@/lib/services/users/needs-set-up";
import { SetUpForm } from "./_components/set-up-form";

export default async function SetUpPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: string }>;
}): Promise<ReactNode> {
  if (!(await read(needsSetUp, {}))) {
    return (
      <PageFrame title="This link has been used" description="The administrator exists, and invites everyone else.">
        <ButtonLink href="/sign-in" variant="primary">
          Sign in
        </ButtonLink>
      </PageFrame>
    );
  }
  return (
    <PageFrame title="Set up your lab" description="Create the administrator, who can then invite everyone else.">
      <SetUpForm token={(await searchParams).token ?? ""} />
    </PageFrame>
  );
}
