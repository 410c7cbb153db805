import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { createHttpServer, drain } from "@/lib/platform/http-server";

test("a connection that a browser opened in advance does not hold up a shutdown", async () => {
  const server = createHttpServer(async () => () => {}, { host: "127.0.0.1", dev: false });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const socket = connect(server.address().port, "127.0.0.1");
  await once(server, "connection");
  // So the time limit never comes to close it.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await Promise.all([drain(server), once(socket.resume(), "close")]);
  expect(socket.destroyed).toBe(true);
});
