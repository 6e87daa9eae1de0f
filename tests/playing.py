"""Random legal play and generated rules, for tests in every layer."""

from hypothesis import strategies as st

from idoubtit import Accept, Believe, Call, Card, Pass, Play, Rules


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


def random_action(view, rng):
    """Any legal move, with true plays and accepted claims common enough for games to end."""
    if view.claim:
        answers = [Accept()] * 2 * view.rules.players + [Call()] + [Believe()] * view.rules.believe
        return rng.choice(answers)
    if view.face_up:
        card = rng.choice(view.hand)
        return Play([card], rng.choice([rank for rank in view.ranks if card.counts_as(rank)]))
    if view.may_pass and rng.random() < 0.5:
        return Pass()
    rank, held = rng.choice(view.ranks), len(view.hand)
    true = [card for card in view.hand if card.counts_as(rank)]
    pool = true if true and rng.random() < 0.5 else view.hand
    sizes = [n for n in range(1, min(len(pool), 7) + 1) if view.rules.claim_counts(n, held)]
    size = rng.choice(sizes)
    return Play(rng.sample(pool, size), rank, rng.choice(view.rules.claim_counts(size, held)))


def random_moves(game, rng, most=400):
    """Play at random, yielding after each move."""
    for _ in range(most):
        if game.over:
            return
        seat = rng.choice(game.waiting)
        action = random_action(game.view(seat), rng)
        game.apply(seat, action)
        yield seat, action


def any_rules():
    """All rules together, with Lives one time in eight."""
    return st.integers(0, 7).flatmap(
        lambda n: rules_with_lives() if n == 7 else rules_of_one_deal()
    )


def rules_with_lives():
    return st.builds(Rules, players=st.integers(2, 10), lives=st.integers(1, 5))


@st.composite
def rules_of_one_deal(draw):
    sequences = ["up", "down", "up-or-down", "same-up-or-down", "any", *["same"] * 3]
    sequence = draw(st.sampled_from(sequences))
    rounds = sequence == "same"
    believe = rounds and draw(st.sampled_from([False, False, True]))
    passing = not believe and draw(st.booleans())
    pack_size, jokers = draw(st.sampled_from([52, 40, 36, 32])), draw(st.sampled_from([0, 0, 1, 2]))
    players, packs = draw(st.integers(2, 10)), draw(st.integers(1, 4))
    cards = (pack_size + jokers) * packs
    hand_size = draw(st.none() | st.none() | st.integers(3, cards // players))
    leaders = ["right", "taker", "after-taker"] if rounds and not believe else ["right"]
    return Rules(
        players=players,
        packs=packs,
        pack_size=pack_size,
        max_cards=draw(st.sampled_from([4, 1, 2, 8, None])),
        sequence=sequence,
        passing=passing,
        sneaky=draw(st.booleans()),
        believe=believe,
        finish=draw(st.sampled_from(["first", "places"])),
        jokers=jokers,
        set_aside=0 if hand_size else draw(st.just(0) | st.integers(1, cards // 2)),
        opening=draw(st.sampled_from(["ace", "any", "ace-of-spades"])),
        discard_sets=not jokers and draw(st.booleans()),
        callers=draw(st.sampled_from(["anyone", "next"])),
        claims="suit" if rounds and draw(st.booleans()) else "rank",
        leader=draw(st.sampled_from(leaders)),
        open_lead=rounds and draw(st.booleans()),
        passers_out=rounds and passing and draw(st.booleans()),
        hand_size=hand_size,
    )
