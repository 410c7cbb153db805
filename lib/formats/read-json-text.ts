import { refuseFile } from "./input-error";
import { readText, type Source } from "./source";

export async function readJsonText(source: Source, most = 50_000_000): Promise<string> {
  let text = "";
  for await (const piece of readText(source))
    if ((text += piece).length > most) throw refuseFile(source, `it is larger than ${most / 1e6} MB`);
  return text;
}
