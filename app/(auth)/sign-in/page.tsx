import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { currentActor } from "@/lib/platform/auth/current-actor";
import { needsSetUp } from "@/lib/services/users/needs-set-up";
import { SignInForm } from "./_components/sign-in-form";

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: string }>;
}): Promise<ReactNode> {
  if (await currentActor()) redirect("/");
  if (await read(needsSetUp, {})) {
    return (
      <PageFrame title="Not set up yet">
        <Alert title="There are no accounts.">
          Open the one-time link that the server printed when it started. It creates the administrator.
        </Alert>
      </PageFrame>
    );
  }
  return (
    <PageFrame title="Sign in" description="Use the account that your administrator gave you.">
      {(await searchParams).changed === "password" && (
        <Alert title="Your password was changed. Sign in with the new one." />
      )}
      <SignInForm />
    </PageFrame>
  );
}
