import type { ReactNode } from "react";

/** `svg` goes into the page as markup, so it must come from `lib/charts`, which escapes what it draws. */
export function Figure({ svg, caption }: { svg: string; caption?: ReactNode }): ReactNode {
  return (
    <figure>
      <div
        className="mx-auto max-w-xl [&>svg]:h-auto [&>svg]:w-full [&>svg]:font-sans"
        dangerouslySetInnerHTML={{ __html: svg }}
      />
      {caption && <figcaption className="mt-2 text-xs/5 text-slate-600">{caption}</figcaption>}
    </figure>
  );
}
