import { codeOf, messageOf } from "@cc/base";
import { queueMessage } from "@cc/core/internal";
import type { Settings, World } from "@cc/settings";
import type { HookCall, Host } from "../hosts/host.js";
import type { JsonObject } from "../json.js";
import { isSecondCopy, sendingHost } from "./borrowed-calls.js";
import { handleVisit } from "./handle-visit.js";
import { hookSettings } from "./hook-settings.js";
import { advance, readProgress, writeProgress } from "./progress.js";
import { messageIn } from "./record-message.js";
import { markFired, recordFault } from "./trace.js";
import { lazyContext, type Visit } from "./visit.js";

/** Holds what is known of one call so far, so that a fault at any point can be traced, made good and answered. */
export class HookRun {
  private host: Host | undefined;
  private call: HookCall | undefined;
  private settings: Settings | undefined;
  private visit: Visit | undefined;

  constructor(private readonly world: World) {}

  async handle(named: Host, payload: JsonObject): Promise<void> {
    const host = sendingHost(named, payload);
    const call = host.readCall(payload, this.world.env);
    [this.host, this.call] = [host, call];
    if (!call.event) return;
    const { settings, fault } = hookSettings(this.world, call);
    this.settings = settings;
    if (settings.disabled || this.attempt(() => isSecondCopy(settings.state, named, host, call))) return;

    this.attempt(() => markFired(settings.state, host.name, call.name));
    const sessionId = sessionIdOf(host, call);
    const progress = this.attempt(() => readProgress(settings.state, sessionId)) ?? { steps: 0 };
    advance(progress, host, call);
    this.visit = {
      host,
      call,
      event: call.event,
      settings,
      sessionId,
      progress,
      unsaved: messageIn(call),
      reply: {},
      database: lazyContext(settings, fault),
      report: (error) => this.report(error),
    };
    await handleVisit(this.visit);
  }

  /** Queues what was not stored, and closes the database. */
  async finish(): Promise<void> {
    if (!this.visit) return;
    const { call, database, progress, sessionId: session, settings, unsaved: message } = this.visit;
    if (message) this.attempt(() => queueMessage(settings.options.queue, { session, user: settings.user, message }));
    // A subagent has a context of its own, so its calls say nothing about the main agent's.
    if (!call.subagent) this.attempt(() => writeProgress(settings.state, session, progress));
    await database.close();
  }

  reply(): JsonObject {
    return this.host && this.call ? this.host.writeReply(this.visit?.reply ?? {}, this.call) : {};
  }

  /** Leaves a trace for `ccx doctor`. */
  report(error: unknown): void {
    try {
      const { state, disabled } = this.settings ?? hookSettings(this.world, this.call).settings;
      if (disabled) return;
      recordFault(state, {
        at: new Date().toISOString(),
        host: this.host?.name ?? "ccx",
        event: this.call?.name ?? "hook",
        code: codeOf(error) ?? "INTERNAL_ERROR",
        message: messageOf(error).slice(0, 500),
      });
    } catch {
      // With nowhere to write, `ccx doctor` finds that out by itself.
    }
  }

  /** A state folder that is full or read-only must not cost the guards or the brief. */
  private attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }
}

/** Where a host names no conversation, its log tells them apart. */
function sessionIdOf(host: Host, { session, transcript = "" }: HookCall): string {
  return session ?? /([^\\/]{1,100})\.jsonl?$/.exec(transcript.slice(-200))?.[1] ?? host.name;
}
