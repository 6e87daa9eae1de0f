// One HTTP request to the server. Every failure becomes a `Refused`.

import type { Problem } from "../../protocol";
import { message } from "../../text";
import { Refused } from "../backend";
import { awaited, noteVersion } from "../version";

const TIMEOUT_MS = 15_000;
const UNREACHABLE = message("problem-unreachable");
const KINDS: Record<number, Refused["kind"]> = {
  404: "not-found",
  422: "unreviewable",
  429: "temporary",
  503: "temporary",
};

/** GET, or with a `body` POST: a file goes as it is, anything else as JSON. */
export function request<T>(path: string, body?: object): Promise<T> {
  const answer = exchange<T>(path, body);
  awaited.add(answer);
  return answer.finally(() => awaited.delete(answer));
}

async function exchange<T>(path: string, body?: object): Promise<T> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(path, { ...(body && post(body)), signal: timeout.signal })
    .catch(() => {
      throw new Refused(UNREACHABLE, "temporary");
    })
    .finally(() => clearTimeout(timer));
  noteVersion(response.headers.get("Cheat-Version"));
  const answer = await response.json().catch(() => null);
  if (response.ok && answer !== null) return answer;
  // Without our own words, it is a proxy's answer or one that was cut short.
  const why = (answer as Problem | null)?.reason;
  throw why ? new Refused(why, KINDS[response.status]) : new Refused(UNREACHABLE, "temporary");
}

function post(body: object): RequestInit {
  return {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
}
