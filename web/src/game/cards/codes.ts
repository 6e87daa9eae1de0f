// A card's code is its rank, then its suit: "7H", "TD".

export const JOKER = "XX";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);
