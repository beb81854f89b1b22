import { isClause, withoutCuts } from "@cc/context-store";
import { z } from "zod";

const event = z.looseObject({ action: z.string(), cut: z.tuple([z.int(), z.int()]).nullish() });
const entry = z.looseObject({ id: z.string(), text: z.string(), events: z.array(event) });

/** In an export of version 1, an event could cut words out of an entry. Each such part becomes a retired entry. */
export function withCutsApplied(given: unknown): unknown {
  return (
    z
      .array(entry)
      .safeParse(given)
      .data?.flatMap(({ events, ...fields }) => {
        let cutting: typeof events = [];
        let active = true;
        for (const it of events) {
          if (it.cut) cutting.push(it);
          else if (it.action === "restored" && active) cutting = [];
          else if (/restored|replaced|withdrawn|fulfilled/.test(it.action)) active = it.action === "restored";
        }
        const parts = cutting.map((it, at) => ({
          ...{ ...fields, id: `${fields.id}-${at + 1}`, details: {} },
          ...(!isClause(fields.text, it.cut ?? [0, 0]) && { kind: "remark", tier: "turn" }),
          ...{ text: fields.text.slice(...(it.cut ?? [])), events: [it] },
        }));
        const text =
          cutting.length > 0
            ? withoutCuts(
                fields.text,
                cutting.flatMap(({ cut }) => (cut ? [cut] : [])),
              )
            : fields.text;
        return [{ ...fields, text, events: events.filter(({ cut }) => !cut) }, ...parts];
      }) ?? given
  );
}
