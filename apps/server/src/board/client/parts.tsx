import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

interface BadgeProps {
  tone?: "accent" | "good" | "warn" | "bad";
  icon?: IconName;
  children: ComponentChildren;
}

export function Badge({ tone, icon, children }: BadgeProps) {
  return (
    <span class="badge" data-tone={tone}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </span>
  );
}

interface SectionProps {
  title: string;
  amount?: number;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, amount, children, class: className }: SectionProps) {
  return (
    <section class={className} aria-label={title}>
      <h2>
        {title} {amount ? <span class="amount">{amount}</span> : null}
      </h2>
      {children}
    </section>
  );
}

interface EmptyStateProps {
  icon: IconName;
  title: string;
  /** A command that fills the view. */
  command?: string;
  children: ComponentChildren;
}

export function EmptyState({ icon, title, command, children }: EmptyStateProps) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{children}</p>
      {command && <code>{command}</code>}
    </div>
  );
}

interface ListProps<T> {
  items: T[];
  /** How many to show at first. Each "Show more" doubles it. */
  page: number;
  class: string;
  children(item: T): ComponentChildren;
}

/** A list that stays quick with thousands of items. */
export function List<T>({ items, page, children, class: className }: ListProps<T>) {
  const [shown, setShown] = useState(page);
  return (
    <>
      <ul class={className}>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && <ShowMore left={items.length - shown} onClick={() => setShown(shown * 2)} />}
    </>
  );
}

export function ShowMore({ left, onClick }: { left: number; onClick(): void }) {
  return (
    <button type="button" class="more" onClick={onClick}>
      Show more ({left.toLocaleString("en")} left)
    </button>
  );
}

interface SearchBoxProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, value, onChange }: SearchBoxProps) {
  return (
    <label class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={500}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <kbd>/</kbd>
    </label>
  );
}
