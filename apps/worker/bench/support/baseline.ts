// The Worker that one would write first: the same steps on the same tables, as six statements one after another.
import { redactDeep } from "../../../../packages/redact/src/index.ts";

const glob = (pattern, text) =>
  pattern === "*" || pattern === text || (pattern.endsWith("*") && text.startsWith(pattern.slice(0, -1)));
const covers = (rule, tool, resource) =>
  [rule.tool].flat().some((each) => glob(each, tool)) &&
  glob(rule.resource, resource) &&
  glob(rule.environment_scope, "development") &&
  !rule.when;
const refuse = (status) => Response.json({ ok: false }, { status });

export default {
  async fetch(request, { DB, GITHUB_API_URL, GITHUB_TOKEN }) {
    const started = Date.now();
    const query = async (sql, ...values) =>
      (
        await DB.prepare(sql)
          .bind(...values)
          .all()
      ).results;
    const tool = new URL(request.url).pathname.split("/").pop();
    const writes = tool === "github.create_issue";
    const { arguments: args } = await request.json();
    const resource = `${args.owner}/${args.repo}`;
    const digest = await crypto.subtle.digest(
      "SHA-256",
      new TextEncoder().encode(request.headers.get("authorization").slice(7)),
    );

    const [agent] = await query(
      "SELECT id FROM agents WHERE token_hash = ? AND status = 'active'",
      new Uint8Array(digest).toHex(),
    );
    if (!agent) return refuse(401);
    const [{ count }] = await query(
      "INSERT INTO counters VALUES (?, 'attempts', ?, ?, 1, NULL) ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count",
      Math.ceil(started / 60_000) * 60_000,
      agent.id,
      tool,
    );
    if (count > 1e9) return refuse(429);
    const grants = await query("SELECT body FROM rules WHERE agent_id = ?", agent.id);
    if (!grants.some(({ body }) => covers(JSON.parse(body), tool, resource))) return refuse(403);
    // A write's sixth statement goes to its operation, so it reads the stops with the policies.
    const restrictions = writes
      ? await query("SELECT kind, body FROM rules WHERE kind IN ('policy', 'stop')")
      : [
          ...(await query("SELECT kind, body FROM rules WHERE kind = 'stop'")),
          ...(await query("SELECT kind, body FROM rules WHERE kind = 'policy'")),
        ];
    if (restrictions.some(({ kind, body }) => kind === "stop" || covers(JSON.parse(body), tool, resource)))
      return refuse(403);

    const id = crypto.randomUUID();
    if (writes) {
      await query(
        "INSERT INTO operations (id, caller, tool_id, arguments_hash, window_end, status, started_at, targets) VALUES (?, ?, ?, '', 0, 'running', ?, '[]')",
        id,
        agent.id,
        tool,
        started,
      );
    }
    const headers = { authorization: `Bearer ${GITHUB_TOKEN}`, "user-agent": "baseline" };
    const answer = await (writes
      ? fetch(`${GITHUB_API_URL}/repos/${resource}/issues`, {
          method: "POST",
          headers,
          body: JSON.stringify({ title: args.title }),
        })
      : fetch(`${GITHUB_API_URL}/repos/${resource}/contents/${args.path}?ref=${args.ref}`, { headers })
    ).then((response) => response.json());
    const data = redactDeep(
      writes ? { number: answer.number, url: answer.html_url } : { path: answer.path, content: atob(answer.content) },
    );

    const audit = DB.prepare(
      `INSERT INTO audit (id, kind, timestamp, agent_id, tool_id, resource, environment, decision, decision_reason, status, duration_ms, arguments, targets, resolved, operation_id)
      VALUES (?, 'call', ?, ?, ?, ?, 'development', 'allow', 'Allowed [agent-grant]', 'success', ?, ?, '[]', 1, ?)`,
    ).bind(
      id,
      new Date(started).toISOString(),
      agent.id,
      tool,
      resource,
      Date.now() - started,
      JSON.stringify(args),
      writes ? id : null,
    );
    const outcome = writes
      ? [
          DB.prepare("UPDATE operations SET status = 'succeeded', result = ? WHERE id = ?").bind(
            JSON.stringify(data),
            id,
          ),
        ]
      : [];
    await DB.batch([...outcome, audit]);
    return Response.json({ ok: true, data });
  },
};
