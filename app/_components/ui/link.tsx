import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is made on request, so prefetching would cost the server a request for each link and save nothing. */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
