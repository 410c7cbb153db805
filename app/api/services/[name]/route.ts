import { respond } from "@/app/api/respond";
import { found, ServiceError } from "@/lib/platform/errors";
import type { Service } from "@/lib/platform/service";
import * as registry from "@/lib/services/registry";

const services = new Map(Object.values(registry).map((service) => [service.declaration.name, service as Service]));

/** Calls a service by its name, with the JSON body as its input. */
export function POST(request: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  return respond(async (actor) => {
    const service = found(services.get((await params).name), "The service");
    const input: unknown = await request.json().catch(() => {
      throw new ServiceError("invalid", "The request's body is not JSON.");
    });
    return service(actor, input, { idempotencyKey: request.headers.get("Idempotency-Key") ?? undefined });
  });
}
