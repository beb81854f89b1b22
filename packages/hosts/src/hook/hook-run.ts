import { codeOf, messageOf } from "@cc/base";
import { CcError } from "@cc/core";
import { queueMessage } from "@cc/core/internal";
import type { Settings, World } from "@cc/settings";
import type { HookCall, Host } from "../hosts/host.js";
import type { JsonObject } from "../json.js";
import type { Self } from "../setup/site.js";
import { handleVisit } from "./handle-visit.js";
import { hookSettings } from "./hook-settings.js";
import { advance, type Progress, readProgress, updateProgress } from "./progress.js";
import { messagesIn } from "./record-message.js";
import { isRepeat, sendingHost } from "./repeated-calls.js";
import { sendNotices, tellOnce } from "./tell.js";
import { markFired, recordFault } from "./trace.js";
import { lazyContext, type Visit } from "./visit.js";
import { describeFault } from "./wording.js";

/** Of a call's time, what opening the database or reading a log may take. The rest is for the answer. */
const WORK_SHARE = 0.6;

/** Faults that the user need not hear of: a lock passes, and the events carry the prompts without the log. */
const COSTS_NOTHING = ["DATABASE_BUSY", "LOG_UNKNOWN"];

/** Holds what is known of one call so far, so that a fault at any point can be traced, made good and answered. */
export class HookRun {
  private host: Host | undefined;
  private call: HookCall | undefined;
  private settings: Settings | undefined;
  private visit: Visit | undefined;
  private progressBefore: Progress = { steps: 0 };
  private readonly reported = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly self?: Self,
  ) {}

  /** Works out who sent a payload and what it says. One that we do not understand is left for `ccx doctor`. */
  read(named: Host, payload: JsonObject): HookCall {
    const host = sendingHost(named, payload, this.world.env);
    const call = host.readCall(payload, this.world.env);
    [this.host, this.call] = [host, call];
    const problem = host === named ? problemWith(host, call, payload) : undefined;
    if (problem) this.report(new CcError("PAYLOAD_UNKNOWN", `${host.label} sent ${problem}. A newer CC may know it.`));
    return call;
  }

  async handle(route: string, timeLeftMs: number): Promise<void> {
    const { host, call } = this;
    if (!host || !call?.event) return;
    const { settings, fault } = hookSettings(this.world, call);
    this.settings = settings;
    const sessionId = sessionIdOf(host, call);
    if (settings.disabled || this.attempt(() => isRepeat(settings.state, sessionId, route, call))) return;

    this.attempt(() => markFired(settings.state, host.name, call.name));
    const progress = this.attempt(() => readProgress(settings.state, sessionId)) ?? { steps: 0 };
    this.progressBefore = JSON.parse(JSON.stringify(progress));
    advance(progress, host, call);
    this.visit = {
      host,
      call,
      event: call.event,
      settings,
      world: this.world,
      self: this.self,
      sessionId,
      progress,
      unsaved: messagesIn(call),
      workUntil: Date.now() + timeLeftMs * WORK_SHARE,
      reply: {},
      database: lazyContext(settings, fault, timeLeftMs * WORK_SHARE, (error) => this.report(error)),
      report: (error) => this.report(error),
    };
    await handleVisit(this.visit);
  }

  /** Queues what was not stored, and closes the database. */
  async finish(): Promise<void> {
    if (!this.visit) return;
    const { call, database, progress, sessionId: session, settings, unsaved } = this.visit;
    for (const { role, text, id, at } of unsaved) {
      const message = { role, text, id, at };
      this.attempt(() => queueMessage(settings.options.queue, { session, user: settings.user, message }));
    }
    sendNotices(this.visit);
    // A subagent has a context of its own, so its calls say nothing about the main agent's.
    if (!call.subagent) this.attempt(() => updateProgress(settings.state, session, this.progressBefore, progress));
    await database.close();
  }

  reply(): JsonObject {
    return this.host && this.call ? this.host.writeReply(this.visit?.reply ?? {}, this.call) : {};
  }

  /** Leaves a trace for `ccx doctor`, and tells the user. */
  report(error: unknown): void {
    const [code, message] = [codeOf(error) ?? "INTERNAL_ERROR", messageOf(error).slice(0, 500)];
    if (this.reported.has(code)) return;
    this.reported.add(code);
    if (this.visit && !COSTS_NOTHING.includes(code)) tellOnce(this.visit, describeFault(message), code);
    try {
      const { state, disabled } = this.settings ?? hookSettings(this.world, this.call).settings;
      if (disabled) return;
      recordFault(state, {
        at: new Date().toISOString(),
        host: this.host?.name ?? "ccx",
        event: this.call?.name ?? "hook",
        code,
        message,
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

function problemWith({ events }: Host, { name, event, tool }: HookCall, { prompt }: JsonObject): string | undefined {
  if (!Object.hasOwn(events, name)) return `the unknown event ${JSON.stringify(name.slice(0, 40))}`;
  if (event?.kind === "prompt" && typeof prompt !== "string") return `${name} without a prompt`;
  return event?.kind === "beforeTool" && !tool ? `${name} without a tool` : undefined;
}

/** Where a host names no conversation, its log tells them apart. */
function sessionIdOf(host: Host, { session, transcript = "" }: HookCall): string {
  return session ?? /([^\\/]{1,100})\.jsonl?$/.exec(transcript.slice(-200))?.[1] ?? host.name;
}
