import { render } from "preact";

render(<h1>Tool Plane</h1>, document.body);
