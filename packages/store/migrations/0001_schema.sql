-- Times are epoch milliseconds, except in the audit, whose rows are sealed as they are shown.
-- No triggers: they have failed on hosted D1 after passing locally. A statement ends with a semicolon at a line's end.

CREATE TABLE state (
  -- A transaction that finds its precondition false sets this to 0, which rolls it back.
  id INTEGER PRIMARY KEY CONSTRAINT precondition CHECK (id = 1),
  -- Changes with any rule in the configuration document.
  config_version INTEGER NOT NULL,
  -- Changes with any rule that belongs to no one agent.
  shared_version INTEGER NOT NULL,
  -- Changes with the remote servers' accepted tools. Random, so that a restored database cannot repeat one.
  catalogue_version INTEGER NOT NULL,
  sealed_seq INTEGER NOT NULL,
  sealed_seal TEXT NOT NULL,
  -- Changes of rules, while the transaction that makes them runs. Otherwise NULL.
  staged TEXT
);
INSERT INTO state VALUES (1, 1, 1, 1, 0, '', NULL);

CREATE TABLE agents (
  id TEXT PRIMARY KEY,
  owner TEXT,
  status TEXT NOT NULL CHECK (status IN ('active', 'revoked')),
  token_hash TEXT NOT NULL UNIQUE,
  rules_version INTEGER NOT NULL DEFAULT 1,
  created_at INTEGER NOT NULL,
  rotated_at INTEGER,
  expires_at INTEGER
) WITHOUT ROWID;

CREATE TABLE operators (
  id TEXT PRIMARY KEY COLLATE NOCASE,
  role TEXT NOT NULL CHECK (role IN ('admin', 'approver', 'auditor')),
  email TEXT COLLATE NOCASE,
  resources TEXT,
  status TEXT NOT NULL CHECK (status IN ('active', 'revoked')),
  token_hash TEXT NOT NULL UNIQUE,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE UNIQUE INDEX operators_by_email ON operators (email) WHERE status = 'active';

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  operator_id TEXT NOT NULL,
  -- Ties the session to the credential that opened it, so that replacing that credential ends it.
  binding TEXT NOT NULL,
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;

-- Everything that a decision depends on. agent_id is '' for a rule that belongs to no one agent.
CREATE TABLE rules (
  kind TEXT NOT NULL CHECK (kind IN ('grant', 'confirmation', 'policy', 'environment', 'limit', 'tier', 'stop')),
  id TEXT NOT NULL,
  agent_id TEXT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (kind, id),
  CHECK (body ->> 'id' IS id),
  CHECK (agent_id IS iif(kind IN ('grant', 'confirmation'), body ->> 'agent', ''))
) WITHOUT ROWID;
CREATE INDEX rules_by_agent ON rules (agent_id);

INSERT INTO rules VALUES
  ('policy', 'prod-needs-human', '', json_object(
    'id', 'prod-needs-human', 'description', 'Every call in production needs a person''s approval',
    'effect', 'require_approval', 'agent', '*', 'tool', '*', 'resource', '*', 'environment_scope', 'production',
    'priority', 10)),
  ('policy', 'no-self-deploy', '', json_object(
    'id', 'no-self-deploy', 'description', 'No call may change the plane or reach its data',
    'effect', 'deny', 'agent', '*', 'tool', '*', 'resource', '*', 'environment_scope', '*',
    'priority', 20, 'when', json_object('self', json_array('*'))));

-- The rules as the audit knows them. A difference from the table above is an edit made directly in the database.
CREATE TABLE rules_on_record (
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  agent_id TEXT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (kind, id)
) WITHOUT ROWID;
CREATE INDEX rules_on_record_by_agent ON rules_on_record (agent_id);
INSERT INTO rules_on_record SELECT * FROM rules;

-- Fixed windows. The key starts with the window's end, so that closed ones are swept as one range.
CREATE TABLE counters (
  window_end INTEGER NOT NULL,
  kind TEXT NOT NULL,
  caller TEXT NOT NULL,
  tool_id TEXT NOT NULL,
  count INTEGER NOT NULL,
  -- For refusals: how many of them get an audit row of their own.
  recorded INTEGER,
  PRIMARY KEY (window_end, kind, caller, tool_id)
) WITHOUT ROWID;

CREATE TABLE approvals (
  id TEXT PRIMARY KEY,
  -- An agent's id, or operator:ID for the preview of a manual run.
  caller TEXT NOT NULL,
  manual INTEGER NOT NULL,
  tool_id TEXT NOT NULL,
  arguments_hash TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('pending', 'approved', 'rejected', 'spent', 'lapsed')),
  -- 1 while it can still answer a call.
  open INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,
  decided_by TEXT,
  decided_at INTEGER,
  reason TEXT,
  operation_id TEXT,
  -- 0 once the preview has been swept.
  pages INTEGER NOT NULL,
  request TEXT NOT NULL
);
CREATE UNIQUE INDEX approvals_open ON approvals (caller, tool_id, fingerprint) WHERE open = 1;
CREATE INDEX approvals_to_close ON approvals (expires_at) WHERE open = 1;
CREATE INDEX approvals_by_time ON approvals (created_at) WHERE manual = 0;
CREATE INDEX approvals_by_status ON approvals (status, created_at) WHERE manual = 0;
CREATE INDEX approvals_by_caller ON approvals (caller, created_at);
CREATE INDEX approvals_with_preview ON approvals (created_at) WHERE pages > 0;
CREATE INDEX approvals_unanswered ON approvals (caller, created_at) WHERE status = 'lapsed' AND decided_by IS NULL AND pages > 0;

