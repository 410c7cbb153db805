import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for the whole run, since test files that share a worker share its modules too. */
export default function setUp({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "upperbound-test-"));
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
