import { refuseFile } from "./input-error";
import { readText, type Source } from "./source";

export async function readJsonText(source: Source): Promise<string> {
  let text = "";
  for await (const piece of readText(source))
    if ((text += piece).length > 50_000_000) throw refuseFile(source, "it is larger than 50 MB");
  return text;
}
