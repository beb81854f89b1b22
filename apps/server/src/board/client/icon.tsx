const PATHS = {
  plan: "M2.5 2.5h4v11h-4zM9.5 2.5h4v7h-4z",
  conversations: "M2.5 3h11v8H8l-3 2.5V11H2.5z",
  rules: "M8 2l5 1.8v4c0 3-2 5-5 6.2-3-1.2-5-3.2-5-6.2v-4zM6 8l1.5 1.5L10 6.5",
  suggestions: "M6 13.5h4M6 11.5V10.6a4.3 4.3 0 1 1 4 0v.9z",
  add: "M8 3.5v9M3.5 8h9",
  edit: "M3 13l.6-2.8 7-7 2.2 2.2-7 7zM9.3 4.5l2.2 2.2",
  up: "M8 12.5v-9M4.5 7L8 3.5 11.5 7",
  file: "M4 2.5h5l3 3v8H4zM9 2.5v3h3",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5l3 3",
  close: "M4 4l8 8M12 4l-8 8",
  lock: "M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  agent: "M3 5.5h10V13H3zM8 2.5v3M6 8.5v1.5M10 8.5v1.5",
  warning: "M8 2.5l6 10.5H2zM8 6.5V9M8 11v.1",
  chevron: "M6 4l4 4-4 4",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
