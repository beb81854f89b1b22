import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";
import type { Host } from "./host.js";
import { opencode } from "./opencode.js";
import { qwen } from "./qwen.js";
import { vscode } from "./vscode.js";

export const HOSTS: readonly Host[] = [claude, codex, gemini, copilot, qwen, opencode, cursor, vscode];
