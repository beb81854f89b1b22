/** Runs `attempt` again, after a short random pause, while it fails in a way that may pass and time is left. */
export async function retry<T>(
  attempt: () => Promise<T>,
  options: { mayPass: (error: unknown) => boolean; timeoutMs: number; longestPauseMs: number },
): Promise<T> {
  const deadline = Date.now() + options.timeoutMs;
  for (let pause = 2; ; pause = Math.min(pause * 2, options.longestPauseMs)) {
    try {
      return await attempt();
    } catch (error) {
      if (!options.mayPass(error) || Date.now() >= deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, Math.random() * pause));
  }
}
