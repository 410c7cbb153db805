import { omit } from "es-toolkit";
import type { z } from "zod";
import type { TokenActor } from "@/lib/platform/auth/api-tokens";
import { ServiceError } from "@/lib/platform/errors";
import type { CallOptions, Service } from "@/lib/platform/service";
import type { TokenScope } from "@/lib/platform/token-scopes";

type Method = "GET" | "POST" | "PUT" | "DELETE";
export type Place = "path" | "query" | "body";

interface Call<Input, ServiceInput, Result> {
  actor: TokenActor;
  input: Input;
  request: Request;
  /** Calls the endpoint's service with the input, and with the request's idempotency key. */
  call(more?: Partial<ServiceInput>, options?: CallOptions): Promise<Result>;
}

interface Description {
  /** The operation's id in the OpenAPI document. */
  name: string;
  scope: TokenScope;
  summary: string;
  /** The body is a file's bytes, so the fields are in the query. */
  takesBytes?: boolean;
  /** It answers with a job: 202 while that runs, and 422 if it has refused its file. */
  startsJob?: boolean;
  /** It makes a record, and answers 201. */
  creates?: boolean;
}

export interface Endpoint extends Description {
  method: Method;
  path: string;
  service: Service;
  fields: Record<Place, Record<string, z.ZodType>>;
  /** Nothing leaves that it does not name. Without one, the answer is 204. */
  answer?: z.ZodType | "file";
  run(context: Call<never, never, never>): Promise<unknown>;
}

/** An endpoint takes the fields of its service's own schema, less those `without` and with those `extra`. */
export function endpoint<
  Schema extends z.ZodObject,
  Result,
  Answer extends z.ZodType | "file" | undefined = undefined,
  Extra extends Record<string, z.ZodType> = Record<never, never>,
>(
  route: `${Method} /${string}`,
  {
    without = [],
    extra,
    ...declared
  }: Description & {
    service: Service<Schema, Result>;
    without?: (keyof Schema["shape"] & string)[];
    extra?: Extra;
    answer?: Answer;
    run?(
      context: Call<
        Omit<z.output<Schema>, keyof Extra> & { [Key in keyof Extra]: z.output<Extra[Key]> },
        z.input<Schema>,
        Result
      >,
    ): Promise<Answer extends z.ZodType ? z.input<Answer> : unknown>;
  },
): Endpoint {
  const [method, path] = route.split(" ") as [Method, string];
  const fields: Endpoint["fields"] = { path: {}, query: {}, body: {} };
  for (const [name, schema] of Object.entries({
    ...omit(declared.service.declaration.input.shape, without),
    ...extra,
  })) {
    const inQuery = method === "GET" || declared.takesBytes || name === "wait";
    fields[path.includes(`{${name}}`) ? "path" : inQuery ? "query" : "body"][name] = schema as z.ZodType;
  }
  return { run: ({ call }) => call(), ...declared, method, path, fields } as Endpoint;
}

export function requireScope({ token }: TokenActor, scope: TokenScope): void {
  if (!token.scopes.includes(scope)) throw new ServiceError("forbidden", `This needs a token with the scope ${scope}.`);
}
