"""Which cards are true as which claims, as a table for clients that hold no rules."""

from functools import lru_cache

from idoubtit.engine.rules import Rules


@lru_cache(maxsize=64)
def true_as(rules: Rules) -> dict[str, list[str]]:
    """For each rank or suit that can be claimed, the letters that make a card's code true as it."""
    one_of_each = {rules.claim_of(card): card for card in rules.cards}
    return {
        claimed.code: [kind.code for kind, card in one_of_each.items() if card.counts_as(claimed)]
        for claimed in rules.claimable
    }
