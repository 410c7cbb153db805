/** The request header in which the server tells a page its own address. */
export const ADDRESS_HEADER = "x-upperbound-address";

/** Where to go after signing in: the address that was asked for if it is one of ours, or else the first page. */
export function returnPath(asked: unknown): string {
  const own = "http://upperbound.invalid";
  if (typeof asked !== "string" || !URL.canParse(asked, own)) return "/";
  const { origin, pathname, search } = new URL(asked, own);
  if (origin !== own || !/^\/(?!\/|sign-in|api\/)/.test(pathname)) return "/";
  // The router's own parameter.
  return pathname + search.replace(/[?&]_rsc(=[^&]*)?$/, "");
}

export function signInPath(asked: unknown): string {
  const next = returnPath(asked);
  return next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`;
}
