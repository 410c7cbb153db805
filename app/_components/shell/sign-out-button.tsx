"use client";

import { LogOut } from "lucide-react";
import { signOut } from "next-auth/react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";

export function SignOutButton(): ReactNode {
  async function leave(): Promise<void> {
    await signOut({ redirect: false });
    // A full load, so that the router forgets the pages it holds.
    location.assign("/sign-in");
  }
  return <Button variant="ghost" size="small" icon={LogOut} aria-label="Sign out" title="Sign out" onClick={leave} />;
}
