import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { callService } from "@/app/_components/services/call-service";
import type { StudyView } from "@/lib/services/studies/get-study";
import { underWay } from "../../_components/run-badge";

const POLL_MS = 1000;

/** Follows one part of a study while it is under way, and has the page drawn again only when something of it ends. */
export function useLiveStudy(drawn: StudyView, part: "runs" | "vendorSet"): { study: StudyView; trouble?: string } {
  const router = useRouter();
  const [live, setLive] = useState<{ drawn: StudyView; study: StudyView; trouble?: string }>();

  useEffect(() => {
    const busy = (study: StudyView): boolean[] => [study[part] ?? []].flat().map(underWay);
    if (!busy(drawn).includes(true)) return;
    let following = true;
    let study = drawn;
    async function poll(): Promise<void> {
      if (!following) return;
      const { result, error } = await callService("getStudy", { studyId: drawn.id });
      if (!following) return;
      if (error?.code === "not-found" || (result && busy(result).join() !== busy(study).join())) router.refresh();
      study = result ?? study;
      setLive({ drawn, study, trouble: error?.message });
      setTimeout(poll, POLL_MS);
    }
    setTimeout(poll, POLL_MS / 2);
    return () => {
      following = false;
    };
  }, [drawn, part, router]);

  return live?.drawn === drawn ? live : { study: drawn };
}
