import { z } from "zod";
import type { Argument, Arguments, ValueOf } from "../validate.js";

const isBlank = (text: string) => text.trim() === "";

export const filledText = z.string().refine((text) => !isBlank(text), "must not be empty");

/** A model that must fill in every field sends "" for those it has no use for. */
export const optionalText = z
  .string()
  .transform((text) => (isBlank(text) ? undefined : text))
  .optional();

type Plain<A extends Argument> = z.ZodType<ValueOf<A>, ValueOf<A>>;
type InputOf<A extends Argument> = A extends { required: true } ? Plain<A> : z.ZodOptional<Plain<A>>;

function schemaOf(argument: Argument): z.ZodType {
  if (argument.kind === "choice") return z.enum(argument.choices);
  if (argument.kind !== "integer")
    return { text: filledText, name: filledText, texts: z.array(filledText), toggle: z.boolean() }[argument.kind];
  const whole = z.int().min(argument.min);
  return argument.max === undefined ? whole : whole.max(argument.max);
}

/** One of the library's arguments as a field of an operation's input. */
export function inputOf<const A extends Argument>(argument: A): InputOf<A> {
  if (argument.required) return schemaOf(argument) as InputOf<A>;
  return (argument.kind === "text" ? optionalText : schemaOf(argument).optional()) as InputOf<A>;
}

/** All of a capability's arguments, under the library's names. */
export function inputsOf<A extends Arguments>(declared: A): { -readonly [Name in keyof A]: InputOf<A[Name]> } {
  return Object.fromEntries(Object.entries(declared).map(([name, it]) => [name, inputOf(it)])) as never;
}
