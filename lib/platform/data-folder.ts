import { randomBytes } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InputError } from "@/lib/formats/input-error";

const FORMAT = 1;
const FORMAT_FILE = "upperbound.json";
/** The administrator's own, so it may be there before the first start. */
export const MATCHERS_FILE = "matchers.json";

export interface DataFolder {
  root: string;
  database: string;
  files: string;
  /** Uploads and half-made files. Anything here is swept away in time. */
  temporary: string;
  secret: string;
}

/** The file's JSON, written first if the file is new. */
async function readOrCreate<T>(path: string, initial: T): Promise<T> {
  try {
    await writeFile(path, `${JSON.stringify(initial)}\n`, { flag: "wx", mode: 0o600, flush: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  return JSON.parse(await readFile(path, "utf8"));
}

export async function openDataFolder(path: string): Promise<DataFolder> {
  const root = resolve(path);
  await mkdir(root, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new InputError(`Cannot make the data folder. ${error.message}. Name another with --data.`);
  });

  const present = (await readdir(root)).filter(
    (name) => !name.startsWith(".") && !["lost+found", MATCHERS_FILE].includes(name),
  );
  if (present.length > 0 && !present.includes(FORMAT_FILE)) {
    throw new InputError(`${root} holds other files. Name a new or empty folder for Upperbound's data with --data.`);
  }
  const { format } = await readOrCreate(join(root, FORMAT_FILE), { format: FORMAT });
  if (format !== FORMAT) {
    throw new InputError(`${root} has data format ${format}, and this Upperbound reads format ${FORMAT}. Upgrade it.`);
  }

  const { secret } = await readOrCreate(join(root, "secrets.json"), { secret: randomBytes(32).toString("base64url") });
  const files = join(root, "files");
  const temporary = join(root, "temporary");
  for (const folder of [files, temporary]) await mkdir(folder, { recursive: true, mode: 0o700 });
  return { root, database: join(root, "database"), files, temporary, secret };
}
