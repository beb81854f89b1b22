import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { BoardState } from "../board-state.js";
import { type Action, useBoard } from "./actions.js";
import { isConflict, messageOf } from "./api.js";
import { Dialog, useSubmit } from "./dialog.js";
import { Banner, Button } from "./parts.js";
import { quote } from "./text.js";

export interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

export interface Draft<Item, Values> {
  /** As it was read. Absent in a form that adds one. */
  item?: Item;
  values: Values;
  /** Only what the user changed, so that saving leaves others' changes to the rest alone. */
  edits: Partial<Values>;
}

interface FormProps<Item, Values> {
  title: string;
  look?: "sheet" | "box";
  item?: Item;
  /** The item as it is now. */
  find?(state: BoardState): Item | undefined;
  read(item?: Item): Values;
  save(draft: Draft<Item, Values>): Action;
  /** A button that removes the item. */
  remove?: ComponentChildren;
  children(bind: <Key extends keyof Values>(key: Key) => Bound<Values[Key]>): ComponentChildren;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A dialog that adds or edits one item. Whatever goes wrong, it stays open with what was typed. */
export function Form<Item, Values extends object>(props: FormProps<Item, Values>) {
  const { title, look = "box", find, read, save, remove, children } = props;
  const { close } = useBoard();
  const { busy, failure, submit } = useSubmit();
  const [item, setItem] = useState(props.item);
  const [typed, setTyped] = useState<Partial<Values>>({});
  const before = read(item);
  const changed = (Object.keys(typed) as (keyof Values)[]).filter((key) => !same(typed[key], before[key]));
  const edits = Object.fromEntries(changed.map((key) => [key, typed[key]])) as Partial<Values>;
  const values = { ...before, ...typed };

  function explain(error: unknown, state: BoardState): string {
    const newer = isConflict(error) ? find?.(state) : undefined;
    if (!newer) return messageOf(error);
    setItem(newer);
    setTyped(edits);
    const now = read(newer);
    const theirs = changed.flatMap((key) => {
      const value = now[key];
      return typeof value === "string" && value !== before[key] ? ` It now says ${quote(value, 300)}.` : [];
    });
    return `This was changed elsewhere while you were editing.${theirs.join("")} What you typed is still here: save again to use it.`;
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (item && changed.length === 0 && !failure) close();
    else void submit(save({ item, values, edits }), explain);
  }

  return (
    <Dialog title={title} look={look} hasDraft={changed.length > 0} onClose={close}>
      <form class="form" onSubmit={onSubmit} onKeyDown={submitOnEnter}>
        {children((key) => ({ value: values[key], onChange: (value) => setTyped((it) => ({ ...it, [key]: value })) }))}
        <div class="form-foot">
          {failure && (
            <Banner tone="bad" role="alert">
              {failure}
            </Banner>
          )}
          <div class="buttons dialog-foot">
            <span class="grow">{remove}</span>
            <Button onClick={close}>Cancel</Button>
            <Button type="submit" look="primary" aria-disabled={busy}>
              Save
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}

/** Ctrl+Enter saves from any field, and Enter from one that wraps but holds a single statement. */
function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLFormElement }) {
  const single = (event.target as Element).matches("[data-single]") && !event.shiftKey;
  if (event.key !== "Enter" || event.isComposing || !(single || event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

interface FieldProps extends Bound<string> {
  label: string;
  hint?: string;
  /** Makes it a text area of at least so many lines. */
  rows?: number;
  /** Enter saves, though it is a text area. */
  single?: boolean;
  /** Makes it a choice among these values, each with its label. */
  options?: Record<string, string>;
  type?: "date";
  code?: boolean;
  required?: boolean;
  autofocus?: boolean;
  placeholder?: string;
}

export function Field({ label, hint, rows, single, options, type, code, onChange, ...rest }: FieldProps) {
  const id = useId();
  const shared = {
    id,
    class: code ? "input code" : "input",
    "aria-describedby": hint && `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
    ...rest,
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {options ? (
        <select {...shared}>
          {Object.entries(options).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      ) : rows ? (
        <textarea
          {...shared}
          rows={rows}
          data-single={single}
          spellcheck={!code}
          style={{ minHeight: `${rows * 1.5 + 1.2}em` }}
        />
      ) : type ? (
        <input {...shared} type="date" />
      ) : (
        <input {...shared} autocomplete="off" />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Check({ label, value, onChange }: Bound<boolean> & { label: string }) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** The items of a field that holds one a line, or several with `separator` between. */
export function itemsOf(text: string, separator = /\n/): string[] {
  return text.split(separator).flatMap((item) => item.trim() || []);
}
