import { resolve } from "node:path";
import { type Context, type Op, openContext, type Session } from "@cc/core";
import { resolveSettings, type Settings, type World } from "@cc/settings";
import { withoutControls } from "../terminal/sanitize.js";
import type { Shell } from "./shell.js";

/** One run of a command: its process, and the settings and context that it opens on demand. */
export class Invocation {
  readonly shell: Shell;
  readonly world: World;
  readonly json: boolean;
  /** Why a result that `openDespiteFaults` gave is incomplete. */
  fault?: Error;
  #reviewer: { host?: string; unasked?: boolean } = {};
  #settings?: Settings;
  #context?: Promise<Context>;

  constructor(shell: Shell, { json, ...flags }: { json: boolean; root?: string; envFile?: string }) {
    this.shell = shell;
    this.json = json;
    this.world = { env: shell.env, cwd: shell.cwd(), flags };
  }

  get settings(): Settings {
    if (!this.#settings) {
      this.#settings = resolveSettings(this.world);
      if (!this.json) for (const notice of this.#settings.notices) this.say(notice);
    }
    return this.#settings;
  }

  get user(): string {
    return this.settings.user;
  }

  open(): Promise<Context> {
    const { settings, world } = this;
    const reviewer = async (request: string) =>
      (await import("@cc/hosts/review")).askHost(request, { ...this.#reviewer, world, settings });
    const byHost = settings.review === "host" || this.#reviewer.host !== undefined;
    this.#context ??= openContext({ ...settings.options, ...(byHost && { reviewer }) });
    return this.#context;
  }

  /** For a read: without the database, the project's files still answer. Call it before `open`. */
  openDespiteFaults(): Promise<Context> {
    this.#context ??= openContext({ ...this.settings.options, onDatabaseFault: (error) => (this.fault ??= error) });
    return this.#context;
  }

  /** Chooses the host whose model reviews. Call it before `open`. */
  reviewWith(reviewer: { host?: string; unasked?: boolean }): void {
    this.#reviewer = reviewer;
  }

  /** From here on, works on a database that ends with the command. Call it before anything else. */
  openInMemory(): Promise<Context> {
    this.#settings = resolveSettings({ ...this.world, readOnly: true });
    const { options } = this.#settings;
    this.#context = openContext({
      ...options,
      database: ":memory:",
      global: undefined,
      queue: undefined,
      retainDays: undefined,
    });
    return this.#context;
  }

  /** Runs a row of the operations table as the local user. `Reply` is the caller's word for what that row returns. */
  async operation<Reply = unknown>(name: string, input: unknown): Promise<Reply> {
    return (await (await this.open()).call(name, input, { user: this.user, guessSession: true })) as Reply;
  }

  async session(id: string): Promise<Session> {
    return (await this.open()).session(id, { user: this.user });
  }

  /** Makes one edit to the plan, and returns the record that it touched. */
  async edit<O extends Op>(op: O) {
    const { record, warnings } = await (await this.open()).project.apply(op);
    return this.warnOf({ ...record, ...(warnings && { warnings }) });
  }

  /** Passes on the result of a write, whose warnings a person is told. */
  warnOf<Result extends { warnings?: string[] }>(result: Result): Result {
    if (!this.json) for (const warning of result.warnings ?? []) this.say(warning);
    return result;
  }

  /** A path as typed, made absolute. */
  path(typed: string): string {
    return resolve(this.world.cwd, typed);
  }

  /** Tells the user something that is no part of the result. */
  say(message: string): void {
    this.shell.stderr.write(`${withoutControls(message)}\n`);
  }

  /** Passes a result on. When it is empty, a person gets advice in place of silence. */
  orAdvise<Result extends { length: number }>(result: Result, advice: string): Result {
    if (result.length === 0 && !this.json && !this.fault) this.say(advice);
    return result;
  }

  /** Prints a running server's address, on one line so that a script can wait for it. */
  announce(url: string): void {
    this.shell.stdout.write(`${this.json ? JSON.stringify({ url }) : url}\n`);
  }

  async close(): Promise<void> {
    const context = await this.#context?.catch(() => undefined);
    await context?.close();
  }
}
