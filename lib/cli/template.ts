import { blankTemplate } from "@/lib/formats/blank-template";
import type { FileKind } from "@/lib/formats/target-columns";

export function templateCommand(kind: FileKind): void {
  process.stdout.write(blankTemplate(kind));
}