CREATE TABLE approval_arguments (
  approval_id TEXT PRIMARY KEY REFERENCES approvals ON DELETE CASCADE,
  arguments TEXT NOT NULL
);

CREATE TABLE preview_pages (
  approval_id TEXT NOT NULL REFERENCES approvals ON DELETE CASCADE,
  page INTEGER NOT NULL,
  sections TEXT NOT NULL,
  PRIMARY KEY (approval_id, page)
);

CREATE TABLE operations (
  id TEXT PRIMARY KEY,
  caller TEXT NOT NULL,
  tool_id TEXT NOT NULL,
  arguments_hash TEXT NOT NULL,
  key_hash TEXT,
  approval_id TEXT,
  -- The write limit's counter: this write's number in its window. NULL for an approved read.
  window_end INTEGER NOT NULL,
  write_number INTEGER,
  status TEXT NOT NULL CHECK (status IN ('running', 'succeeded', 'failed', 'unknown')),
  started_at INTEGER NOT NULL,
  finished_at INTEGER,
  -- What the rules are asked again before a result is repeated. NULL, like the result, after 24 hours.
  targets TEXT,
  -- While running: the audit row to write should nobody finish it.
  entry TEXT,
  result TEXT,
  overflow TEXT
);
CREATE UNIQUE INDEX operations_by_key ON operations (caller, key_hash) WHERE key_hash IS NOT NULL;
CREATE INDEX operations_by_window ON operations (caller, tool_id, window_end, write_number);
CREATE INDEX operations_by_arguments ON operations (caller, arguments_hash);
CREATE INDEX operations_running ON operations (started_at) WHERE status = 'running';
CREATE INDEX operations_with_result ON operations (started_at) WHERE targets IS NOT NULL;

-- No row is ever deleted. AUTOINCREMENT never reuses a number, so a removed row leaves a gap.
CREATE TABLE audit (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL,
  kind TEXT NOT NULL,
  timestamp TEXT NOT NULL,
  agent_id TEXT,
  user_id TEXT,
  operator TEXT,
  tool_id TEXT NOT NULL,
  resource TEXT,
  environment TEXT,
  decision TEXT NOT NULL,
  decision_reason TEXT NOT NULL,
  status TEXT NOT NULL,
  duration_ms INTEGER NOT NULL,
  arguments TEXT CHECK (arguments IS NULL OR json_valid(arguments)),
  targets TEXT NOT NULL CHECK (json_valid(targets)),
  resolved INTEGER NOT NULL,
  error_code TEXT,
  operation_id TEXT,
  approval_id TEXT,
  approver TEXT,
  fingerprint TEXT,
  made TEXT CHECK (made IS NULL OR json_valid(made)),
  seal TEXT
);
-- Every index entry is a row written, and billed. So an index leaves out its column's usual value, which is dense
-- enough to be found through the index by time.
CREATE INDEX audit_by_timestamp ON audit (timestamp, kind, status, decision);
CREATE INDEX audit_by_tool_id ON audit (tool_id, timestamp);
CREATE INDEX audit_by_kind ON audit (kind, timestamp) WHERE kind != 'call';
CREATE INDEX audit_by_environment ON audit (environment, timestamp) WHERE environment != 'development';
CREATE INDEX audit_by_decision ON audit (decision, timestamp) WHERE decision != 'allow';
CREATE INDEX audit_by_status ON audit (status, timestamp) WHERE status != 'success';
CREATE INDEX audit_by_agent_id ON audit (agent_id, timestamp) WHERE agent_id IS NOT NULL;
CREATE INDEX audit_by_user_id ON audit (user_id, timestamp) WHERE user_id IS NOT NULL;
CREATE INDEX audit_by_operator ON audit (operator, timestamp) WHERE operator IS NOT NULL;
CREATE INDEX audit_by_resource ON audit (resource, timestamp) WHERE resource IS NOT NULL;
CREATE INDEX audit_by_error_code ON audit (error_code, timestamp) WHERE error_code IS NOT NULL;
CREATE INDEX audit_by_operation_id ON audit (operation_id, timestamp) WHERE operation_id IS NOT NULL;
CREATE INDEX audit_by_approval_id ON audit (approval_id, timestamp) WHERE approval_id IS NOT NULL;
CREATE INDEX audit_by_approver ON audit (approver, timestamp) WHERE approver IS NOT NULL;
CREATE INDEX audit_by_fingerprint ON audit (fingerprint, timestamp) WHERE fingerprint IS NOT NULL;

CREATE TABLE servers (
  name TEXT PRIMARY KEY,
  url TEXT NOT NULL,
  secret_name TEXT,
  created_at INTEGER NOT NULL,
  -- Changes with its tools. Random, so that a server which is removed and registered again cannot repeat one.
  revision TEXT NOT NULL,
  -- When the cron last took it up, whether or not that run lived to finish.
  polled_at INTEGER NOT NULL DEFAULT 0,
  checked_at INTEGER,
  error TEXT,
  skipped TEXT NOT NULL DEFAULT '[]'
) WITHOUT ROWID;

CREATE TABLE server_tools (
  -- SERVER.tool
  name TEXT PRIMARY KEY,
  server TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  upstream_name TEXT NOT NULL,
  -- Of the definition that the server offers now. NULL for a tool that has gone, and is kept only for its facts.
  digest TEXT,
  accepted_digest TEXT,
  settings TEXT NOT NULL DEFAULT '{}',
  -- The pinned definition; NULL until one is accepted.
  accepted TEXT,
  -- A new or changed definition that waits to be accepted. While there is one, the tool is held back.
  offered TEXT
);
CREATE INDEX server_tools_by_server ON server_tools (server, name);
