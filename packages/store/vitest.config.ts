export { default } from "../../vitest.workerd.ts";
