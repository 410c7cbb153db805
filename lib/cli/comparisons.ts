import { once } from "node:events";
import { withFolderTables } from "@/lib/protocol/folder/folder-tables";
import { harnessList } from "@/lib/protocol/harness-list";
import type { FileFlags } from "./file-flags";
import { withFolder } from "./folder-or-zip";
import { withProgress } from "./output";

export function comparisonsCommand(path: string, options: FileFlags): Promise<void> {
  return withFolder(path, options, (folder) =>
    withFolderTables(folder, withProgress, async (tables) => {
      for (const text of harnessList(folder.campaign, tables)) {
        // A reader such as `head` has had enough.
        if (!process.stdout.write(text) && !(await once(process.stdout, "drain").catch(() => null))) return;
      }
    }),
  );
}
