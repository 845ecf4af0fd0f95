import { generateKeyPairSync } from "node:crypto";

// Everything token-shaped is made here at test time, from a fixed seed.
let state = 20260105;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ALPHANUMERIC = `${UPPER}abcdefghijklmnopqrstuvwxyz`;
const from = (alphabet) => (length) => Array.from({ length }, () => alphabet[below(alphabet.length)]).join("");

export const upper = from(UPPER);
export const hex = from("0123456789abcdef");
export const digits = from("0123456789");
export const alphanumeric = from(ALPHANUMERIC);
export const base64 = from(`${ALPHANUMERIC}+/`);
export const base64url = from(`${ALPHANUMERIC}-_`);

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
export const jwt = () => `${encoded({ alg: "RS256" })}.${encoded({ sub: hex(90) })}.${base64url(342)}`;
export const installationToken = () => `ghs_${digits(6)}_${jwt()}`;
export const githubToken = () => `ghp_${alphanumeric(36)}`;

const each = (kind, prefixes, body) => prefixes.map((prefix) => ({ kind, prefix, make: () => prefix + body() }));

export const TOKENS = [
  ...each(
    "plane-token",
    ["agent", "operator", "admin", "session", "audit"].map((role) => `plane_${role}_`),
    () => base64url(43),
  ),
  ...each("github-token", ["ghp_", "gho_", "ghu_", "ghs_", "ghr_"], () => alphanumeric(36)),
  ...each("github-token", ["ghs_1234_"], jwt),
  ...each("github-token", ["github_pat_"], () => `${alphanumeric(22)}_${alphanumeric(59)}`),
  ...each("gitlab-token", ["glpat-", "glrt-"], () => base64url(20)),
  ...each("cloudflare-token", ["cfut_", "cfat_", "cfk_"], () => alphanumeric(40) + hex(8)),
  ...each("cloudflare-token", ["cfoat_", "cfort_"], () => `${base64url(43)}.${base64url(43)}`),
  ...each("aws-key", ["AKIA", "ASIA"], () => upper(16)),
  ...each("slack-token", ["xoxb-", "xoxp-", "xoxe.xoxp-", "xapp-"], () => `${digits(12)}-${alphanumeric(24)}`),
  ...each("npm-token", ["npm_"], () => alphanumeric(36)),
  ...each("pypi-token", ["pypi-AgE"], () => base64url(150)),
  ...each("stripe-key", ["sk_live_", "sk_test_", "rk_live_"], () => alphanumeric(24)),
  ...each("webhook-secret", ["whsec_"], () => base64(32)),
  ...each("anthropic-key", ["sk-ant-api03-"], () => base64url(95)),
  ...each("openai-key", ["sk-", "sk-proj-", "sk-svcacct-"], () => base64url(48)),
  ...each("google-key", ["AIza", "GOCSPX-"], () => base64url(35)),
  ...each("google-token", ["ya29."], () => base64url(120)),
  ...each("huggingface-token", ["hf_"], () => alphanumeric(34)),
  ...each("sendgrid-key", ["SG."], () => `${base64url(22)}.${base64url(43)}`),
  ...each("jwt", [""], jwt),
];

/** Credentials known by the text before them: what comes before, the secret, what comes after, and the kind. */
export const ANNOUNCED = [
  ["Authorization: Bearer ", base64url(40), "", "bearer-token"],
  ['{"authorization":"bearer ', hex(32), '"}', "bearer-token"],
  ["auth=Bearer%20", alphanumeric(24), "&a=1", "bearer-token"],
  ["Authorization: Basic ", btoa(`mona:${alphanumeric(12)}`), "", "basic-credentials"],
  ["AUTHORIZATION: basic ", btoa(`${alphanumeric(12)}:`), "", "basic-credentials"],
  ["Authorization: token ", hex(40), "", "credential"],
  ["x-api-key: ", alphanumeric(32), "", "credential"],
  ["CLOUDFLARE_API_TOKEN=", base64url(40), "", "credential"],
  ["aws_secret_access_key = ", base64(40), "", "credential"],
  ["//registry.example.com/:_authToken=", hex(36), "", "credential"],
  ['{\\"client_secret\\":\\"', base64url(32), '\\"}', "credential"],
  ["AccountName=a;AccountKey=", `${base64(86)}==`, ";EndpointSuffix=example.net", "credential"],
  ["postgres://app:", "swordfish", "@db.example.com:5432/app", "url-password"],
  ["mongodb+srv://app:", "p@ss:w0rd!$&#", "@cluster.example.com/app", "url-password"],
  ["redis://:", alphanumeric(12), "@[::1]:6379", "url-password"],
  ["https:\\/\\/app:", alphanumeric(12), "@example.com\\/a", "url-password"],
  ["amqp://app:", `${alphanumeric(12)}/${alphanumeric(12)}`, "@example.com", "url-password"],
  ["https://", hex(40), "@github.com/acme/site.git", "url-credential"],
  ["https://", hex(40), ":x-oauth-basic@github.com/acme/site.git", "url-credential"],
  ["https://example.com/a.zip?token=", upper(29), "", "url-credential"],
  ["see https://example.com/a?b=1&access_token=", "swordfish", ".", "url-credential"],
  ["https://example.com/#id_token=", hex(20), "&state=1", "url-credential"],
  ["https://example.com/a?sp=r&sig=", `${alphanumeric(20)}%2B${alphanumeric(20)}%3D`, "&se=1", "url-credential"],
  ['<a href="/a?b=1&amp;X-Amz-Signature=', hex(64), '">', "url-credential"],
  ["/a?b=1\\u0026X-Amz-Security-Token=", base64(200), "\\u0026c=2", "url-credential"],
  ["/login?next=%2Fa%3Ftoken%3D", upper(29), "%26b%3D1", "url-credential"],
  ["https://hooks.slack.com/services/", `T${upper(8)}/B${upper(8)}/${alphanumeric(24)}`, "", "slack-webhook"],
  ["Server=db;User Id=sa;Password=", "sword!fish", ";Encrypt=true", "connection-password"],
  ["host=db user=app password=", "swordfish", " dbname=app", "connection-password"],
];

export function privateKey(algorithm, type, extra = {}) {
  const { privateKey } = generateKeyPairSync(algorithm, { modulusLength: 1024, namedCurve: "P-256" });
  return privateKey.export({ type, format: "pem", ...extra });
}

/** A block in PEM's layout, for kinds of key that Node does not write and for tests that need the same key each run. */
export function armoured(label, body, width = 64) {
  return `-----BEGIN ${label}-----\n${body.match(new RegExp(`.{1,${width}}`, "g")).join("\n")}\n-----END ${label}-----`;
}

export const bodyOf = (pem) => pem.split("\n").filter((line) => /^[\w+/=]+$/.test(line));

/** The pieces of `secret`, eight characters each, that show in `text`. */
export function fragmentsIn(text, secret) {
  const pieces = Array.from({ length: secret.length - 7 }, (_, at) => secret.slice(at, at + 8));
  return pieces.filter((piece) => text.includes(piece));
}
