import { BlobReader, BlobWriter, TextWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { ZIP_OPTIONS } from "@/lib/formats/zip-entries";
import { parseCampaignJson, planOf } from "@/lib/protocol/folder/campaign-json";
import { isFolderFile } from "@/lib/protocol/folder/file-names";
import { folderEntries } from "@/lib/protocol/folder/folder-entries";
import type { Plan } from "@/lib/protocol/plan";

async function zipOf(files: File[]): Promise<File> {
  const zip = new ZipWriter(new BlobWriter(), { ...ZIP_OPTIONS, level: 0 });
  for (const file of files) if (isFolderFile(file.name)) await zip.add(file.name, new BlobReader(file));
  return new File([await zip.close()], "The folder");
}

/** The chosen files as one upload, with the plan from which their campaign is made. */
export async function packFolder(files: File[]): Promise<{ zip: File; plan: Plan }> {
  const zip = files.length === 1 && /\.zip$/i.test(files[0]!.name) ? files[0]! : await zipOf(files);
  const entry = (await folderEntries(zip, zip.name)).get("campaign.json")!;
  return { zip, plan: planOf(parseCampaignJson("campaign.json", await entry.getData(new TextWriter()))) };
}
