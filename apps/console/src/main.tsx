import "./jitless.ts";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/buttons.css";
import "./styles/forms.css";
import "./styles/states.css";
import "./styles/content.css";
import "./styles/table.css";
import "./styles/approvals.css";
import "./styles/preview.css";
import "./styles/audit.css";
import { render } from "preact";
import { LocationProvider } from "preact-iso/router";
import { SessionGate } from "./shell/session-gate.tsx";
import { Shell } from "./shell/shell.tsx";

render(
  <LocationProvider scope="/console/">
    <SessionGate>
      <Shell />
    </SessionGate>
  </LocationProvider>,
  document.body,
);
