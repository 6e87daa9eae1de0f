// Line icons on a 24-unit grid. They only decorate: the control that holds one carries the name.

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  cards: "M11 5h9v14h-9zM7.5 6.5v11M4 8v8",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M5 8h14v11H5zM12 8V4.5M9.5 12v1.5M14.5 12v1.5M10 16h4M2 12v3M22 12v3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M5 18L3.5 7.5 8.5 11 12 5l3.5 6 5-3.5L19 18z",
  down: "M5 9l7 7 7-7",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2.5 12Q6 5.5 12 5.5t9.5 6.5Q18 18.5 12 18.5T2.5 12M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 100-5",
  globe: "M12 3a9 9 0 100 18 9 9 0 100-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  hide: "M2.5 9Q6 15 12 15t9.5-6M12 15v3.5M6.5 13.5l-2 3M17.5 13.5l2 3",
  grip: "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 21h4",
  history: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  language: "M2.5 6h11M8 3.5V6M11 6q-1.5 6-8 8.5M5.5 8.5q2 4 6 5.5M12.5 21l4.5-11 4.5 11M14 17.5h6",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  next: "M9 5l7 7-7 7",
  pause: "M8.5 5v14M15.5 5v14",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 100-7M2.5 20a6.5 6 0 0113 0M16 4.5a3.5 3.5 0 010 6M18.5 15q3 1.5 3 5",
  phone: "M9 3h6q2.5 0 2.5 2.5v13Q17.5 21 15 21H9q-2.5 0-2.5-2.5v-13Q6.5 3 9 3M11 17.5h2",
  play: "M7 4.5v15L19.5 12z",
  plus: "M6 12h12M12 6v12",
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  smile: "M12 3a9 9 0 100 18 9 9 0 100-18M8 14q4 4.5 8 0M9 9.5v.5M15 9.5v.5",
  sort: "M3 8h17M16 4l4 4-4 4M21 16H4M8 12l-4 4 4 4",
  sound: `${SPEAKER}M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12`,
  speech: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  suits: "M12 3l3 4-3 4-3-4zM12 13l3 4-3 4-3-4zM5.5 8l3 4-3 4-3-4zM18.5 8l3 4-3 4-3-4z",
  sun: "M12 8a4 4 0 100 8 4 4 0 100-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4",
  tv: "M3 5h18v12H3zM8 20.5h8",
  up: "M5 15l7-7 7 7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
