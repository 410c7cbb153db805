import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { syncFolder } from "@/db/sync";
import { InputError } from "@/lib/formats/input-error";

const FORMAT = 1;
export const FORMAT_FILE = "upperbound.json";
export const SECRETS_FILE = "secrets.json";
export const SIGNING_KEY_FILE = "signing-key.pem";
/** Says which kind of database holds the records. It is written once that database bears the folder's id. */
export const PAIRING_FILE = "database.json";
/** There from the first step of a restore to the last. */
export const RESTORE_MARK = "unfinished-restore";
/** The administrator's own, so it may be there before the first start. */
export const MATCHERS_FILE = "matchers.json";

export interface FolderPaths {
  root: string;
  database: string;
  files: string;
  /** Uploads and half-made files. Anything here is swept away in time. */
  temporary: string;
}

export interface DataFolder extends FolderPaths {
  /** Its database bears the same. */
  id: string;
  secret: string;
}

export function folderPaths(path: string): FolderPaths {
  const root = resolve(path);
  return { root, database: join(root, "database"), files: join(root, "files"), temporary: join(root, "temporary") };
}

/** A link appears whole and replaces nothing, so of several processes one wins and all read what it wrote. */
export async function createOnce(path: string, content: string | Buffer): Promise<void> {
  if (existsSync(path)) return;
  const draft = join(dirname(path), `.${randomUUID()}`);
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(path));
}

export const createJson = (path: string, value: object): Promise<void> =>
  createOnce(path, `${JSON.stringify(value)}\n`);

export async function readJson<Output>(path: string, schema: z.ZodType<Output>): Promise<Output> {
  try {
    return schema.parse(JSON.parse(await readFile(path, "utf8")));
  } catch (error) {
    // A parser's message would quote the file, which may hold a key.
    const { code = "it is damaged" } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: "it is missing", EACCES: "this account may not read it" }[code] ?? code;
    throw new InputError(`${path} cannot be used: ${cause}.`);
  }
}

/** Makes the folder if need be, and lists what it holds beyond what may be there before the first start. */
export async function makeFolder(root: string): Promise<string[]> {
  await mkdir(root, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new InputError(`Cannot make the data folder. ${error.message}. Name another with --data.`);
  });
  return (await readdir(root)).filter((name) => !name.startsWith(".") && !["lost+found", MATCHERS_FILE].includes(name));
}

export const markAsDataFolder = (root: string, id: string): Promise<void> =>
  createJson(join(root, FORMAT_FILE), { format: FORMAT, id });

function refuseUnfinishedRestore(root: string): void {
  if (existsSync(join(root, RESTORE_MARK)))
    throw new InputError(`A restore into ${root} has not finished. If it was interrupted, run it again.`);
}

async function idOf(root: string): Promise<string> {
  const path = join(root, FORMAT_FILE);
  const { format } = await readJson(path, z.object({ format: z.int().min(1) }));
  if (format > FORMAT)
    throw new InputError(`${root} has data format ${format}, and this Upperbound reads format ${FORMAT}. Upgrade it.`);
  return (await readJson(path, z.object({ id: z.uuid() }))).id;
}

export const readSecret = async (root: string): Promise<string> =>
  (await readJson(join(root, SECRETS_FILE), z.object({ secret: z.string().min(32) }))).secret;

/** Opens a folder that has been served from, and creates nothing. */
export async function readDataFolder(path: string): Promise<DataFolder> {
  const paths = folderPaths(path);
  const { root } = paths;
  refuseUnfinishedRestore(root);
  const id = existsSync(join(root, FORMAT_FILE)) && (await idOf(root));
  if (!id || !existsSync(join(root, PAIRING_FILE)))
    throw new InputError(`There is no lab in ${root}. Name its data folder with --data.`);
  return { ...paths, id, secret: await readSecret(root) };
}

export async function openDataFolder(path: string): Promise<DataFolder> {
  const paths = folderPaths(path);
  const { root } = paths;
  const present = await makeFolder(root);
  refuseUnfinishedRestore(root);
  if (present.length > 0 && !existsSync(join(root, FORMAT_FILE))) {
    throw new InputError(`${root} holds other files. Name a new or empty folder for Upperbound's data with --data.`);
  }
  await markAsDataFolder(root, randomUUID());
  const id = await idOf(root);

  // Records rest on the secret, so a lost one is never replaced in silence.
  if (!present.includes(PAIRING_FILE))
    await createJson(join(root, SECRETS_FILE), { secret: randomBytes(32).toString("base64url") });
  const secret = await readSecret(root);
  for (const folder of [paths.files, paths.temporary]) await mkdir(folder, { recursive: true, mode: 0o700 });
  return { ...paths, id, secret };
}
