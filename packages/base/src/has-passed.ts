/** For an ISO time, or for a day, which lasts until its local midnight. */
export function hasPassed(until: string | undefined, now: Date | string): boolean {
  return until !== undefined && endOf(until) <= new Date(now);
}

export function endOf(until: string): Date {
  return new Date(until.includes("T") ? until : `${until}T24:00:00`);
}
