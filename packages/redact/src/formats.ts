import { isEncodedLogin, isPlaceholder, isWords, withoutDottedTail } from "./shapes.ts";

/**
 * One way to recognise a credential. To keep scanning linear, `lead` has a bounded length, and `body` either fails
 * within a bounded length or succeeds; whatever needs the whole candidate belongs in `pick`.
 */
export interface Format {
  kind: string;
  /** What comes first: a token's prefix, or the text that announces a credential. */
  lead: RegExp;
  /** What follows. A minimum is written `x{20}x*`: V8 runs `x{20,}` on a stack that a long token overflows. */
  body: RegExp;
  /** The lead only announces the credential, and stays visible. */
  announced?: true;
  /** The part of the body, from its start, that is a credential: "" for none. By default, all of it. */
  pick?: (body: string) => string;
}

const unlessWords = (body: string): string => (isWords(body) ? "" : body);
const unlessPlaceholder = (body: string): string => (isPlaceholder(body) ? "" : body);
const dotted = (body: string): string => unlessWords(withoutDottedTail(body));
const opaque = (body: string): string => unlessPlaceholder(dotted(body));

/** The end of a lead that must not be the end of a longer word. An escape (`\n`, `%20`, a colour) is not a word. */
function word(lead: string): RegExp {
  return new RegExp(
    String.raw`(?:${lead})(?<=(?:^|[^A-Za-z0-9]|\\[nrt]|%[\dA-Fa-f]{2}|\\u\w{4}|[[;]\d{1,3}m)(?:${lead}))`,
  );
}

const TOKEN68 = /[\w+/~-][\w+/~.-]{7}[\w+/~.-]*={0,2}/;

/** Where two formats start at the same character, the earlier one names the mask. No token has a greatest length. */
export const FORMATS: readonly Format[] = [
  { kind: "plane-token", lead: /plane_(?:agent|operator|admin|session|audit)_/, body: /[\w-]{43}[\w-]*/ },
  { kind: "github-token", lead: /gh[pour]_/, body: /[A-Za-z0-9]{20}\w*/, pick: unlessWords },
  { kind: "github-token", lead: /ghs_/, body: /[\w.-]{20}[\w.-]*/, pick: dotted },
  { kind: "github-token", lead: /github_pat_/, body: /\w{22}\w*/, pick: unlessWords },
  { kind: "gitlab-token", lead: /gl(?:pat|rt|dt|ptt|cbt|oas)-/, body: /[\w-]{20}[\w.-]*/, pick: dotted },
  { kind: "cloudflare-token", lead: /cf(?:ut|at|k)_/, body: /[\w-]{40}[\w-]*/, pick: unlessWords },
  { kind: "cloudflare-token", lead: /cfo[ar]t_/, body: /[\w.-]{40}[\w.-]*/, pick: dotted },
  { kind: "aws-key", lead: word("A(?:KIA|SIA|BIA|CCA)"), body: /[A-Z0-9]{16}(?![A-Za-z0-9+/]{8})[A-Za-z0-9]*/ },
  { kind: "slack-token", lead: /xox[abcdeoprs]-|xoxe\.xox[bp]-|xapp-/, body: /[\w%-]{10}[\w%-]*/, pick: unlessWords },
  { kind: "npm-token", lead: /npm_/, body: /[A-Za-z0-9]{36}[A-Za-z0-9]*/ },
  { kind: "pypi-token", lead: /pypi-/, body: /AgE[\w-]{50}[\w-]*/ },
  { kind: "stripe-key", lead: /[sr]k_(?:live|test|prod)_/, body: /[A-Za-z0-9]{16}[A-Za-z0-9]*/ },
  { kind: "webhook-secret", lead: /whsec_/, body: /[\w+/-]{20}[\w+/-]*={0,2}/, pick: unlessWords },
  { kind: "anthropic-key", lead: /sk-ant-/, body: /[\w-]{20}[\w-]*/, pick: unlessWords },
  { kind: "openai-key", lead: word("sk-"), body: /[\w-]{20}[\w-]*/, pick: unlessWords },
  { kind: "google-key", lead: word("AIza"), body: /[\w-]{35}[\w-]*/ },
  { kind: "google-key", lead: /GOCSPX-/, body: /[\w-]{24}[\w-]*/ },
  { kind: "google-token", lead: /ya29\./, body: /[\w.-]{20}[\w.-]*/, pick: dotted },
  { kind: "huggingface-token", lead: word("hf_"), body: /[A-Za-z0-9]{34}[A-Za-z0-9]*/, pick: unlessWords },
  { kind: "sendgrid-key", lead: word(String.raw`SG\.`), body: /[\w-]{22}\.[\w-]{43}[\w-]*/ },
  {
    kind: "jwt",
    lead: word("eyJ"),
    // Three parts when signed and five when encrypted. One part alone is any JSON in base64, such as a cursor.
    body: /[\w-]{8}[\w-]*(?:\.[\w-]*){0,4}/,
    pick(body) {
      const token = withoutDottedTail(body);
      return token.includes(".") ? token : "";
    },
  },
  {
    kind: "slack-webhook",
    lead: /hooks\.slack\.com\\?\/(?:services|workflows|triggers)\\?\//,
    body: /[A-Z0-9]{3,16}(?:\\?\/[A-Za-z0-9]{3,24}){0,2}\\?\/[A-Za-z0-9]{16}[A-Za-z0-9]*/,
    announced: true,
  },
  { kind: "bearer-token", lead: /(?:[Bb]earer|BEARER)(?: {1,4}|\t|%20)/, body: TOKEN68, announced: true, pick: opaque },
  {
    kind: "basic-credentials",
    lead: /(?:[Bb]asic|BASIC)(?: {1,4}|\t|%20)/,
    body: /[A-Za-z0-9+/]{4}[A-Za-z0-9+/]*={0,2}/,
    announced: true,
    pick: (body) => (isEncodedLogin(body) ? body : ""),
  },
  {
    kind: "url-password",
    lead: /:\\?\/\\?\/[\w.%+~@$-]{0,128}:/,
    body: /[^\s/?"'`\\<>{}[\]()]{1,1024}(?=@(?!sha256:)[\w[${%/])/,
    announced: true,
    pick: unlessPlaceholder,
  },
  {
    kind: "url-credential",
    lead: /:\\?\/\\?\//,
    body: /[\w-]{20,512}(?=(?::|:x-oauth-basic)?@)/,
    announced: true,
    pick: unlessWords,
  },
  {
    kind: "url-credential",
    lead: /(?:[?&]|&amp;|\\u0026)(?:[\w-]{0,24}(?:[Tt]oken|[Ss]ecret|[Pp]assword|[Ss]ignature)|sig|jwt|api[_-]?[Kk]ey)=/,
    body: /[\w%+/~-][\w%+/~.-]*={0,2}/,
    announced: true,
    pick: (body) => unlessPlaceholder(withoutDottedTail(body)),
  },
];
