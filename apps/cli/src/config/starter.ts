/** What `plane config init` writes. The tests check it, run its expectations and apply it. */
export const STARTER = `# The rules for a team of coding agents. Put in your own repositories and agents, then:
#
#   plane agents create coder-1    once for each agent
#   plane config check             offline, with the expectations at the end
#   plane config plan              what would change, and which past calls would be decided differently
#   plane config apply
#
# Applying a file removes every rule that it leaves out, but for the two shipped policies: a person approves every
# call in production, and no call may change the plane itself.
#
# For completion in an editor, see \`plane config schema --help\`.

x-repositories: &repositories [acme/site, acme/api]

x-read: &read
  id: read
  tool: [github.get_*, github.list_*, github.compare, github.search_code]
  resource: *repositories
  environment_scope: development

roles:
  coder:
    description: Works on branches of its own and opens pull requests. A person approves each merge.
    agents: [coder-1, coder-2]
    grants:
      - *read
      - id: commit
        tool: [github.create_branch, github.commit_files]
        resource: *repositories
        environment_scope: development
        when: { branch: agent/* }
      - id: discuss
        tool:
          - github.create_pull_request
          - github.update_pull_request
          - github.reply_to_review_comment
          - github.create_issue
          - github.add_comment
        resource: *repositories
        environment_scope: development
      - id: merge
        tool: github.merge_pull_request
        resource: *repositories
        environment_scope: production

  reviewer:
    description: Reads and comments. It cannot approve, commit or merge.
    agents: [reviewer-1]
    grants:
      - *read
      - id: review
        tool: [github.review_pull_request, github.reply_to_review_comment, github.add_comment]
        resource: *repositories
        environment_scope: development

policies:
  - id: review-migrations
    description: A person reads every change to a database's schema
    effect: require_approval
    agent: "*"
    tool: github.commit_files
    resource: "*"
    environment_scope: "*"
    when: { path: [migrations/*, "*/migrations/*"] }

limits:
  - { agent: "*", tool: github.create_pull_request, writes_per_hour: 10 }

# Offline, nothing is looked up, so an expectation states the facts that the plane would find.
expect:
  - name: a coder commits to its own branch
    agent: coder-1
    tool: github.commit_files
    resource: acme/site
    facts: { branch: agent/fix, path: src/index.ts }
    decision: allow

  - name: but not to the default branch
    agent: coder-1
    tool: github.commit_files
    resource: acme/site
    facts: { branch: main, path: src/index.ts, release: default-branch }
    decision: deny

  - name: nor to a workflow, on any branch
    agent: coder-1
    tool: github.commit_files
    resource: acme/site
    facts: { branch: agent/fix, path: .github/workflows/ci.yml, release: workflow-file }
    decision: deny

  - name: a migration waits for a person
    agent: coder-2
    tool: github.commit_files
    resource: acme/api
    facts: { branch: agent/fix, path: [src/users.ts, migrations/0002.sql] }
    decision: require_approval
    source: policy:review-migrations

  - name: so does a merge
    agent: coder-1
    tool: github.merge_pull_request
    resource: acme/site
    facts: { branch: main, path: src/index.ts, release: default-branch }
    decision: require_approval
    environment: production

  - name: a reviewer cannot commit
    agent: reviewer-1
    tool: github.commit_files
    resource: acme/site
    facts: { branch: agent/fix, path: src/index.ts }
    decision: deny

  - name: other repositories are out of reach
    agent: coder-1
    tool: github.get_file
    resource: acme/payroll
    decision: deny
`;
