import { pattern } from "./pattern.ts";
import { isEncodedLogin, isPhrase, isPlaceholder, isWords, withoutDottedTail } from "./shapes.ts";

/**
 * One way to recognise a credential. To keep scanning linear, `lead` has a bounded length, and `body` either fails
 * within a bounded length or succeeds; whatever needs the whole candidate belongs in `pick`. Neither may match a line
 * end or `",`.
 */
export interface Format {
  kind: string;
  /** What comes first: a token's prefix, or the text that announces a credential. */
  lead: RegExp;
  /** What follows. A minimum is written `x{20}x*`: V8 runs `x{20,}` on a stack that a long token overflows. */
  body: RegExp;
  /**
   * Every match contains one of these, and text with none is not searched. Each ends in one literal character, which
   * should be rare. By default, the lead.
   */
  cues?: RegExp[];
  /** The lead is short enough to end a longer word by chance, and counts only where it starts one. */
  startsWord?: true;
  /** The lead only announces the credential, and stays visible. */
  announced?: true;
  /** The part of the body, from its start, that is a credential: "" for none. By default, all of it. */
  pick?: (body: string) => string;
}

const unlessPhrase = (body: string): string => (isPhrase(body) ? "" : body);
const unlessPlaceholder = (body: string): string => (isPlaceholder(body) ? "" : body);
const unlessWords = (body: string): string => (isWords(body) || isPlaceholder(body) ? "" : body);
const anyValue = (body: string): string => unlessPlaceholder(body.replace(/[.:!]{1,3}$/, ""));
const generatedValue = (body: string): string => unlessWords(withoutDottedTail(body));

function dottedToken(body: string): string {
  const token = withoutDottedTail(body);
  return token.length < 20 ? "" : unlessPhrase(token);
}

/** Source code assigns expressions to such names all the time, so here the doubt goes to the code. */
function assignedValue(body: string): string {
  const member = /^[A-Za-z_]\w{0,30}\.(?:\w{1,40}\.){0,8}(\w+)$/.exec(body)?.[1];
  if (member !== undefined && isWords(member)) return "";
  return body.length >= 32 || /\d/.test(body) ? generatedValue(body) : "";
}

