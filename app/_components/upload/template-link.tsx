import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { blankTemplate } from "@/lib/formats/blank-template";
import type { FileKind } from "@/lib/formats/target-columns";
import { ButtonLink } from "../ui/button";

export function TemplateLink({ kind }: { kind: FileKind }): ReactNode {
  const href = `data:text/csv,${encodeURIComponent(blankTemplate(kind))}`;
  return (
    <ButtonLink href={href} download={`${kind}-template.csv`} variant="ghost" size="small" icon={Download}>
      Blank template
    </ButtonLink>
  );
}
