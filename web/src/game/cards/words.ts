// Cards and claims as players say them. A card's code is its rank, then its suit: "7H", "TD".

import { t } from "../../text";
export const JOKER = "XX";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

export const cardName = (card: string) => t("card", { card });
export const claimWords = (count: number, rank: string) => t("claim", { rank, count });
export const cardCount = (count: number) => t("cards", { count });
