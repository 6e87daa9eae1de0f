// A card's code is its rank, then its suit: "7H", "TD".

export const JOKER = "XX";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

/** Whether the code of what is claimed is a suit's, and not a rank's. */
export const isSuit = (claim: string) => "CDHS".includes(claim);
