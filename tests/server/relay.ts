import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands before the test database, to take it away as a restart would, or to make it hang. */
export async function relayTo(url: string) {
  const { hostname, port } = new URL(url);
  const sockets = new Set<Socket>();
  let hanging = false;
  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on("data", (bytes) => to.write(bytes)).on("error", () => {});
      from.on("close", () => sockets.delete(from) && to.destroy());
      if (hanging) from.pause();
    }
  });
  const listen = (at: number) => once(server.listen(at, "127.0.0.1"), "listening");
  await listen(0);
  const own = (server.address() as AddressInfo).port;

  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${own}` }).href,
    start: () => listen(own),
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
    hang(on: boolean) {
      hanging = on;
      for (const socket of sockets) socket[on ? "pause" : "resume"]();
    },
  };
}
