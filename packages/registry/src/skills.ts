import type { Skill } from "@plane/protocol";

export const BUILTIN_SKILLS: readonly Skill[] = [];
