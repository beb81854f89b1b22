// The bins hold these values ready-made, which saves stemming thousands of words at each start.
import { HOME_LIFE } from "./home-life.js";
import { LEISURE } from "./leisure.js";
import { parseTopics, parseWords } from "./parse-topics.js";
import { SOFTWARE } from "./software.js";
import { SYNONYMS } from "./synonyms.js";
import { WORK_LIFE } from "./work-life.js";

export const TOPICS = parseTopics(HOME_LIFE + LEISURE + WORK_LIFE + SOFTWARE);
export const SYNONYM_GROUPS = SYNONYMS.trim().split(/[|\n]/).map(parseWords);
