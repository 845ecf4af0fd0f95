import { config } from "zod";

// Zod would otherwise try `new Function` as the first schema is defined, which the content security policy reports.
config({ jitless: true });
