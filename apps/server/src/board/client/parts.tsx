import type { Problem } from "@cc/core";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  look?: "primary" | "danger" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** The key that presses it. */
  shortcut?: string;
}

export function Button({ look, icon, label, shortcut, children, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      class="button"
      data-look={look ?? (children ? undefined : "icon")}
      data-key={shortcut}
      aria-keyshortcuts={shortcut}
      aria-label={label}
      title={label}
      {...props}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export type Tone = "accent" | "good" | "warn" | "bad";

export function Banner({ tone, role, children }: { tone: Tone; role?: "alert"; children: ComponentChildren }) {
  return (
    <div class="banner" data-tone={tone} role={role}>
      <Icon name="warning" />
      <div class="grow">{children}</div>
    </div>
  );
}

export function Problems({ problems }: { problems: Problem[] }) {
  if (problems.length === 0) return null;
  return (
    <section aria-label="Problems in files">
      <List items={problems} page={3} class="problems">
        {({ file, line, message, fix }) => (
          <li>
            <Banner tone="bad">
              <code>{`${file}:${line}`}</code> {message} {fix}
            </Banner>
          </li>
        )}
      </List>
    </section>
  );
}

interface BadgeProps {
  tone?: Tone;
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
  /** Shown beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, amount, tools, children, class: className }: SectionProps) {
  return (
    <section class={className} aria-label={title}>
      <div class="section-head">
        <h2>
          {title} {amount ? <span class="amount">{amount}</span> : null}
        </h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

interface EmptyStateProps {
  icon: IconName;
  title: string;
  /** What fills the view. */
  remedy?: ComponentChildren;
  /** It is a part of a view that has its own heading. */
  within?: boolean;
  children: ComponentChildren;
}

export function EmptyState({ icon, title, remedy, within, children }: EmptyStateProps) {
  const Heading = within ? "h2" : "h1";
  return (
    <div class="empty">
      <Icon name={icon} />
      <Heading>{title}</Heading>
      <p>{children}</p>
      {remedy}
    </div>
  );
}

interface ListProps<T> {
  items: T[];
  /** How many to show at first. Each "Show more" doubles it. */
  page: number;
  class: string;
  /** An item to show even if its turn has not come. */
  pinned?: T;
  children(item: T): ComponentChildren;
}

/** A list that stays quick with thousands of items. */
export function List<T>({ items, page, pinned, children, class: className }: ListProps<T>) {
  const [shown, setShown] = useState(page);
  const visible = items.filter((item, index) => index < shown || item === pinned);
  const left = items.length - visible.length;
  if (items.length === 0) return null;
  return (
    <>
      <ul class={className}>{visible.map(children)}</ul>
      {left > 0 && <ShowMore left={left} onClick={() => setShown(shown * 2)} />}
    </>
  );
}

export function ShowMore({ left, onClick }: { left?: number; onClick(): void }) {
  return (
    <button type="button" class="more" onClick={onClick}>
      Show more{left && ` (${left.toLocaleString("en")} left)`}
    </button>
  );
}

interface SearchBoxProps {
  label: string;
  value: string;
  /** `/` goes to it. */
  main?: boolean;
  onChange(value: string): void;
}

export function SearchBox({ label, value, main, onChange }: SearchBoxProps) {
  return (
    <label class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={500}
        data-key={main ? "/" : undefined}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {main && !value && <kbd>/</kbd>}
    </label>
  );
}
