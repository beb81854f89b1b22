import { integer, toggle } from "../frame/flags.js";

export const firstTtl = integer("How many times it outlasts ccx tidy, from 10 to 100. Default: 30.", 10, 100);
export const newTtl = integer("How many more times it outlasts ccx tidy, up to 100.", 0, 100);
export const keep = toggle("Never let it age.");

/** A ttl alone makes a kept note age again. */
export const newLife = (ttl: number | undefined, kept: boolean) => ({
  ttl,
  keep: kept || (ttl === undefined ? undefined : false),
});
