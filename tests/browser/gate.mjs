// What a host may put before the game: a proxy on loopback, which can go down or ask for a sign-in.
// Like some hosts, it refuses a POST that does not say that it came from this site. It also refuses one that tells more than that.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { GAME } from "./harness.mjs";

/** The form that "Set up a game" opens under an invitation with the coach. */
export const COACHED_FORM = "page=setup&limit=7&hints=1";
/** Where it leads once "No hints" is ticked. */
export const WITHOUT_HINTS = "?page=invite&limit=7&hints=never&each=1";

/** It stops when the test `t` ends. */
export async function startGate(t) {
  const server = createServer((asked, answer) => {
    const { method, headers } = asked;
    const site = `http://${headers.host}`;
    if (method === "POST" && (headers.origin !== site || headers.referer !== `${site}/`)) return answer.writeHead(403).end("Forbidden");
    if (method === "POST" && gate.asksToSignIn) {
      gate.asksToSignIn = false;
      // As after a sign-in, the browser is sent back to the address that it asked for.
      return answer.writeHead(302, { Location: asked.url }).end();
    }
    asked.pipe(request(new URL(asked.url, GAME), { method, headers, agent: false }, (page) => page.pipe(answer.writeHead(page.statusCode, page.headers))));
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(0);
  const { port } = server.address();
  const gate = {
    url: `http://127.0.0.1:${port}${new URL(GAME).pathname}`,
    asksToSignIn: false,
    stop: () => server.close().closeAllConnections(),
    restart: () => listen(port),
  };
  t.after(gate.stop);
  return gate;
}
