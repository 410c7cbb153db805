"use client";

import { type ReactNode, useEffect, useState } from "react";
import { NewPasswordField } from "@/app/_components/form/password-fields";
import { ServiceForm } from "@/app/_components/form/service-form";
import { callService, type Outcome, type ResultOf } from "@/app/_components/services/call-service";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { enter } from "../enter";

/** Where an invitation or a reset leads. Only the browser has the link's fragment. */
export default function WelcomePage(): ReactNode {
  const [link, setLink] = useState<Outcome<ResultOf<"readLink">> & { token: string }>();
  useEffect(() => {
    function look(): void {
      const token = location.hash.slice(1);
      void callService("readLink", { token }).then((outcome) => setLink({ ...outcome, token }));
    }
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);

  if (!link) return <PageFrame title="Choose your password">Checking your link…</PageFrame>;
  if (link.error) {
    return (
      <PageFrame title="This link does not work">
        <Alert tone="bad" title={link.error.message}>
          If you have chosen your password, sign in. Otherwise ask your administrator for a new link.
        </Alert>
        <ButtonLink href="/sign-in" variant="primary">
          Sign in
        </ButtonLink>
      </PageFrame>
    );
  }
  const { name, email } = link.result;
  return (
    <PageFrame title="Choose your password" description={`For the account of ${name}.`}>
      <ServiceForm
        key={link.token}
        service="choosePassword"
        defaultValues={{ token: link.token }}
        submitLabel="Save and sign in"
        redirectTo={(_, { password }) => enter(email, password)}
      >
        <label className="flex flex-col gap-1.5 font-medium">
          Email
          <input readOnly value={email} autoComplete="username" className="control bg-slate-50 font-normal" />
        </label>
        <NewPasswordField />
      </ServiceForm>
    </PageFrame>
  );
}
