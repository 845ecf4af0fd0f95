import type { PreviewPart } from "@plane/registry";
import * as z from "zod";

/** The note that Cloudflare keeps with a version or a deployment. */
export const message = z.string().trim().max(250).optional().describe("A note for the Worker's history.");

export function annotate(text: string | undefined): { annotations?: { "workers/message": string } } {
  return text ? { annotations: { "workers/message": text } } : {};
}

export function messageParts(text: string | undefined): PreviewPart[] {
  return text ? [{ title: "Message", text }] : [];
}
