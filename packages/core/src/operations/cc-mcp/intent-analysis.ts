import { z } from "zod";
import type { Analysis } from "../../types.js";
import { confidence } from "../conversation/schemas.js";

export const intentSchema = z.object({
  intent: z.array(z.string()),
  reason: z.string(),
  confidence,
  fallback: z.string().optional().describe("Why the offline classifier answered although an LLM is set"),
});

export function intentOf({ intents, reason, confidence, fallback }: Analysis): z.infer<typeof intentSchema> {
  return { intent: intents, reason, confidence, ...(fallback && { fallback }) };
}
