"""The families of habits that the scripted opponents of training are drawn from."""

from numpy.random import Generator

from idoubtit.lab.training.scripted import EVERYTHING, HAND, NOTHING, OWN_PILE, ScriptSettings

_ANY_PILE = 52


def sound_habits(rng: Generator) -> ScriptSettings:
    """A good player of one kind or another."""
    return ScriptSettings(
        remembers=rng.choice([HAND, OWN_PILE, EVERYTHING], p=[0.1, 0.1, 0.8]),
        calls_proof=1.0,
        calls_doubt=rng.choice([0, 0, 0.1, 0.4]),
        bearable_pile=rng.choice([2, 3, 4, 8]),
        calls_anything=rng.choice([0, 0, 0, 0.02]),
        calls_last=1.0,
        pads=rng.choice([0, 0.5, 1, 1]),
        pads_under=rng.choice([4, 8, 16, _ANY_PILE]),
        pads_at_risk=rng.choice([0.2, 0.4, 0.4, 0.6]),
        false_cards=1,
        opens_with=rng.choice([1, 2]),
        plans_from=rng.choice([4, 7, 10, 10, 13]),
    )


def wild_habits(rng: Generator) -> ScriptSettings:
    """Any mixture of habits, most of them bad."""
    return ScriptSettings(
        remembers=rng.choice([NOTHING, HAND, OWN_PILE, EVERYTHING]),
        calls_proof=rng.choice([0.6, 1, 1]),
        calls_doubt=rng.choice([0, 0, 0.5, 1]),
        bearable_pile=rng.choice([4, 10, _ANY_PILE]),
        calls_anything=rng.choice([0, 0, 0, 0, 0.05, 0.1, 0.25, 0.5, 1]),
        calls_last=rng.choice([0.7, 1, 1, 1]),
        calls_leader=1.0,
        calls_leader_under=rng.choice([0, 0, 0, 0, 3, 6]),
        pads=rng.choice([0, 0, 0.5, 1]),
        pads_under=rng.choice([4, _ANY_PILE, _ANY_PILE]),
        pads_at_risk=1.0,
        false_cards=rng.choice([1, 1, 1, 2, 3, 4]),
        careless=rng.random() < 0.3,
        plans_from=rng.choice([0, 0, 4, 10]),
    )


def ordinary_habits(rng: Generator) -> ScriptSettings:
    """Mostly honest, with a few reasons to call, and perhaps changed by a setback."""

    def sometimes(share: float, most: float) -> float:
        return rng.uniform(0, most) if rng.random() < share else 0.0

    return ScriptSettings(
        remembers=EVERYTHING,
        forgets=1 - sometimes(0.4, 0.9),
        calls_proof=min(1.0, rng.uniform(0.4, 1.3)),
        calls_doubt=sometimes(0.35, 0.6),
        bearable_pile=rng.choice([6, _ANY_PILE]),
        calls_anything=sometimes(0.7, rng.choice([0.05, 0.1, 0.25])),
        calls_big=sometimes(0.3, 0.7),
        calls_held=sometimes(0.2, 0.5),
        calls_last=min(1.0, rng.uniform(0.7, 1.8)),
        calls_leader=sometimes(0.4, 0.5),
        calls_leader_under=rng.choice([3, 5, 6]),
        grudge=sometimes(0.3, 0.25),
        shy_of=rng.choice([0, 0, 0, 4, 8, 12]),
        once_caught=rng.choice([1, 1, 1, 1, 0.1, 0.4, 2]),
        once_wrong=rng.choice([1, 1, 1, 1, 0.1, 0.4, 2]),
        pads=sometimes(0.6, 0.5),
        pads_under=_ANY_PILE,
        pads_at_risk=1.0,
        false_cards=1,
        bluffs_two=sometimes(0.4, 0.4),
        careless=rng.random() < 0.45,
        plans_from=rng.choice([0, 0, 0, 3, 4, 5, 6]),
    )


def rigid_habits(rng: Generator) -> ScriptSettings:
    """A fixed rule or two for calling, and no lie that it can avoid until its finish."""
    checks_hand = rng.random() < 0.5
    extra = rng.choice(["none", "big", "leader", "small"], p=[0.72, 0.12, 0.1, 0.06])
    return ScriptSettings(
        remembers=HAND if checks_hand else NOTHING,
        calls_proof=1.0,
        calls_big=float(extra == "big"),
        calls_last=float(checks_hand or rng.random() < 0.7),
        calls_leader=float(extra == "leader"),
        calls_leader_under=rng.choice([3, 4, 5]),
        calls_pile_under=4 * (extra == "small"),
        false_cards=1,
        opens_with=rng.choice([1, 1, 1, 1, 2, 4]),
        careless=rng.random() < 0.2,
        plans_from=rng.choice([0, 0, 4, 4, 4, 7]),
    )
