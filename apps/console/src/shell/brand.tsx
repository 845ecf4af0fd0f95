import type { VNode } from "preact";
import logo from "../logo.svg";

export function Brand(): VNode {
  return (
    <span class="brand">
      <img src={logo} alt="" width={26} height={26} />
      <span>Tool Plane</span>
    </span>
  );
}
