import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata } from "next";
import { headers } from "next/headers";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactNode } from "react";
import { NONCE_HEADER } from "@/lib/platform/security-headers";

export const metadata: Metadata = {
  icons: "/icon.svg",
};

// Every page reads the database, which is not open during a build.
export const dynamic = "force-dynamic";

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang="en-GB">
      <head>
        {/* Otherwise zod tries `eval`, which the content security policy refuses and reports. */}
        <script nonce={(await headers()).get(NONCE_HEADER)!} suppressHydrationWarning>
          {"Object.assign(globalThis.__zod_globalConfig ??= {}, { jitless: true })"}
        </script>
      </head>
      <body>
        <NuqsAdapter>{children}</NuqsAdapter>
      </body>
    </html>
  );
}
