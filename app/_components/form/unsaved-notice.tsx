"use client";

import { type ReactNode, useEffect } from "react";
import { useFormState, useWatch } from "react-hook-form";
import { changedPaths } from "./edits";

/** Says that the form has edits, and asks before a link, the Back button or a reload throws them away. */
export function UnsavedNotice(): ReactNode {
  const { defaultValues, isSubmitting } = useFormState();
  const unsaved = changedPaths(defaultValues, useWatch()).length > 0 && !isSubmitting;

  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    const { signal } = listening;
    function ask(event: Event): void {
      if (!confirm("Leave this page, and lose the changes that you have not saved?")) event.preventDefault();
    }
    function onClick(event: MouseEvent): void {
      const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]:not([target], [download])");
      if (link && link.pathname !== location.pathname && !event.ctrlKey && !event.metaKey) ask(event);
    }
    // The router's own moves unload nothing, so the browser would not ask about them.
    addEventListener("click", onClick, { capture: true, signal });
    window.navigation?.addEventListener(
      "navigate",
      (event) => event.navigationType === "traverse" && event.cancelable && ask(event),
      { signal },
    );
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [unsaved]);

  return unsaved && "You have changes to save";
}
