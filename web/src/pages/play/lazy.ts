// The parts of the table that a first hand against the computer can be dealt without.

import { lazy } from "../../ui/lazy";

export const BriefingButton = lazy(async () => (await import("../tour/Briefing")).BriefingButton);
export const Coach = lazy(async () => (await import("./Coach")).Coach);
export const CurrentDialog = lazy(async () => (await import("./TableDialogs")).CurrentDialog);
export const Flourish = lazy(async () => (await import("./Flourish")).Flourish);
export const GuidedStep = lazy(async () => (await import("./GuidedStep")).GuidedStep);
export const HighStakes = lazy(async () => (await import("./HighStakes")).HighStakes);
export const Result = lazy(async () => (await import("./Result")).Result);

export const Cover = lazy(async () => (await import("./SharedDevice")).Cover);
export const SeatAnswers = lazy(async () => (await import("./SharedDevice")).SeatAnswers);
export const SharedAnswers = lazy(async () => (await import("./SharedDevice")).SharedAnswers);

export function preloadSharedDevice(): void {
  for (const part of [Cover, SeatAnswers, SharedAnswers]) part.preload();
}