const TOKEN = /(?<!(?:[Pp]age|PAGE|[Nn]ext|NEXT|[Pp]agination|[Cc]ontinuation)[_-]?)(?:[Tt]oken|TOKEN)/;
const KEY = /(?:[Aa]pi|API|[Aa]ccess|ACCESS|[Ss]ecret|SECRET|Account)[_-]?(?:[Kk]ey|KEY)/;
const SECRET_NAME = pattern`${TOKEN}|${KEY}|[Ss]ecret|SECRET|[Pp]assword|PASSWORD`;
const PARAMETER = pattern`[\w-]{0,24}(?:${SECRET_NAME}|[Ss]ignature)|sig|jwt|pwd`;
const QUOTE = /\\?["']/;
const ASSIGNEE = pattern`(?:${SECRET_NAME}|[Aa]uthorization|_auth)${QUOTE}? ?`;
const CONNECTION =
  /[Uu]ser(?: ?I[Dd]|name)?|U[Ii][Dd]|[Dd]atabase(?:Name)?|dbname|[Hh]ost|[Pp]ort|Server|Catalog|Source/;
const AUTHORITY = /:\\?\/\\?\//;
const USER = /[\w.%+~@$-]{0,128}/;
const PASSWORD = /[^\s/?"'`\\<>{}[\]()]{1,1024}/;

/** Where two formats start at the same character, the earlier one names the mask. No token has a greatest length. */
export const FORMATS: readonly Format[] = [
  { kind: "plane-token", lead: /plane_(?:agent|operator|admin|session|audit)_/, body: /[\w-]{43}[\w-]*/ },
  { kind: "github-token", lead: /gh[pour]_/, body: /[A-Za-z0-9]{20}\w*/ },
  { kind: "github-token", lead: /ghs_/, body: /[\w.-]{20}[\w.-]*/, pick: dottedToken },
  { kind: "github-token", lead: /github_pat_/, body: /\w{22}\w*/, pick: unlessPhrase },
  { kind: "gitlab-token", lead: /gl(?:pat|rt|dt|ptt|cbt|oas)-/, body: /[\w-]{20}[\w.-]*/, pick: dottedToken },
  { kind: "cloudflare-token", lead: /cf(?:ut|at|k)_/, body: /[\w-]{40}[\w-]*/, pick: unlessPhrase },
  { kind: "cloudflare-token", lead: /cfo[ar]t_/, body: /[\w.-]{40}[\w.-]*/, pick: dottedToken },
  {
    kind: "aws-key",
    lead: /A[KS]IA/,
    // Much more of the same alphabet after it is a stretch of base64.
    body: /[A-Z0-9]{16}(?![A-Za-z0-9]{8})[A-Za-z0-9]*/,
    cues: [/A[KS]I/],
    startsWord: true,
  },
  { kind: "slack-token", lead: /(?:(?:xoxe\.)?xox[abcdeoprs]|xapp)-/, body: /[\w%-]{10}[\w%-]*/, pick: unlessPhrase },
  { kind: "npm-token", lead: /npm_/, body: /[A-Za-z0-9]{36}[A-Za-z0-9]*/ },
  { kind: "pypi-token", lead: /pypi-/, body: /AgE[\w-]{50}[\w-]*/ },
  { kind: "stripe-key", lead: /[sr]k_(?:live|test|prod)_/, body: /[A-Za-z0-9]{16}[A-Za-z0-9]*/, startsWord: true },
  { kind: "webhook-secret", lead: /whsec_/, body: /[\w+/-]{20}[\w+/-]*={0,2}/, pick: unlessPhrase },
  { kind: "anthropic-key", lead: /sk-ant-/, body: /[\w-]{20}[\w-]*/, pick: unlessPhrase },
  { kind: "openai-key", lead: /sk-/, body: /[\w-]{20}[\w-]*/, startsWord: true, pick: unlessPhrase },
  { kind: "google-key", lead: /AIza/, body: /[\w-]{35}[\w-]*/, cues: [/(?=AIza)AI/], startsWord: true },
  { kind: "google-key", lead: /GOCSPX-/, body: /[\w-]{24}[\w-]*/ },
  { kind: "google-token", lead: /ya29\./, body: /[\w.-]{20}[\w.-]*/, cues: [/ya29/], pick: dottedToken },
  { kind: "huggingface-token", lead: /hf_/, body: /[A-Za-z0-9]{34}[A-Za-z0-9]*/, startsWord: true },
  { kind: "sendgrid-key", lead: /SG\./, body: /[\w-]{22}\.[\w-]{43}[\w-]*/, cues: [/(?=SG\.)SG/], startsWord: true },
  {
    kind: "jwt",
    lead: /eyJ/,
    // Three parts when signed and five when encrypted. One part alone is any JSON in base64, such as a cursor.
    body: /[\w-]{8}[\w-]*(?:\.[\w-]*){0,4}/,
    startsWord: true,
    pick(body) {
      const token = withoutDottedTail(body);
      return token.includes(".") ? token : "";
    },
  },
  {
    kind: "slack-webhook",
    lead: /hooks\.slack\.com\\?\/(?:services|workflows|triggers)\\?\//,
    body: /[A-Z0-9]{3,16}(?:\\?\/[A-Za-z0-9]{3,24}){0,2}\\?\/[A-Za-z0-9]{16}[A-Za-z0-9]*/,
    cues: [/hooks\.slack/],
    announced: true,
  },
  {
    kind: "bearer-token",
    lead: /(?:[Bb]earer|BEARER)(?: {1,4}|\t|%20)/,
    body: /[\w+/~-][\w+/~.%-]{7}[\w+/~.%-]*={0,2}/,
    cues: [/(?=Bearer|BEARER)B/, /(?=bearer)b/],
    announced: true,
    pick: generatedValue,
  },
  {
    kind: "basic-credentials",
    lead: /(?:[Bb]asic|BASIC)(?: {1,4}|\t|%20)/,
    body: /[A-Za-z0-9+/]{4}[A-Za-z0-9+/]*={0,2}/,
    cues: [/(?=Basic|BASIC)B/, /(?=basic)b/],
    announced: true,
    pick: (body) => (isEncodedLogin(body) ? body : ""),
  },
  {
    kind: "url-password",
    lead: pattern`${AUTHORITY}${USER}:`,
    body: pattern`${PASSWORD}(?=@(?!sha256:))`,
    cues: [pattern`${AUTHORITY}[^\s/@]{0,1200}@`],
    announced: true,
    pick: unlessPlaceholder,
  },
  {
    // A generated password whose `/` nobody escaped. Digits and then `/` are a port and a path.
    kind: "url-password",
    lead: pattern`${AUTHORITY}${USER}:`,
    body: /(?!\d+\/)[\w+/=-]{16,128}(?=@(?!sha256:))/,
    cues: [/:[\w+/=-]{16,128}@/],
    announced: true,
    pick: unlessWords,
  },
  {
    kind: "url-credential",
    lead: AUTHORITY,
    body: /[\w-]{20,1024}(?=(?::|:x-oauth-basic)?@)/,
    cues: [pattern`${AUTHORITY}[^\s/@]{0,1200}@`],
    announced: true,
    pick: unlessWords,
  },
  {
    kind: "url-credential",
    lead: pattern`(?:[?&#]|&amp;|\\u0026)${PARAMETER}=`,
    body: /[\w%+/~-][\w%+/~.:@!*=-]{3}[\w%+/~.:@!*=-]*/,
    announced: true,
    pick: anyValue,
  },
  {
    // The same, in a link that is itself a parameter of another.
    kind: "url-credential",
    lead: pattern`%(?:3F|26)${PARAMETER}%3D`,
    body: /(?:[\w~.-]|%(?!26)){4,4096}/,
    cues: [pattern`${PARAMETER}%`],
    announced: true,
    pick: anyValue,
  },
  {
    kind: "connection-password",
    lead: pattern`${CONNECTION}=[^\s;="]{0,128}[^\s;=",](?:; ?| )(?:[Pp]assword|P[Ww][Dd])=`,
    body: /[^\s;"'`\\<>{}[\]()]+/,
    announced: true,
    pick: unlessPlaceholder,
  },
  {
    // A generated value under a telling name: `.env` and `.npmrc` lines, AWS credentials, headers, JSON in a string.
    kind: "credential",
    lead: pattern`${ASSIGNEE}[:=] ?${QUOTE}?(?:(?:[Tt]oken|ApiKey|Bot) )?`,
    body: /[\w+/-][\w+/~.-]{19}[\w+/~.-]*={0,2}/,
    cues: [pattern`${ASSIGNEE}:`, pattern`${ASSIGNEE}=`],
    announced: true,
    pick: assignedValue,
  },
];
