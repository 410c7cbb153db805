import type { Endpoint } from "../endpoint";
import { CAMPAIGNS } from "./campaigns";
import { CREW } from "./crew";
import { IMPORTS } from "./imports";
import { REPORTS } from "./reports";
import { RESULTS } from "./results";
import { SESSIONS } from "./sessions";
import { TRANSACTIONS } from "./transactions";
import { UPLOADS } from "./uploads";

/** The whole API. Routing, the OpenAPI document and the permission test all read this list. */
export const ENDPOINTS: Endpoint[] = [
  CAMPAIGNS,
  CREW,
  SESSIONS,
  TRANSACTIONS,
  IMPORTS,
  UPLOADS,
  RESULTS,
  REPORTS,
].flat();
