import { hmac, isoTime, newId } from "@plane/protocol";
import type { Log } from "../log.ts";
import { sleep } from "../sleep.ts";

export interface Notice {
  type: "approval.requested" | "agent.denials" | "audit.checkpoint";
  /** In the plane's own words and the names that operators chose: nothing that an agent wrote. */
  summary: string;
  url?: string;
  /** May hold a resource's name, which an agent chose. Never content. */
  details: Record<string, string | number>;
}

export interface Notifier {
  /** Never fails: what could not be delivered goes to the log. */
  send(notice: Notice): Promise<void>;
}

export interface NotifyTargets {
  /** Signed as Standard Webhooks describes. The secret is base64, with or without `whsec_`. */
  webhook?: { url: string; secret: string } | undefined;
  slackUrl?: string | undefined;
}

interface World {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  now: () => number;
  log: Log;
}

/** With the timeout, all of it ends within the 30 s that work behind a reply is given. */
const RETRY_DELAYS_MS = [0, 500, 3000];
const TIMEOUT_MS = 5000;

export function createNotifier({ webhook, slackUrl }: NotifyTargets, { fetch, now, log }: World): Notifier | undefined {
  if (!webhook && !slackUrl) return undefined;

  async function deliver(
    to: string,
    url: string,
    body: string,
    headers: () => Promise<Record<string, string>>,
  ): Promise<void> {
    let outcome: unknown;
    for (const delayMs of RETRY_DELAYS_MS) {
      if (delayMs) await sleep(delayMs);
      try {
        const response = await fetch(url, {
          method: "POST",
          body,
          headers: { "content-type": "application/json", "user-agent": "tool-plane", ...(await headers()) },
          redirect: "manual",
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        await response.body?.cancel();
        if (response.ok) return;
        outcome = response.status;
        if (response.status < 500 && response.status !== 429) break;
      } catch (error) {
        outcome = error;
      }
    }
    log("notification_not_delivered", { to, outcome });
  }

  function toWebhook(
    { url, secret }: { url: string; secret: string },
    { type, details, ...notice }: Notice,
  ): Promise<void> {
    const id = newId("msg");
    const body = JSON.stringify({ type, timestamp: isoTime(now()), data: { ...notice, ...details } });
    return deliver("webhook", url, body, async () => {
      const sign = await hmac(Uint8Array.from(atob(secret.replace(/^whsec_/, "")), (char) => char.charCodeAt(0)));
      const timestamp = String(Math.floor(now() / 1000));
      const signature = btoa(String.fromCharCode(...new Uint8Array(await sign(`${id}.${timestamp}.${body}`))));
      return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
    });
  }

  return {
    async send(notice) {
      await Promise.all([
        webhook && toWebhook(webhook, notice),
        // A checkpoint is for machines, and comes every minute.
        slackUrl &&
          notice.url &&
          deliver("slack", slackUrl, JSON.stringify(slackMessage(notice, notice.url)), async () => ({})),
      ]);
    },
  };
}

/** Slack reads no mention or link in `plain_text`. The one link is the plane's own. */
function slackMessage({ summary, details }: Notice, url: string): object {
  const plain = (text: string): object => ({ type: "plain_text", text, emoji: false });
  return {
    text: summary,
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      {
        type: "section",
        text: plain(summary),
        fields: Object.entries(details).map(([name, value]) => plain(`${name}: ${value}`)),
      },
      {
        type: "section",
        text: { type: "mrkdwn", verbatim: true, text: `<${url.replaceAll("&", "&amp;")}|Open in the console>` },
      },
    ],
  };
}
