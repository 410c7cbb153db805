import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { currentSignIn } from "@/lib/platform/auth/current-actor";
import { oidcSettings } from "@/lib/platform/auth/oidc-settings";
import { returnPath } from "@/lib/platform/auth/return-path";
import type { IssuerRefusal } from "@/lib/platform/auth/sign-in-with-issuer";
import { needsSetUp } from "@/lib/services/users/needs-set-up";
import { CodeForm, IssuerButton, PasswordForm, RequiredSetUp, StartAgain } from "./_components/sign-in-forms";

/** Anyone can write the address, so it only chooses among these. */
const REFUSALS = new Map<IssuerRefusal, string>([
  ["unverified", "Your organisation did not confirm your email address. Use your password."],
  ["no-account", "No active account has your address. If you have an invitation, open its link first."],
  ["other-identity", "Your address belongs to an account that is linked to someone else. Ask your administrator."],
]);
const FAILED = "Signing in did not work. Try again, or ask your administrator to look at the server’s log.";

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: string; next?: string; error?: IssuerRefusal }>;
}): Promise<ReactNode> {
  const { changed, next, error } = await searchParams;
  const signIn = await currentSignIn();
  if (signIn && !signIn.actor) {
    return (
      <PageFrame title="Enter your code" description="Your authenticator app shows six digits for Upperbound.">
        <CodeForm signInId={signIn.id} />
        <StartAgain />
      </PageFrame>
    );
  }
  if (signIn?.owesSecondFactor) {
    return (
      <PageFrame
        title="Set up one-time codes"
        description="Your lab requires a code from an authenticator app at each sign-in."
      >
        <RequiredSetUp signInId={signIn.id} />
        <StartAgain />
      </PageFrame>
    );
  }
  if (signIn) redirect(returnPath(next));
  if (await read(needsSetUp, {})) {
    return (
      <PageFrame title="Not set up yet">
        <Alert title="There are no accounts.">
          Open the one-time link that the server printed when it started. It creates the administrator.
        </Alert>
      </PageFrame>
    );
  }
  const oidc = oidcSettings();
  return (
    <PageFrame title="Sign in" description="If you have forgotten your password, ask your administrator for a link.">
      {changed === "password" && <Alert title="Your password was changed. Sign in with the new one." />}
      {error && <Alert tone="bad" title={REFUSALS.get(error) ?? FAILED} />}
      <PasswordForm />
      {oidc && (
        <div className="grid border-t pt-5">
          <IssuerButton name={oidc.name} returnTo={returnPath(next)} />
        </div>
      )}
    </PageFrame>
  );
}
