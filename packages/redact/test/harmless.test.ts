// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code that must stay as it is
import { expect, it } from "vitest";
import { installedFile, webhookPayloads } from "../bench/inputs.ts";
import { redact } from "../src/index.ts";
import { base64url, hex } from "./fixtures.ts";

it.each([
  "Bearer tokens are rotated weekly",
  "Bearer authentication, or Basic authentication. Basic usage. basic auth/login",
  "headers: { Authorization: `Bearer ${token}` }",
  '"Bearer " + token; f"Bearer {token}"; "Bearer %s"; Bearer $GITHUB_TOKEN; Bearer <token>',
  "Authorization: Bearer YOUR_API_TOKEN, Bearer your-access-token-here, Bearer xxxxxxxxxxxxxxxxxxxxxxxx",
  "Bearer process.env.GITHUB_TOKEN",
  'WWW-Authenticate: Bearer resource_metadata="https://example.com", Basic realm="a"',
  "Authorization: Basic base64encodedcredentials",
  "https://user:${pass}@host https://user:$PASS@host https://user:<password>@host https://user:{pw}@host",
  "https://user:password@host https://%s:%s@host https://user:****@host https://user:DB_PASSWORD@host",
  "https://x-access-token:${{ secrets.TOKEN }}@github.com https://u:$(cat pw)@host",
  "ssh://git@github.com:22/a http://localhost:5173/@vite/client https://example.com:8443?to=a@example.com",
  `docker://node:24@sha256:${hex(64)}`,
  "?token=${t} ?token=<token> ?token=$TOKEN ?token={token} ?token=YOUR_TOKEN ?token=... ?token=xxxx &sig=%s&a=1",
  '"/a?token=" + token',
  `?page_token=${hex(32)}&pageToken=${hex(32)}&continuation-token=${hex(32)}&max_tokens=4096`,
  `{"next_page_token":"${base64url(40)}","sha":"${hex(40)}","node_id":"${base64url(32)}"}`,
  "const token = await exchangeAuthorizationCodeForAccessToken(code);",
  "password: this.configuration.base64EncodedPassword, apiKey = process.env.SERVICE_2_API_KEY",
  "secret: R2SourceS3Schema.Secret; password = HTTPPasswordMgr.find_user_password(self)",
  "connect(host=host, user=user, password=password) Server=db;User Id=sa;Password=${password};",
  "STRIPE_WEBHOOK_SECRET=whsec_your_webhook_signing_secret OPENAI_API_KEY=sk-your-openai-api-key-here",
  "sk-fading-circle-spinner-large task-0123456789abcdef0123456789 npm_config_registry npm_package_version",
  "highs_and_lows_over_the_whole_window laughs_counter.getTotalValue.apply",
  "com.example.billing 1.2.3 a.b.c EURASIA ASIAN",
  `${hex(40)} ${hex(8)}-${hex(4)}-${hex(4)}-${hex(4)}-${hex(12)} pk_live_${hex(24)}`,
  `cursor ${btoa(JSON.stringify({ after: hex(20) }))}`,
  "tokens start with ghp_, github_pat_ or plane_agent_...",
  "https://hooks.slack.com/services/YOUR/WEBHOOK/URL",
])("leaves alone: %s", (text) => {
  expect(redact(text)).toBe(text);
});

it("leaves the TypeScript compiler's source alone", () => {
  const source = installedFile("typescript");
  expect(source.length).toBeGreaterThan(5_000_000);
  expect(redact(source) === source).toBe(true);
});

it("masks only the signed links in GitHub's webhook examples", () => {
  const masked = redact(JSON.stringify(webhookPayloads()));
  const announcers = masked.match(/[\w-]*.(?=\[plane-redacted:)/g);
  expect(new Set(announcers)).toEqual(new Set(["X-Amz-Credential=", "X-Amz-Signature="]));
});
