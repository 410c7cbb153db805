// The server with hot reloading of pages and services. Jobs and child tasks need a restart.
import { serve } from "@/lib/cli/serve";

await serve({}, true);
