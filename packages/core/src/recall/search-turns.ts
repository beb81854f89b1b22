import type { SearchOptions, SessionReader } from "@cc/context-store";

export const searchTurns = (stored: SessionReader, query: string, options: SearchOptions) =>
  stored.search(query, { ...options, neighbours: false });
