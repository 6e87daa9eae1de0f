### German. This is model-written, and has not been checked by native speakers.
### `en.ftl` explains each message.
###
### The game: Mogeln (Lügen is a preset). The call: „Gelogen!“; to call: anzweifeln; a call: Zweifel.
### Pile: Stapel. Claim: Ansage, ansagen. Bluff: Bluff. Play, turn: Zug. Rank: Wert. Suit: Farbe.
### Pack: Deck. To deal: geben; a deal in Lives: Runde; the daily deal: Tagesspiel. Life: Leben.
### Hint: Tipp. Review: Rückblick. Host: Spielleitung. The reader is "du".
### `cards-of-rank`, `holding` and NUM are accusative; CLAIM is too, with case: "acc".

language = de
language-name = Deutsch
direction = ltr

## Phrases

you = du
sentences = { JOIN($parts, " ") }

RANK = { $rank ->
    [ace] Ass
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] { $case ->
        [acc] Buben
       *[nom] Bube
    }
    [queen] Dame
    [king] König
    [sota] Sota
    [caballo] Caballo
    [rey] Rey
    [clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
    [spades] Pik
    [coins] Münze
    [cups] Kelch
    [swords] Schwert
    [batons] Stab
   *[joker] Joker
}
RANKS = { $rank ->
    [ace] Asse
    [two] Zweien
    [three] Dreien
    [four] Vieren
    [five] Fünfen
    [six] Sechsen
    [seven] Siebenen
    [eight] Achten
    [nine] Neunen
    [ten] Zehnen
    [jack] Buben
    [queen] Damen
    [king] Könige
    [sota] Sotas
    [caballo] Caballos
    [rey] Reyes
    [clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
    [spades] Pik
    [coins] Münzen
    [cups] Kelche
    [batons] Stäbe
    [joker] Joker
   *[other] Schwerter
}
SPELLED = { RANKS }
MANY = { $rank ->
    [clubs] Kreuzkarten
    [diamonds] Karokarten
    [hearts] Herzkarten
    [spades] Pikkarten
   *[other] { SPELLED }
}
EIN = { $rank ->
    [ace] ein
    [clubs] ein
    [diamonds] ein
    [hearts] ein
    [spades] ein
    [swords] ein
    [jack] { EINEN }
    [king] { EINEN }
    [caballo] { EINEN }
    [rey] { EINEN }
    [cups] { EINEN }
    [batons] { EINEN }
    [joker] { EINEN }
   *[other] eine
}
EINEN = { $case ->
    [acc] einen
   *[nom] ein
}
SIGN = { $pack ->
    [spanish] { $rank ->
        [ace] 1
        [sota] 10
        [caballo] 11
        [rey] 12
       *[other] { RANK }
    }
    [spanish-lettered] { $rank ->
        [ace] 1
        [sota] S
        [caballo] C
        [rey] R
       *[other] { RANK }
    }
   *[standard] { $rank ->
        [ace] A
        [jack] B
        [queen] D
        [king] K
       *[other] { RANK }
    }
}
CARD = { $suit ->
    [clubs] Kreuz-{ RANK }
    [diamonds] Karo-{ RANK }
    [hearts] Herz-{ RANK }
    [spades] Pik-{ RANK }
    [coins] Münz-{ RANK }
    [cups] Kelch-{ RANK }
    [swords] Schwert-{ RANK }
    [batons] Stab-{ RANK }
   *[joker] Joker
}
WORD = { $count ->
    [0] keine
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
   *[other] { $count }
}
CLAIM = { $count ->
    [0] keine { MANY }
    [1] { ONEOF }
   *[other] { WORD } { RANKS }
}
CARDS = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
WORDCARDS = { $count ->
    [one] eine Karte
   *[other] { WORD } Karten
}
ORDINAL = { $count }.

rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { SPELLED($rank) }
rank-sign = { SIGN($rank) }
claim-label = { SPELLED($rank) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
cards-of-rank = { CLAIM($rank, $count, case: "acc") }
ONEOF = { EIN } { RANK }

## The game as it happens: the line under the pile, the history, and what a screen reader says.
## These have no full stop. Where one is followed by another, it is passed through `full-stop`.

full-stop = { $sentence }.

line-claim = { WHO($player) ->
    [you] Du sagst { CLAIM($rank, $count, case: "acc") } an
   *[other] { $player } sagt { CLAIM($rank, $count, case: "acc") } an
}
line-last-claim = { WHO($player) ->
    [you] { $count ->
        [one] Du sagst { CLAIM($rank, $count, case: "acc") } an: letzte Karte!
       *[other] Du sagst { CLAIM($rank, $count, case: "acc") } an: letzte Karten!
    }
   *[other] { $count ->
        [one] { $player } sagt { CLAIM($rank, $count, case: "acc") } an: letzte Karte!
       *[other] { $player } sagt { CLAIM($rank, $count, case: "acc") } an: letzte Karten!
    }
}
line-pass = { WHO($player) ->
    [you] Du passt
   *[other] { $player } passt
}
line-sneak = { WHO($player) ->
    [you] Du mogelst { CARDS($count) } dazu
   *[other] { $player } mogelt { CARDS($count) } dazu
}
line-call = { WHO($player) ->
    [you] Du zweifelst { CLAIM($rank, $count, case: "acc") } von { $claimant } an
   *[other] { WHO($claimant) ->
        [you] { $player } zweifelt { CLAIM($rank, $count, case: "acc") } von dir an
       *[other] { $player } zweifelt { CLAIM($rank, $count, case: "acc") } von { $claimant } an
    }
}
line-believe = { WHO($player) ->
    [you] Du glaubst { $claimant }: { CLAIM($rank, $count) }
   *[other] { WHO($claimant) ->
        [you] { $player } glaubt dir: { CLAIM($rank, $count) }
       *[other] { $player } glaubt { $claimant }: { CLAIM($rank, $count) }
    }
}
line-bluff = Ein Bluff: { JOIN($cards, ", ") }
line-true = Alles wahr: { JOIN($cards, ", ") }
line-extra-cards = { CARDS($count) } mehr als angesagt
line-take = { WHO($player) ->
    [you] Du nimmst { CARDS($count) }
   *[other] { $player } nimmt { CARDS($count) }
}
line-lose-life = { $left ->
    [0] { WHO($player) ->
        [you] Du verlierst dein letztes Leben
       *[other] { $player } verliert das letzte Leben
    }
   *[other] { WHO($player) ->
        [you] Du verlierst ein Leben
       *[other] { $player } verliert ein Leben
    }
}
line-leads-deal = { WHO($player) ->
    [you] Du beginnst
   *[other] { $player } beginnt
}
line-must-call = { WHO($player) ->
    [you] Nur du hast noch Karten und musst anzweifeln
   *[other] Nur { $player } hat noch Karten und muss anzweifeln
}
line-call-unasked = { WHO($player) ->
    [you] Du musst { CLAIM($rank, $count, case: "acc") } von { $claimant } anzweifeln
   *[other] { WHO($claimant) ->
        [you] { $player } muss { CLAIM($rank, $count, case: "acc") } von dir anzweifeln
       *[other] { $player } muss { CLAIM($rank, $count, case: "acc") } von { $claimant } anzweifeln
    }
}
line-new-deal = Runde { $number }: { SPELLED($rank) }
line-lead = { WHO($player) ->
    [you] Du spielst { CARD($card) } aus
   *[other] { $player } spielt { CARD($card) } aus
}
line-lead-joker = { WHO($player) ->
    [you] Du spielst einen Joker für { SPELLED($rank) } aus
   *[other] { $player } spielt einen Joker für { SPELLED($rank) } aus
}
line-pile-leaves = Der Stapel mit { CARDS($count) } ist aus dem Spiel
line-forfeit = Strafe ({ $name }): { $forfeit }
line-all-passed = Alle haben gepasst
line-discard = { WHO($player) ->
    [you] Du wirfst die { $ranks } ab
   *[other] { $player } wirft die { $ranks } ab
}
line-many-sets = { $count } volle Sätze sind aus dem Spiel
line-win = { WHO($player) ->
    [you] Du gewinnst
   *[other] { $player } gewinnt
}
line-out = { WHO($player) ->
    [you] Du holst Platz { $place }
   *[other] { $player } holt Platz { $place }
}
line-rest-play-on = Die anderen spielen weiter
line-dealing = Es wird gegeben …
line-over = Spiel vorbei
line-call-or-play = Anzweifeln oder legen?
line-answer = Deine Antwort?

turn-ranks = { WHO($player) ->
    [you] Du bist dran: { OR($ranks) }
   *[other] { $player } ist dran: { OR($ranks) }
}
turn-any-rank = { WHO($player) ->
    [you] Du bist dran: freie Wahl
   *[other] { $player } ist dran: freie Wahl
}
turn-any-suit = { WHO($player) ->
    [you] Du bist dran: freie Wahl
   *[other] { $player } ist dran: freie Wahl
}
turn-face-up = { WHO($player) ->
    [you] Du beginnst: eine Karte, offen
   *[other] { $player } beginnt: eine Karte, offen
}
must-play-leader = Wer beginnt, darf nicht passen
must-play-opening = Passen geht jetzt nicht
must-play-all-passed = { WHO($player) ->
    [you] Alle haben gepasst: Du musst legen
   *[other] Alle haben gepasst: Legen ist Pflicht
}

spoken-hand = { WHO($player) ->
    [you] Du hast { CARDS($count) }
   *[other] { $player } hat { CARDS($count) }
}
spoken-lives = { WHO($player) ->
    [you] { $count ->
        [one] Du hast ein Leben
       *[other] Du hast { $count } Leben
    }
   *[other] { $count ->
        [one] { $player } hat ein Leben
       *[other] { $player } hat { $count } Leben
    }
}
spoken-pile = { CARDS($count) } im Stapel
spoken-pile-briefly = Stapel: { $count }
spoken-set-aside = { CARDS($count) } beiseite
spoken-passed = In dieser Runde gepasst: { $players }
spoken-holding = { $count ->
    [0] { $jokers ->
        [0] Du hast { CLAIM($rank, $count, case: "acc") }
       *[other] Du hast { CLAIM($joker, $jokers, case: "acc") }
    }
   *[other] { $jokers ->
        [0] Du hast { CLAIM($rank, $count, case: "acc") }
       *[other] Du hast { CLAIM($rank, $count, case: "acc") } und { CLAIM($joker, $jokers, case: "acc") }
    }
}
spoken-cards-left = Hat noch { CARDS($count) }

## The result of a game

result-won-here = { WHO($player) ->
    [you] Du gewinnst!
   *[other] { $player } gewinnt!
}
result-loser = { WHO($player) ->
    [you] Du bleibst auf den Karten sitzen und verlierst.
   *[other] { $player } bleibt auf den Karten sitzen und verliert.
}
result-cards-left = noch { CARDS($count) }

lies-none = { $missed ->
    [0] Du hast nie gelogen und bist nie reingefallen.
   *[other] Du hast nie gelogen und bist { TIMES($missed) } reingefallen.
}
lies-all-caught = { $lies ->
    [1] Deine einzige Lüge flog auf.
    [2] Deine beiden Lügen flogen auf.
   *[other] Deine { $lies } Lügen flogen alle auf.
} Reingefallen bist du { TIMES($missed) }.
lies-all-through = { $lies ->
    [1] Deine einzige Lüge kam durch.
    [2] Deine beiden Lügen kamen durch.
   *[other] Deine { $lies } Lügen kamen alle durch.
} Reingefallen bist du { TIMES($missed) }.
lies-some-through = { $through ->
    [one] Von deinen { $lies } Lügen kam eine durch. Reingefallen bist du { TIMES($missed) }.
   *[other] Von deinen { $lies } Lügen kamen { $through } durch. Reingefallen bist du { TIMES($missed) }.
}
lies-nobody = Niemand hat auch nur einmal gelogen.
lies-wrong-calls = { $count ->
    [1] Ein falscher Alarm hat dich ein Leben gekostet.
   *[other] Falscher Alarm hat dich { $count } Leben gekostet.
}
lies-table = { $lies ->
    [one] { $through ->
        [one] { $through ->
            [0] { $lies } von { $plays } Zügen war gelogen, und keiner kam durch.
           *[other] { $lies } von { $plays } Zügen war gelogen, und einer kam durch.
        }
       *[other] { $through ->
            [0] { $lies } von { $plays } Zügen war gelogen, und keiner kam durch.
           *[other] { $lies } von { $plays } Zügen war gelogen, und { $through } kamen durch.
        }
    }
   *[other] { $through ->
        [one] { $through ->
            [0] { $lies } von { $plays } Zügen waren gelogen, und keiner kam durch.
           *[other] { $lies } von { $plays } Zügen waren gelogen, und einer kam durch.
        }
       *[other] { $through ->
            [0] { $lies } von { $plays } Zügen waren gelogen, und keiner kam durch.
           *[other] { $lies } von { $plays } Zügen waren gelogen, und { $through } kamen durch.
        }
    }
}

result-standings = Rangliste
result-player = Name
result-finish = Ergebnis
result-wins = Siege
result-waiting = { WHO($player) ->
    [you] Warten, bis du neu gibst.
   *[other] Warten, bis { $player } neu gibt.
}
result-real-game = Jetzt richtig spielen
result-again = Noch mal
result-try-again = Noch mal
result-review = Rückblick
result-change-setup = Spiel ändern
result-later-try = Nur der erste Versuch des Tages zählt. Im nächsten Spiel gibt es neue Karten.
result-replayed = Wiederholungen zählen nicht. Im nächsten Spiel gibt es neue Karten.
result-wins-in-a-row = { $count } Siege in Folge.
result-losses-in-a-row = { $count } Niederlagen in Folge.
result-try-level = Probier { $level }

## The table

table-number = { $count }
table-pile = Stapel { $number }
table-you-hold = { $jokers ->
    [yes] { $count ->
        [0] Du hast keine von { $total }
       *[other] Du hast { $count } von { $total }, mit Jokern
    }
   *[no] { $count ->
        [0] Du hast keine von { $total }
       *[other] Du hast { $count } von { $total }
    }
}
table-you-had = Du hattest { $count } von { $total }
table-aside = { $count } beiseite
table-led = Offen ausgespielt: { CARD($card) }
table-set = Alle { RANKS($rank) }
table-rank-to-claim = { $suits ->
    [yes] Farbe der Ansage
   *[no] Wert der Ansage
}
table-ranks-due = { $suits ->
    [yes] Gefragte Farbe: { JOIN($ranks, ", ") }
   *[no] Gefragter Wert: { JOIN($ranks, ", ") }
}
table-no-rank-due = { $suits ->
    [yes] Gefragte Farbe: keine
   *[no] Gefragter Wert: keiner
}
table-ranks-gone = Aus dem Spiel: { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, falsch
table-bluff = Bluff!
table-true = Stimmt!
table-more-cards = +{ $count } mehr
stakes-last-play = Letzter Zug
stakes-last-life = Es geht ums letzte Leben
deal-rank = { RANKS($rank) }
deal-jokers = und Joker sind echt
deal-lives-left = { $count ->
    [0] Raus!
    [one] Letztes Leben!
   *[other] Noch { $count } Leben
}
stakes-big-pile = Es geht um { CARDS($count) }
table-move-on = Weiter
flourish-bluff-stood = { $count ->
    [1] Durchgekommen
    [2] Wieder geklappt
    [3] Eiskalt
    [5] Ein Naturtalent
   *[other] { $count } Bluffs geglückt
}

seat-lives-left = { $count ->
    [0] Kein Leben mehr
    [one] Noch ein Leben
   *[other] Noch { $count } Leben
}
seat-safe = Sicher
seat-out = Raus
seat-in-hand = { CARDS($count) }
seat-went-out = Platz { $place }
seat-plays-as = Stufe { $level }
seat-computer-playing = Computer spielt
seat-away = Weg
seat-away-seconds = Weg · { $seconds } s
seat-has-hints = Mit Tipps
speech-pass = Passe
speech-passed = Gepasst
speech-last = Letzte: { CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = Deine Hand
hand-owner = { $name }:
hand-rank-now = Jetzt: { SPELLED($rank) }
hand-rank-next = Als Nächstes: { SPELLED($rank) }
hand-true = Alles wahr
hand-bluff = Ein Bluff
hand-pick-all = Alle
hand-pick-all-of = Alle { MANY($rank) } wählen
hand-pick-one = Eine
hand-pick-one-of = { CAP(ONEOF($rank, case: "acc")) } wählen
hand-hide = Zudecken
hand-hide-cards = Karten zudecken
hand-tap-tile = Tippe einmal pro Karte
hand-sort = Ordnen
hand-sort-by-turn = Nach meinen nächsten Zügen ordnen
hand-sorted-by-turn = Nach deinen nächsten Zügen geordnet. Lücken sind fehlende Werte.
hand-sorted-by-rank = Nach Wert geordnet
hand-gap = Ein Zug, für den dir { MANY($rank) } fehlen
hand-never = Nie
hand-too-many = Du darfst höchstens { CARDS($count) } legen
held-card = { JOIN($parts, ", ") }
held-top = oberste deiner { MANY($rank) }, noch { $count }
held-due = gefragt
held-new = neu
held-suggested = empfohlen
held-matching = passt zur Ansage
held-turn = { $turn ->
    [1] für deinen nächsten Zug
   *[other] für deinen { $turn }. Zug ab jetzt
}
held-never = bei dir nie gefragt

## The buttons under the hand

move-pick = Karten wählen
move-pick-one = Karte wählen
move-face-up = offen
move-safe = Diese Runde sicher
move-wait-for-call = Zweifelt jemand?
move-not-your-turn = Nicht dran
move-picked = { $count } gewählt
move-play = { $count ->
    [1] Leg { $count } als { RANK($rank) }
   *[other] Leg { $count } als { RANKS($rank) }
}
move-sneak = Leg { $count } als { CLAIM($rank, $claimed, case: "acc") }
move-pass = Passen
move-believe = Glaub ich
move-play-on = Weiter
move-claim = Ansage
move-claim-number = Angesagte Anzahl
move-claim-fewer = Weniger ansagen
move-claim-more = Mehr ansagen
play-on-note-no-call = falls kein Zweifel
play-on-note-add = dazulegen
play-on-note-pick = oder Karten wählen
play-on-note-out = Zug geht durch
play-on-note-lose = du verlierst
play-on-spoken-add = Deine Antwort: anzweifeln, glauben oder weiterspielen und Karten dazulegen
play-on-spoken-out = Deine Antwort: anzweifeln, glauben oder weiterspielen, dann ist die Person fertig
play-on-spoken-lose = Deine Antwort: anzweifeln, glauben oder weiterspielen und verlieren

watching = Du schaust zu
watching-went-out = Du hast Platz { $place }
watching-no-lives = Du hast kein Leben mehr
watching-seconds = Noch { $seconds } s
watching-skip = Zum Ende

## One device, passed between people

cover-pass-to = { WHO($player) ->
    [you] Weiter an dich
   *[other] Weiter an { $player }
}
cover-show = Karten ansehen
cover-look-away = Alle anderen: wegschauen!
shared-look = Sehen
shared-look-of = Meine Karten ansehen ({ $player })
shared-call-of = { $word } ({ $player })
shared-answers = { $player } antwortet

## Hints, and the guided game

hint = Tipp
hint-none = Dafür gibt es keinen Tipp
hint-got-it = Alles klar
hints = Tipps
hints-about = Für Kinder und Neulinge. Ein Tipp nutzt nur, was die Person selbst sieht, und alle erfahren, wer Tipps bekommt.
hints-for = { WHO($player) ->
    [you] Tipps für dich
   *[other] Tipps für { $player }
}
coach = Coach
coach-step = Schritt { $number }/{ $count }
coach-skip = Ende
coach-next = Weiter
coach-wrong-cards = Diesmal nicht: Wähle nur die genannten Karten.
coach-wrong-button = Diesmal nicht: Drück den genannten Knopf.

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = Du bist dran! · { $title }
play-menu = Menü
play-mute = Ton aus
play-pause = Pause
play-paused = Pause
play-paused-text = Die Karten warten auf dich.
play-resume = Weiter
play-plan = So wirst du fertig
play-rules = Regeln
play-history = Verlauf
play-history-order = Das Neueste zuerst.
play-history-empty = Noch wurde nichts gelegt.
play-window = Zum Anzweifeln bleiben { $seconds } Sekunden. Die Zeiten legt die Spielleitung fest.
play-window-untimed = Anzweifeln geht ohne Zeitlimit. Die Zeiten legt die Spielleitung fest.
play-missing = Dieses Spiel ist nicht hier
play-missing-text = Es wurde abgebrochen oder gehört zu einem anderen Browser. Für mehrere Geräte wähle „Online“ und erstelle einen Raum.

leave-button = Verlassen
leave-game = Spiel verlassen
leave-game-title = Spiel verlassen?
leave-game-text = Es wird abgebrochen, und du kannst ein neues beginnen.
leave-first-try-text = Das ist dein einziger gewerteter Versuch beim Tagesspiel. Er gilt dann als „nicht beendet“, und ein neuer zählt nicht. Willst du später weiterspielen, schließ einfach die Seite.
leave-public-text = Ein Computer übernimmt deine Karten.
leave-room = Raum verlassen
leave-room-title = Raum verlassen?
leave-room-text = Die anderen können ohne dich weiterspielen. Solange der Raum offen ist, kommst du über den Link zurück.

banner-reconnecting = Verbindung weg. Neuer Versuch …
banner-computer-playing = Ein Computer spielt für dich.
banner-back = Bin zurück
banner-lives = Nur die nächste Person darf anzweifeln. Wer falsch liegt, verliert ein Leben.
banner-steps-in = { WHO($player) ->
    [you] In { $time } springt ein Computer für dich ein
   *[other] In { $time } springt ein Computer für { $player } ein
}
banner-steps-in-for-anyone = In { $time } antwortet ein Computer für alle, die noch fehlen
banner-seconds = { $seconds } s

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = noch { CARDS($count) }
standing-lives = { $count ->
    [0] kein Leben mehr
    [one] noch ein Leben
   *[other] noch { $count } Leben
}
standing-people = { $count ->
    [1] nur du
   *[other] { $count } Personen
}

## Presets: named ways to play

preset-classic = Klassisch
preset-classic-summary = Asse, dann Zweien, dann Dreien; bis zu vier Karten pro Zug.
preset-pagat = Ohne Limit
preset-pagat-summary = Klassisch, aber mit so vielen Karten, wie du dich traust.
preset-down = Abwärts
preset-down-summary = Asse, dann { RANKS(rank: "king") }, dann { RANKS(rank: "queen") }.
preset-up-or-down = Auf oder ab
preset-up-or-down-summary = Sag den Wert über oder unter dem letzten an.
preset-same-up-or-down = Gleich, auf, ab
preset-same-up-or-down-summary = Sag den letzten Wert an oder einen daneben.
preset-passing = Mit Passen
preset-passing-summary = Klassisch, aber du darfst passen, statt zu lügen.
preset-sneaky = Schmuggeln
preset-sneaky-summary = Leg heimlich bis zu zwei Karten mehr, als du ansagst.
preset-fujian = Fujian
preset-fujian-summary = Zwei Decks, jeder Wert, beliebig viele Karten.
preset-bluff = Bluff
preset-bluff-summary = Wer beginnt, nennt einen Wert; alle sagen ihn an oder passen.
preset-one-card-bluff = Einzel-Bluff
preset-one-card-bluff-summary = Bluff mit einer Karte pro Zug. In manchen Büchern: I Doubt It.
preset-veryu = Werju ne werju
preset-veryu-summary = 36 Karten. Wer nach dir kommt, glaubt, zweifelt oder legt dazu.
preset-russian = Werju ne werju mit Sätzen
preset-russian-summary = Eine Karte kommt beiseite, und vier gleiche gehen aus dem Spiel.
preset-jokers = Joker
preset-jokers-summary = Klassisch, mit zwei Jokern, die für jeden Wert gelten.
preset-lives = Leben
preset-lives-summary = Fünf Karten, ein Wert, und jeder Zweifel kostet jemanden ein Leben.
preset-menteur = Menteur
preset-menteur-summary = Eine Karte liegt offen; alle bedienen die Farbe oder tun so.
preset-luegen = Lügen
preset-luegen-summary = 32 Karten. Sag eine der gefragten Farbe an und mogle mehr dazu, wenn du dich traust.
preset-desconfio = Desconfío
preset-desconfio-summary = 40 Karten. Sag eine der gefragten Farbe an; nur wer nach dir kommt, darf zweifeln.
preset-mentiroso = Mentiroso
preset-mentiroso-summary = 40 Karten. Sag bis zu drei vom gefragten Wert an; nur wer nach dir kommt, darf zweifeln.
preset-indian-bluff = Indischer Bluff
preset-indian-bluff-summary = Sag den gefragten Wert an, oder passe und setz die Runde aus.

## The form for house rules

field-off = Aus
field-on = An
field-players = Zahl der Plätze
field-packs = Decks
field-packs-advice = Ein Deck ist knapp für { $players } Leute.
field-packs-button = Zwei Decks nehmen
field-pack-size = Karten pro Deck
field-max-cards = Kartenlimit pro Zug
field-max-cards-hint = Üblich sind vier pro Deck.
field-no-limit = Kein Limit
field-sequence = Reihenfolge
field-sequence-suits = Folge der Ansagen
field-up = Aufwärts
field-up-hint = Jeden Zug ein Wert höher, dann von vorn.
field-down = Abwärts
field-down-hint = Jeden Zug ein Wert tiefer, dann von vorn.
field-up-or-down = Auf oder ab
field-up-or-down-hint = Ein Wert über oder unter der letzten Ansage.
field-same-up-or-down = Gleich, auf, ab
field-same-up-or-down-hint = Der letzte Wert oder einer daneben.
field-any = Freie Wahl
field-any-hint = Was du willst, in jedem Zug.
field-same = Ein Wert pro Runde
field-same-suit = Eine Farbe pro Runde
field-same-hint = Wer beginnt, bestimmt; alle folgen.
field-passing = Passen
field-passing-hint = Lieber aussetzen als lügen.
field-sneaky = Schmuggeln
field-sneaky-hint = Leg bis zu zwei Karten mehr, als du ansagst.
field-believe = Glauben
field-believe-hint = Nur die nächste Person antwortet und darf „Glaub ich“ sagen.
field-finish = Plätze ausspielen
field-finish-hint = Es geht weiter, bis nur noch eine Person Karten hat.
field-jokers = Joker pro Deck
field-set-aside = Karten beiseite
field-set-aside-hint = Niemand bekommt sie. So bleibt unklar, wer was hat.
field-set-aside-advice = Zu zweit lässt sich die andere Hand ausrechnen.
field-set-aside-button = 12 beiseitelegen
field-opening = Wer beginnt
field-anyone = Per Los
field-anyone-hint = Der Zufall bestimmt, wer beginnt.
field-anyone-aces = Per Los, mit Assen
field-anyone-any-rank = Per Los, Wert frei
field-anyone-any-rank-hint = Wer beginnt, nennt ihn.
field-ace-of-spades = { CARD(rank: "ace", suit: "spades") }
field-ace-of-spades-hint = Wer es bekommt; sonst entscheidet das Los.
field-callers = Nur der nächste Platz zweifelt
field-callers-hint = Die anderen müssen jeden Zug durchlassen.
field-discard-sets = Volle Sätze abwerfen
field-discard-sets-hint = Hast du alle Karten eines Werts, gehen sie aus dem Spiel.
field-claims = Angesagt werden
field-claims-rank = Werte
field-claims-suit = Farben
field-leader = Danach beginnt
field-leader-right = Wer recht hat
field-leader-right-hint = Wer beim Aufdecken richtig lag.
field-leader-taker = Wer aufnimmt
field-leader-taker-hint = Wer den Stapel nehmen musste.
field-leader-after-taker = Ein Platz weiter
field-leader-after-taker-hint = Die Person nach der, die den Stapel nahm.
field-open-lead = Offen ausspielen
field-open-lead-hint = Wer beginnt, zeigt eine Karte. Sie lässt sich nicht anzweifeln.
field-passers-out = Wer passt, setzt aus
field-passers-out-hint = Bis zum Ende der Runde. Anzweifeln darfst du trotzdem.
field-hand-size = Karten pro Hand
field-hand-size-hint = Der Rest kommt verdeckt beiseite.
field-hand-size-all = Alle verteilen
field-lives = Leben pro Person

## The form for table options

field-window = Zeit zum Zweifeln
field-window-hint = So lange können alle einen Zug anzweifeln.
field-untimed = Ohne Uhr
field-pace = Tempo
field-pace-relaxed = Ruhig
field-pace-normal = Normal
field-pace-brisk = Flott
field-call-word = Der Ruf
field-own-call = Eigener Ruf
field-own-call-hint = Optional. Was man bei euch ruft.
field-own-call-example = Schwindel!
field-forfeit = Strafe
field-forfeit-hint = Optional. Für alle, die den Stapel nehmen oder ein Leben verlieren.
field-forfeit-example = Sing die nächste Ansage
field-idle = Zeit pro Zug
field-idle-hint = Danach springt ein Computer ein.
field-away = Zeit zur Rückkehr
field-away-hint = Ebenso, wenn die Verbindung abreißt.

## House rules in one line, such as "2 packs, going down"

brief-list = { CAP(JOIN($rules, ", ")) }
brief-packs = { $count } Decks
brief-pack-size = { CARDS($count) }
brief-max-cards = höchstens { $count } pro Zug
brief-no-limit = ohne Limit
brief-up = aufwärts
brief-down = abwärts
brief-up-or-down = auf oder ab
brief-same-up-or-down = gleich, auf oder ab
brief-any = Wert frei
brief-same = ein Wert pro Runde
brief-same-suit = in Runden
brief-passing = mit Passen
brief-sneaky = mit Schmuggeln
brief-believe = mit Glauben
brief-finish = um Plätze
brief-jokers = { $count ->
    [one] ein Joker
   *[other] { $count } Joker
}
brief-set-aside = { $count ->
    [one] eine Karte beiseite
   *[other] { $count } Karten beiseite
}
brief-any-rank-starts = Startwert frei
brief-ace-of-spades = { CARD(rank: "ace", suit: "spades") } beginnt
brief-callers = nächster Platz zweifelt
brief-discard-sets = Sätze abwerfen
brief-claims-suit = Farben
brief-leader-taker = wer aufnimmt, beginnt
brief-leader-after-taker = nach dem Aufnehmen einen Platz weiter
brief-open-lead = offen ausspielen
brief-passers-out = wer passt, setzt aus
brief-hand-size = je { $count } Karten
brief-lives = { $count ->
    [one] ein Leben
   *[other] { $count } Leben
}

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = Glauben beendet eine Runde und geht deshalb nur im Spiel mit Runden.
clash-rounds-claims = Farben haben keine Reihenfolge und lassen sich deshalb nur in Runden ansagen.
clash-rounds-leader = Wer danach beginnt, lässt sich nur im Spiel mit Runden wählen.
clash-rounds-open-lead = Offen ausspielen geht nur im Spiel mit Runden.
clash-rounds-passers-out = Wer passt, setzt bis zum Rundenende aus. Das geht nur im Spiel mit Runden.
clash-believe-leader = Beim Glauben ist schon geregelt, wer danach beginnt.
clash-passers-out = Aussetzen geht nur, wenn Passen erlaubt ist.
clash-hand-size-aside = Bei fester Handgröße liegt der Rest schon beiseite. Wähle eins von beidem.
clash-hand-size = Die Karten reichen nur für { WORD($seats) } Hände mit je { $most }.
clash-lives = „Leben“ hat ein eigenes Deck und eigene Züge. „{ $rule }“ lässt sich dort nicht ändern.
clash-believe-passing = Beim Glauben braucht jeder Zug eine Antwort, also darf niemand passen.
clash-sets-jokers = Joker gehören zu keinem Satz. Sätze abwerfen geht deshalb nur ohne sie.
clash-set-aside = Höchstens die Hälfte der Karten darf beiseite, hier also { $half }.
advice-few-ranks = { $asked ->
    [1] Bei { WORD($seats) } Plätzen kommen alle nur mit einem der { WORD($ranks) } Werte dran. Das Spiel dauert dann lange.
   *[other] Bei { WORD($seats) } Plätzen kommen alle nur mit { WORD($asked) } der { WORD($ranks) } Werte dran. Das Spiel dauert dann lange.
}
advice-master-as-expert-lives = Meister hat „Leben“ für zwei bis vier Plätze gelöst und spielt an diesem Tisch als Profi.
advice-master-as-expert = Meister kennt drei bis sechs Plätze, aufwärts oder abwärts, ein Limit ab vier Karten pro Zug und jeden Beginn, aber keine anderen Hausregeln. An diesem Tisch spielt Meister als Profi.

## The rules in force, in words

rules-deal = { $packs ->
    [one] Ein Deck mit
   *[other] { CAP(WORD($packs)) } Decks mit je
} { $size ->
    [40] 40 Karten (ohne 8, 9 und 10)
    [36] 36 Karten (6 bis Ass)
    [32] 32 Karten (7 bis Ass)
   *[other] { $size } Karten
} { $packs ->
    [one] wird
   *[other] werden
} { $aside ->
    [0] verteilt.
    [one] verteilt; eine Karte kommt verdeckt beiseite.
   *[other] verteilt; { WORD($aside) } Karten kommen verdeckt beiseite.
} Ziel ist, alle Karten loszuwerden.
rules-deal-hands = { $packs ->
    [one] Alle bekommen { WORDCARDS($hand) } aus einem Deck mit { $size } Karten. Der Rest kommt verdeckt beiseite. Ziel ist, alle Karten loszuwerden.
   *[other] Alle bekommen { WORDCARDS($hand) } aus { WORD($packs) } Decks mit je { $size } Karten. Der Rest kommt verdeckt beiseite. Ziel ist, alle Karten loszuwerden.
}
rules-jokers = { $count ->
    [one] { $suits ->
        [yes] Ein Joker wird untergemischt. Ein Joker gilt für jede Farbe, auch allein gelegt.
       *[no] Ein Joker wird untergemischt. Ein Joker gilt für jeden Wert, auch allein gelegt.
    }
   *[other] { $suits ->
        [yes] { CAP(WORD($count)) } Joker werden untergemischt. Ein Joker gilt für jede Farbe, auch allein gelegt.
       *[no] { CAP(WORD($count)) } Joker werden untergemischt. Ein Joker gilt für jeden Wert, auch allein gelegt.
    }
}
rules-ace-starts = { $packs ->
    [one] Wer das { CARD(rank: "ace", suit: "spades") } hat, beginnt, muss es aber nicht legen.
   *[other] Jemand mit einem { CARD(rank: "ace", suit: "spades") } beginnt, muss es aber nicht legen.
}
rules-ace-undealt = Hat niemand eins, entscheidet das Los.
rules-turn = { $most ->
    [1] { $suits ->
        [yes] Bist du dran, legst du eine Karte verdeckt auf den Stapel und sagst eine Farbe dafür an. Lügen ist erlaubt.
       *[no] Bist du dran, legst du eine Karte verdeckt auf den Stapel und sagst einen Wert dafür an. Lügen ist erlaubt.
    }
   *[other] { $suits ->
        [yes] Bist du dran, legst du eine bis { WORD($most) } Karten verdeckt auf den Stapel und sagst eine Farbe dafür an. Lügen ist erlaubt.
       *[no] Bist du dran, legst du eine bis { WORD($most) } Karten verdeckt auf den Stapel und sagst einen Wert dafür an. Lügen ist erlaubt.
    }
}
rules-turn-no-limit = { $suits ->
    [yes] Bist du dran, legst du beliebig viele Karten verdeckt auf den Stapel und sagst eine Farbe dafür an. Lügen ist erlaubt.
   *[no] Bist du dran, legst du beliebig viele Karten verdeckt auf den Stapel und sagst einen Wert dafür an. Lügen ist erlaubt.
}
rules-any-rank = Du darfst in jedem Zug einen beliebigen Wert ansagen.
rules-rounds = { $suits ->
    [yes] Gespielt wird in Runden. Wer beginnt, nennt eine Farbe, und alle sagen sie bis zum Ende der Runde an.
   *[no] Gespielt wird in Runden. Wer beginnt, nennt einen Wert, und alle sagen ihn bis zum Ende der Runde an.
}
rules-open-lead = { $suits ->
    [yes] Gespielt wird in Runden. Wer beginnt, legt eine Karte offen; sie lässt sich nicht anzweifeln. Bis zum Ende der Runde sagen alle die Farbe dieser Karte an.
   *[no] Gespielt wird in Runden. Wer beginnt, legt eine Karte offen; sie lässt sich nicht anzweifeln. Bis zum Ende der Runde sagen alle den Wert dieser Karte an.
}
rules-open-lead-joker = { $suits ->
    [yes] Wer einen Joker ausspielt, nennt eine beliebige Farbe.
   *[no] Wer einen Joker ausspielt, nennt einen beliebigen Wert.
}
rules-first-any = Wer beginnt, nennt einen beliebigen Wert.
rules-first-aces = Zuerst kommen Asse.
rules-then-up-or-down = Danach sagst du den Wert direkt über oder unter der letzten Ansage an. { RANKS(rank: "king") } und Asse liegen nebeneinander.
rules-then-same-up-or-down = Danach sagst du denselben Wert an oder den direkt darüber oder darunter. { RANKS(rank: "king") } und Asse liegen nebeneinander.
rules-then-up = Dann geht es jeden Zug einen Wert höher; auf { RANKS(rank: "king") } folgen Asse, dann { RANKS($lowest) }.
rules-then-down = Dann geht es jeden Zug einen Wert tiefer; auf { RANKS($lowest) } folgen Asse, dann { RANKS(rank: "king") }.
rules-from-aces-up = Zuerst werden Asse angesagt, dann { RANKS($lowest) } und so weiter aufwärts. Auf { RANKS(rank: "king") } folgen wieder Asse.
rules-from-aces-down = Zuerst werden Asse angesagt, dann { RANKS(rank: "king") } und so weiter abwärts. Auf { RANKS($lowest) } folgen wieder Asse.
rules-no-passing = Passen gibt es nicht: Ohne die richtigen Karten musst du bluffen.
rules-pass-in-rounds = Du darfst passen, außer du beginnst die Runde. Passen alle nacheinander, geht der Stapel verdeckt aus dem Spiel, und wer zuletzt gelegt hat, beginnt.
rules-passers-out = Du darfst passen, außer du beginnst die Runde. Wer passt, setzt bis zum Ende der Runde aus, darf aber anzweifeln. Haben alle gepasst, geht der Stapel verdeckt aus dem Spiel, und wer zuletzt gelegt hat, beginnt.
rules-pass = Du darfst passen.
rules-pass-moves-on = Du darfst passen; dann kommt der nächste Wert.
rules-first-cannot-pass = Im ersten Zug geht das nicht.
rules-all-passed = Haben alle nacheinander gepasst, muss die nächste Person legen.
rules-sneaky = Du darfst heimlich bis zu { WORD($extras) } Karten mehr legen, als du ansagst. Das gilt immer als Bluff. Bei deinen letzten Karten muss die Anzahl stimmen.
rules-believing = Auf einen Zug antwortet nur die nächste Person. Sie spielt weiter oder beendet die Runde, indem sie zweifelt oder glaubt. Dann werden die Karten des Zugs aufgedeckt.
rules-believing-outcome = Zweifelst du zu Recht, geht der Stapel an die Person, die geblufft hat; glaubst du zu Recht, geht er aus dem Spiel. In beiden Fällen beginnst du. Liegst du falsch, nimmst du den Stapel, und die Person nach dir beginnt.
rules-callers-anyone = Jeden Zug dürfen alle anderen anzweifeln. Der erste Ruf zählt, und die Karten dieses Zugs werden aufgedeckt.
rules-callers-next = Einen Zug darf nur die nächste Person anzweifeln. Dann werden die Karten dieses Zugs aufgedeckt.
rules-call-outcome = Ist auch nur eine Karte falsch, war es ein Bluff: Wer gelegt hat, nimmt den ganzen Stapel. Stimmen alle, geht er an die Person, die gezweifelt hat.
rules-leader-right = Damit endet die Runde. Wer recht hatte, beginnt die nächste.
rules-leader-taker = Damit endet die Runde. Wer den Stapel nahm, beginnt die nächste.
rules-leader-after-taker = Damit endet die Runde. Es beginnt die Person nach der, die den Stapel nahm.
rules-sets = { $suits ->
    [yes] { $places ->
        [yes] Hast du nach dem Geben oder Aufnehmen alle { WORD($copies) } Karten eines Werts, werden sie gezeigt und gehen aus dem Spiel. Alle Farben bleiben im Spiel. Waren es deine letzten Karten, bist du fertig.
       *[no] Hast du nach dem Geben oder Aufnehmen alle { WORD($copies) } Karten eines Werts, werden sie gezeigt und gehen aus dem Spiel. Alle Farben bleiben im Spiel. Waren es deine letzten Karten, gewinnst du.
    }
   *[no] { $places ->
        [yes] Hast du nach dem Geben oder Aufnehmen alle { WORD($copies) } Karten eines Werts, werden sie gezeigt und gehen aus dem Spiel. Dieser Wert wird nicht mehr angesagt. Waren es deine letzten Karten, bist du fertig.
       *[no] Hast du nach dem Geben oder Aufnehmen alle { WORD($copies) } Karten eines Werts, werden sie gezeigt und gehen aus dem Spiel. Dieser Wert wird nicht mehr angesagt. Waren es deine letzten Karten, gewinnst du.
    }
}
rules-finish-first = Wer zuerst keine Karten mehr hat, gewinnt, außer der letzte Zug fliegt als Bluff auf.
rules-finish-places = Du bist fertig, wenn dein letzter Zug nicht auffliegt. Die anderen spielen um die Plätze weiter, bis nur noch eine Person Karten hat und verliert.
rules-lives-aim = { $lives ->
    [one] Alle haben ein Leben. Wer zuletzt noch ein Leben hat, gewinnt.
   *[other] Alle beginnen mit { WORD($lives) } Leben. Wer zuletzt noch ein Leben hat, gewinnt.
}
rules-lives-pack = Das Deck hat { WORD($each) } { RANKS(rank: "queen") }, { WORD($each) } { RANKS(rank: "king") }, { WORD($each) } Asse und { WORD($jokers) } Joker, die für jeden Wert gelten. In jeder Runde bekommst du fünf Karten, und der Wert der Runde wird ausgelost: { RANKS(rank: "queen") }, { RANKS(rank: "king") } oder Asse.
rules-lives-turn = Bist du dran, legst du eine bis drei Karten verdeckt und sagst diesen Wert an. Lügen ist erlaubt, Passen nicht.
rules-lives-call = Nur die nächste Person mit Karten darf anzweifeln. Der Zug wird aufgedeckt, und wer falsch lag, verliert ein Leben und beginnt die nächste Runde.
rules-lives-safe = Zweifelt niemand deine letzten Karten an, bist du für diese Runde sicher. Hat nur noch eine Person Karten, zweifelt sie den letzten Zug automatisch an.

## Moves that the rules refuse

illegal-game-over = Das Spiel ist vorbei
illegal-no-seat = Platz { $seat } gibt es nicht
illegal-seat-out = Dieser Platz ist aus dem Spiel
illegal-out-of-turn = Dieser Platz ist nicht dran
illegal-own-claim = Wer angesagt hat, muss auf die Antwort der anderen warten
illegal-not-next = Nur der nächste Platz antwortet auf einen Zug
illegal-answered = Dieser Platz hat den Zug schon durchgelassen
illegal-claim-open = Erst muss die offene Ansage beantwortet werden
illegal-no-believing = Glauben gibt es in diesen Regeln nicht: Zweifle an oder lass den Zug durch
illegal-no-claim = Es gibt keine Ansage zu beantworten
illegal-pass-now = In diesem Zug darf nicht gepasst werden
illegal-no-passing = Passen gibt es in diesen Regeln nicht
illegal-no-cards = Ein Zug braucht mindestens eine Karte
illegal-not-held = { $card } ist nicht auf der Hand
illegal-too-few-held = { $card } ist nicht so oft auf der Hand
illegal-rank = Die Ansage muss { OR($due) } lauten, nicht { RANKS($rank) }
illegal-not-a-rank = Die Ansage muss { OR($due) } lauten
illegal-lead-size = Ausgespielt wird eine Karte, offen
illegal-lead-false = Eine offen ausgespielte Karte muss richtig benannt werden
illegal-count = Die angesagte Anzahl muss eine ganze Zahl ab 1 sein
illegal-over-claimed = Es dürfen nicht mehr Karten angesagt als gelegt werden
illegal-over-limit = Eine Ansage umfasst höchstens { CARDS($most) }
illegal-no-sneaking = Diese Regeln erlauben nicht, weniger Karten anzusagen als zu legen
illegal-sneaking-out = Bei den letzten Karten muss die angesagte Anzahl stimmen
illegal-too-many-extras = Höchstens { $extras } Karten mehr als angesagt sind erlaubt

## What a chat app shows under a pasted link

preview-site = Mogeln
preview-picture = Ein Fächer aus Spielkarten: drei Asse und eine Sieben
preview-game = Mogeln: das Kartenspiel zum Bluffen
preview-game-text = Spiel gegen den Computer oder mit deinen Leuten. Ohne Installation, Anmeldung und Werbung.
preview-room = Spiel mit mir Mogeln
preview-room-text = Öffne den Link und nimm Platz. Ohne Installation und Anmeldung.
preview-review = Wer hat in dieser Partie Mogeln gelogen?
preview-review-text = Sieh sie dir noch mal mit offenen Karten an.

## Why a game's record, from a file or a link, cannot be opened. Each follows a colon. Words in
## straight quotes, and `names`, `computers`, `earlier`, `you`, `first`, `places`, `rules` and `packs`
## where they lead a clause, are the record's own field names.

record-in-game = Spiel { NUMBER($game, useGrouping: 0) }, { $cause }
record-in-turn = Zug { NUMBER($turn, useGrouping: 0) }: { $cause }
record-in-deal = beim Geben: { $cause }
record-in-rules = rules: { $cause }
record-in-text = Zeile { NUMBER($line, useGrouping: 0) }, Spalte { NUMBER($column, useGrouping: 0) }: { $cause }
record-bad-field = das Feld "{ $field }" fehlt oder ist fehlerhaft
record-empty = die Datei ist leer und enthält kein Protokoll
record-encoding = die Datei hat keine für JSON erlaubte Kodierung: Byte { NUMBER($byte, useGrouping: 0) } ist kein { $encoding }. Speichere sie als UTF-8
record-too-deep = das JSON ist zu tief verschachtelt
record-cut-short = das ist kein gültiges JSON (es bricht ab)
record-not-json = das ist kein gültiges JSON
record-long-number = das JSON enthält eine zu lange Zahl
record-no-format = das ist kein Spielprotokoll: Es fehlt "format": "{ $format }"
record-version = das Protokoll hat Version { $found }, lesbar sind Versionen bis { $latest }
record-surrogate = der Text enthält ein halbes Unicode-Ersatzpaar
record-too-many-turns = es sind { $count } Züge, erlaubt sind { $most }
record-list-length = { $count ->
    [one] { $field } nennt einen Platz, es sind aber { $seats }
   *[other] { $field } nennt { $count } Plätze, es sind aber { $seats }
}
record-earlier = earlier braucht times und chances für alle { $seats } Plätze
record-not-a-seat = { $field } muss ein Platz von 0 bis { $last } sein, nicht { $found }
record-places = places nennt { $said }, die Züge ergeben aber { $played }
record-wrong-seat = Platz { $due } ist dran, nicht Platz { $seat }
record-no-answerer = es gibt keinen Platz { $seat }, der antworten könnte
record-pass = beim Passen gibt es weder Karten noch eine Antwort
record-no-move = ein Zug braucht "cards" und dazu "rank" oder "suit", sonst "pass": true
record-two-endings = ein Zug hat höchstens eins von "caller", "believer" und "open"
record-not-a-rank = { $found } ist kein Wert: Nimm A, 2 bis 10, T, J, Q oder K
record-not-a-suit = { $found } ist keine Farbe: Nimm C, D, H oder S
record-not-answered = auf diesen Zug muss niemand antworten, er kann also nicht so enden
record-deal-rank = im Spiel mit Leben braucht jede Runde als "rank" Q, K oder A
record-deals-without-lives = nur ein Spiel mit Leben hat "rank" und "later_deals"
record-deal-missing = in "later_deals" fehlt Runde { $deal }
record-too-many-deals = es sind { $count } Runden, dieses Spiel kann höchstens { $most } haben
record-lives-pack = { $card } kann nicht verteilt werden: Das Deck hat nur je { $each } { RANKS(rank: "queen") }, { RANKS(rank: "king") } und Asse sowie Joker
record-not-a-card = { $found } ist keine Karte: Schreib Wert und Farbe, etwa AS, 7H oder 10D
record-hand-count = { $hands ->
    [one] es gibt eine Hand für { $players } Plätze
   *[other] es gibt { $hands } Hände für { $players } Plätze
}
record-empty-hand = Platz { $seat } bekommt keine Karten
record-extra-jokers = die Hände enthalten mehr Joker, als die Regeln erlauben ({ $count })
record-not-in-pack = { $card } gehört nicht zu einem Deck mit { $size } Karten
record-dealt-again = { $card } wird { $count }-mal verteilt, packs ist aber { $packs }
record-no-such-game = Spiel { NUMBER($game, useGrouping: 0) } gibt es nicht, die Datei endet mit Spiel { NUMBER($last, useGrouping: 0) }
record-damaged = das gespeicherte Protokoll ist beschädigt
record-too-long = das Spiel hat { $count } Züge, ein Rückblick fasst höchstens { $most }
record-unfinished = { $count ->
    [one] das Spiel ist nach einem Zug nicht zu Ende, und einen Rückblick gibt es nur für beendete Spiele
   *[other] das Spiel ist nach { $count } Zügen nicht zu Ende, und einen Rückblick gibt es nur für beendete Spiele
}
record-long-link = der Link ist länger als die erlaubten { $most } Zeichen
record-large-link = der Link ist entpackt größer als die erlaubten { $most } MB
record-broken-link = der Link wurde unterwegs gekürzt oder verändert. Lass ihn dir neu schicken

## Names that the table gives

seat-guest = Gast
seat-computer = Computer
seat-stand-in = Ersatz für { $player }
seat-computer-for = Computer für { $player }
seat-left = { $player } (weg)

## Why a move was refused

refusal-paused = Das Spiel ist pausiert
refusal-not-dealt = Die Karten sind noch nicht verteilt
refusal-watching = Du schaust bei diesem Spiel zu
refusal-other-turn = Dieser Zug wird gerade nicht gespielt
refusal-can-be-called = Der letzte Zug kann noch angezweifelt werden
refusal-not-your-turn = Du bist nicht dran
refusal-not-your-seat = Das ist nicht dein Platz
refusal-which-seat = Gib an, welcher Platz antwortet
refusal-no-such-play = Diesen Zug gibt es nicht
refusal-answered = Auf diesen Zug hast du schon geantwortet
refusal-too-late = Zu spät: Der Zug ist durch
refusal-moved-on = Das Spiel ist schon weiter
refusal-not-shared = Sichtschutz gibt es nur auf einem geteilten Gerät
refusal-no-cover = Es ist nichts verdeckt
refusal-cannot-look = Nur wer noch anzweifeln kann, darf anhalten und nachsehen
refusal-not-lesson = Das geht nur im Lernspiel
refusal-not-alone = Abkürzen darf nur, wer allein spielt
refusal-cannot-skip = Zum Ende springen geht erst, wenn nur noch Computer spielen
refusal-no-hints = Tipps gibt es für deine eigenen Entscheidungen, gegen den Computer oder wenn die Spielleitung sie erlaubt
refusal-not-first = { $player } war schneller

## Why a set-up was refused

refusal-person-in-room = Personen kommen per Link in den Raum; vorab werden nur Computer eingetragen
refusal-no-seat-left = Lass mindestens einen Platz für eine Person frei
refusal-no-person = Mindestens ein Platz muss einer Person gehören
refusal-nobody-sitting = Niemand sitzt am Tisch: Mindestens eine Person muss spielen
refusal-known-deal = Vorgegebene Karten gibt es nur allein gegen den Computer
refusal-no-such-tour-table = Die Tour hat keinen Tisch { $table }. Zur Wahl stehen: { JOIN($tables, ", ") }
refusal-tour-fixed = Ein Tisch der Tour ist für eine Person, mit festen Regeln, fester Besetzung und frisch gemischten Karten
refusal-screen-needs-room = Ein großer Bildschirm kann nur einen Raum öffnen
refusal-bad-deal = Diese Karten sind nicht spielbar: { $cause }
refusal-deal-over = Diese Züge beenden das Spiel, es bleibt nichts zu spielen
refusal-no-such-level = Die Stufe { $level } gibt es nicht. Zur Wahl stehen: { JOIN($levels, ", ") }
refusal-long-name = Ein Name darf höchstens { $most } Zeichen haben

## Why something was refused in a room

refusal-host-only = Das darf nur die Spielleitung
refusal-rooms-only = Das geht nur in Online-Räumen
refusal-public-table = Ein öffentlicher Tisch hat keine Spielleitung und lässt sich nicht ändern
refusal-play-now-off = Dieser Server setzt keine Fremden zusammen. In einem Raum kannst du aber mit deinen Leuten spielen
refusal-screen = Ein großer Bildschirm zeigt den Raum nur an
refusal-dealt = Für dieses Spiel wurde schon gegeben
refusal-mid-game = Regeln und Plätze lassen sich nur zwischen den Spielen ändern
refusal-no-such-guest = Diese Person ist nicht im Raum
refusal-nothing-to-pause = Es läuft kein Spiel
refusal-no-such-seats = Keiner dieser Plätze ist im nächsten Spiel dabei
refusal-hints-need-member = Nenne jemanden aus diesem Raum für die Tipps
refusal-hints-need-people = Tipps für Einzelne gibt es nur, wenn mehrere Personen spielen
refusal-hints-need-seat = Nenne für die Tipps den Platz einer Person
refusal-locked = Der Raum ist gesperrt. Bitte die Spielleitung, ihn zu öffnen
refusal-no-name = Gib einen Namen ein, damit die anderen wissen, wer du bist
refusal-link-used = Dieser private Link wurde schon benutzt oder ersetzt. Bitte im Raum um deinen Platz
refusal-link-for-screen = Ein privater Link gilt für Personen, nicht für Bildschirme
refusal-no-seat-to-move = Nur ein Platz in einem Online-Raum kann umziehen
refusal-not-asked = Diese Person bittet nicht um deinen Platz
refusal-allowed-already = Das hast du schon erlaubt
refusal-nobody-asking = Darum bittet gerade niemand
refusal-asker-has-cards = Wer in diesem Spiel Karten hat, kann keinen anderen Platz nehmen
refusal-own-seat = Das ist dein eigener Platz: Du kannst ihn abgeben, aber nicht bestätigen
refusal-full = Der Raum ist voll: Er fasst { $most } Personen samt Publikum
refusal-screens-full = Der Raum läuft schon auf { $most } Bildschirmen. Die Spielleitung kann einen entfernen
refusal-browser-has-cards = Dieser Browser hält die Karten von { $player }. Verlass hier erst den Raum
refusal-try-afresh = Versuch es noch mal, um neu beizutreten

## Why a device is no longer at its table

goodbye-no-place = Dieser Browser hat keinen Platz an dem Tisch.
goodbye-left = Du hast den Tisch verlassen.
goodbye-removed = Die Spielleitung hat dich aus dem Raum entfernt.
goodbye-dropped-idle = Du hast nicht rechtzeitig gezogen. Ein Computer ist eingesprungen, und das nächste Spiel begann ohne dich.
goodbye-dropped-away = Du warst weg, deshalb begann das nächste Spiel ohne dich.
goodbye-dropped-alone = Außer dir war niemand mehr da, also wechselst du an einen Tisch mit anderen Leuten.
goodbye-dropped-closed = Nach so vielen Spielen ist dieser Tisch nun geschlossen.
goodbye-screen-left = Dieser Bildschirm hat den Raum verlassen.
goodbye-screen-removed = Die Spielleitung hat diesen Bildschirm entfernt.
goodbye-moved = Dein Platz ist in einen anderen Browser umgezogen.
goodbye-expired = Dieser Tisch ist abgelaufen: Der Server löscht Tische, die lange ungenutzt bleiben.
goodbye-damaged = An diesem Tisch geht es nicht weiter, weil der Spielstand beschädigt ist.
goodbye-tabs = Dieser Tisch ist in zu vielen Tabs offen. Schließ einen.
goodbye-flood = Viel zu viele Nachrichten.
goodbye-no-hello = Die erste Nachricht muss „hello“ sein.
goodbye-moved-with-approval = Dein Platz ist in einen anderen Browser umgezogen. Erlaubt von: { $players }.
goodbye-table-full = Dieser Tisch hat sein Limit von { $most } Zügen und Änderungen erreicht. Öffne einen neuen.
goodbye-sockets = Aus deinem Netzwerk kommen zu viele Verbindungen.

## Trouble at the server

trouble-store = Mogeln kann gerade keine Züge speichern. Es geht so bald wie möglich weiter.
trouble-bug = An diesem Tisch ist etwas schiefgegangen.
trouble-bug-retrying = An diesem Tisch ist etwas schiefgegangen. Das Spiel versucht weiterzumachen.
refusal-table-full = Dieser Tisch kann kein weiteres Spiel speichern. Öffne einen neuen
refusal-second-hello = Diese Verbindung hat schon „hello“ gesendet
refusal-long-message = Eine Nachricht darf höchstens { $most } Bytes haben
refusal-unreadable = Die Nachricht war nicht lesbar: { $cause }
refusal-too-many-messages = Zu viele Nachrichten auf einmal: Warte kurz
refusal-too-many-reactions = Zu viele Reaktionen auf einmal: Warte kurz
refusal-too-many-hints = Zu viele Tipps auf einmal: Warte kurz

## Why a request was refused

problem-other-site = Anfragen von anderen Websites werden nicht angenommen
problem-cut-short = Die Anfrage kam unvollständig an
problem-no-such-room = Zu diesem Code gibt es keinen Raum. Frag bei der Spielleitung nach.
problem-no-such-game = Unter diesem Link gibt es kein beendetes Spiel. Prüf ihn noch mal.
problem-game-expired = Der Link ist abgelaufen: Der Server hebt Spiele nur eine Weile auf.
problem-busy = Der Server ist mit Rückblicken ausgelastet. Versuch es gleich noch mal.
problem-database = Der Server erreicht seine Datenbank nicht. Versuch es gleich noch mal.
problem-over-megabytes = Das ist zu groß: Erlaubt sind { $most } MB
problem-over-kilobytes = Das ist zu groß: Erlaubt sind { $most } KB
problem-too-many-tables = Zu viele neue Tische aus deinem Netzwerk. Versuch es in einer Minute noch mal.
problem-too-many-joins = Zu viele Beitritte aus deinem Netzwerk. Versuch es in einer Minute noch mal.
problem-too-many-reviews = Zu viele Rückblicke aus deinem Netzwerk. Versuch es in einer Minute noch mal.
problem-too-many-guesses = Zu viele falsche Raumcodes aus deinem Netzwerk. Versuch es in einer Minute noch mal.
problem-unreviewable = Kein Rückblick möglich: { $cause }.
problem-unreachable = Der Server antwortet nicht. Prüf deine Verbindung und versuch es noch mal.

## The static site

problem-storage = Der Speicher dieses Browsers ist gesperrt oder voll.
problem-storage-unreadable = Der Speicher dieses Browsers ist gerade nicht lesbar.
problem-not-in-browser = Dieses Spiel gibt es in diesem Browser nicht. Um jemandem ein Spiel zu zeigen, schick den Link aus dem Rückblick unter „Teilen“.
problem-no-rooms = Räume brauchen einen Server, und diese Ausgabe von Mogeln läuft nur in deinem Browser.
problem-restarted = Das Spiel ist dabei stehen geblieben und wurde neu gestartet.
problem-faulty-record = das Protokoll des Spiels „{ $name }“ ist fehlerhaft ({ $cause })
problem-large-file = die Datei ist größer als die erlaubten { $most } MB

## The guided game

lesson-1-before = Wer zuerst alle Karten los ist, gewinnt. Asse sind dran, und du hast zwei: Wähle beide und leg sie.
lesson-1-during = Das war ehrlich, also darf ruhig jemand zweifeln.
lesson-2-before = Der Wert steigt mit jedem Zug: { colour-purple } muss Zweien ansagen.
lesson-2-during = Alle dürfen anzweifeln, doch ein Irrtum kostet den ganzen Stapel. Drück „Weiter“.
lesson-3-before = Jetzt muss { colour-green } Dreien ansagen.
lesson-3-during = Zwei Dreien? Du hast drei von vier, das kann nicht stimmen. Zweifle das an!
lesson-3-reveal = Erwischt! Wer geblufft hat, nimmt den ganzen Stapel.
lesson-4-before = Vieren sind dran, und du hast keine. Also bluffen: Leg deine drei Dreien als Vieren.
lesson-4-during = Bloß keine Miene verziehen …
lesson-5-before = Niemand hat gezweifelt. Durchgekommen!
lesson-5-during = Eine 5 kann gut stimmen. Drück „Weiter“.
lesson-6-before = Nach den Sechsen von { colour-green } bist du mit Siebenen dran.
lesson-6-during = Noch eine Karte bis zum Sieg: Riskier nichts. Drück „Weiter“.
lesson-7-before = Die letzte Karte wird fast immer angezweifelt und muss stimmen. Deine stimmt: Leg sie.
lesson-7-during = Da zweifelt bestimmt jemand …
lesson-7-reveal = Es stimmt: { colour-purple } nimmt den Stapel, und du gewinnst!
lesson-lives-1-before = In dieser Runde sagen alle { RANKS(rank: "queen") } an. Leg die zwei markierten.
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple } traut sich nicht und muss eine bis drei Karten legen.
lesson-lives-2-during = Über diese Ansage urteilt { colour-green }, über die nächste du.
lesson-lives-3-before = Nur acht Karten sind echt: sechs { RANKS(rank: "queen") } und zwei Joker. Fünf davon hast du bekommen.
lesson-lives-3-during = Noch drei? Du hattest fünf von acht, und { colour-purple } hat zwei angesagt. Zweifle das an!
lesson-lives-3-reveal = Ein Bluff! Hier haben alle ein Leben, also ist { colour-green } raus. Im Blitzspiel hast du drei.
lesson-lives-4-before = Ein Zweifel beendet die Runde. Jetzt gelten { RANKS(rank: "king") }. Bluff mit den Assen und heb die echten Karten auf.
lesson-lives-4-during = Bloß keine Miene verziehen …
lesson-lives-5-before = Durchgekommen! Jetzt hast du nur noch echte Karten.
lesson-lives-5-during = Ein { RANK(rank: "king") } kann gut stimmen, und du musst nichts riskieren. Drück „Weiter“.
lesson-lives-6-before = Ein Joker gilt für jeden Wert. Leg alle drei.
lesson-lives-6-during = Wer zuletzt noch Karten hat, muss anzweifeln.
lesson-lives-6-reveal = Alles wahr! Nur du hast noch ein Leben und gewinnst.
lesson-reason = Folgt dem Drehbuch des Lernspiels.

## Buttons and words that many screens share

app-name = Mogeln
language-title = Sprache
language-not-loaded = Die Sprache ließ sich nicht laden. Geh online und versuch es noch mal.
language-unknown = Für „{ $language }“ gibt es noch keine Übersetzung.
app-tab = { $title } · { app-name }
button-done = Fertig
button-cancel = Abbrechen
button-ok = OK
button-back = Zurück
button-close = Schließen
button-try-again = Noch mal
button-copy = Kopieren
button-remove = { $name } entfernen
button-share = Teilen
button-start-page = Startseite
button-to-start-page = Zur Startseite
link-copied = Link kopiert
link-not-copied = Dieser Browser kopiert nicht für dich. Der Link ist markiert: Kopier ihn selbst.
page-announcements = Meldungen
page-not-loaded = Das ließ sich nicht laden. Prüf deine Verbindung und versuch es noch mal.
page-missing = Diese Seite gibt es nicht
page-missing-text = Vielleicht ist der Link unvollständig.
page-your-name = Dein Name
page-may-sleep = Dein Bildschirm geht beim Warten vielleicht aus. Weck ihn, und du bist wieder am Platz.
page-safari-forgets = Safari löscht sie nach sieben Tagen ohne Besuch. Spielst du über ein Symbol auf dem Home-Bildschirm oder im Dock, bleiben sie erhalten.

## The page before the app has started. These go into it as they stand, so they include no others

html-description = Das Kartenspiel zum Bluffen. Spiel gegen den Computer, reich ein Handy herum oder öffne einen Raum für deine Leute.
html-no-script = Mogeln braucht JavaScript, um die Karten zu geben.
html-too-old = Dieser Browser ist zu alt für Mogeln. Um einen Raum auf dem Fernseher zu zeigen, schließ einen Laptop an und öffne dort { $address }.

## Reaching a table

connect-ended = Du sitzt nicht an diesem Tisch
connect-not-open = Der Tisch ist nicht offen
connect-waiting = Du nimmst Platz …
connect-unreachable = Der Server antwortet nicht. Die Seite versucht es weiter.

## Settings of one device, and what it says aloud

display-title = Anzeige
display-language-note = Die Übersetzungen stammen von einem Sprachmodell und sind nicht muttersprachlich geprüft.
display-aids = Hilfen
display-aids-hint = Markiert passende Karten und ordnet auf Wunsch nach deinen Zügen.
display-large-cards = Große Karten
display-light = Helles Design
display-pack = Blatt
display-pack-automatic = Auto
display-pack-standard = Standard
display-pack-spanish = Spanisch
display-four-colours = Vierfarbiges Blatt
display-speech = Ansagen vorlesen
display-no-voice = Dieses Gerät hat keine eigene deutsche Stimme.
display-speech-on = Ansagen werden vorgelesen.

aloud-claim = { $count ->
    [one] { $player }: { CLAIM($rank, $count) }
   *[other] { $player }: { $count } { SPELLED($rank) }
}
aloud-last = { $count ->
    [one] Letzte Karte
   *[other] Letzte Karten
}
aloud-call = { $player }: { $word }
aloud-believe = { WHO($player) ->
    [you] Du glaubst es
   *[other] { $player } glaubt es
}
aloud-bluff = Ein Bluff
aloud-true = Alles wahr

## The start page

start-motto = Lüg gut. Zweifle klug.
start-hero-claim = Vier Asse.
start-way = Spielart
start-computer = Computer
start-device = Ein Gerät
start-online = Online
start-level = Stufe
start-mixed-levels = Ein Tisch mit gemischten Stufen.
start-players = Plätze
start-people = Leute
start-computers-join = { $count ->
    [one] Ein Computer spielt mit.
   *[other] { $count } Computer spielen mit.
}
start-pass-round = Reicht das Gerät herum. Jede Hand bleibt verdeckt, bis man sie selbst aufdeckt.
start-name-seats = Namen vergeben
start-invited = Eingeladen? Code eingeben
start-name-is-for = Nur für Räume mit Freunden
start-create-room = Raum öffnen
start-deal = Geben
start-quick = Blitzspiel
start-quick-note = Leben, in 3 Minuten
start-local-game = { $game } spielen
start-daily-new = Noch offen
start-daily-unfinished = Nicht beendet
start-daily-won = Gewonnen
start-daily-played = Gespielt
start-daily-streak = { $count ->
    [one] { $count } Tag in Folge
   *[other] { $count } Tage in Folge
}
start-tour-table = Tisch { $number }
start-tour-stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
start-more = Mehr
start-learn = Neu? In einer Minute lernen
start-rooms-at = Räume gibt es auf { $host }. Deine Hausregeln kommen mit.
start-no-server = Online-Spiele brauchen einen Server, und diese Ausgabe von Mogeln läuft nur in deinem Browser. So könnt ihr trotzdem zusammen spielen.
start-play-online = Online spielen
start-play-now = Losspielen
start-with-anyone = { $game }, offener Tisch
start-with-friends = Mit Freunden
start-share-device = Dieses Gerät teilen
start-send-deal = Tagesspiel schicken

resume-game = Weiterspielen
resume-room = Zurück zu Raum { $code }
resume-earlier = { $count ->
    [one] Noch { $count } offenes Spiel
   *[other] Noch { $count } offene Spiele
}

find-title = Raum finden
find-page = Raum beitreten
find-code = Raumcode
find-button = Raum finden
find-no-code = Gib die sechs Buchstaben und Ziffern ein, die die Spielleitung sieht.
find-big-screen = Als großen Bildschirm nutzen

## A link that carries house rules

link-taken = Die Auswahl unten kam mit deinem Link.
link-not-taken = Deine eigene Auswahl bleibt unverändert.
link-cut-short = Der Link ist beschädigt: Sein Ende fehlt.
link-bad-value = Der Link ist beschädigt: „{ $field }“ kann nicht „{ $value }“ sein.
link-bad-seats = Der Link ist beschädigt: Ein Tisch hat { $fewest } bis { $most } Plätze, nicht { $count }.

## House rules

setup-title = Hausregeln
setup-show = Anzeigen
setup-rules = Regeln
setup-seats = Plätze
setup-table = Tisch
setup-link = Link
setup-link-name = Link zu dieser Auswahl
setup-presets = Varianten
picker-group-suggested = Für dich empfohlen
picker-group-classic = Der Klassiker und seine Varianten
picker-group-quick = Ein Blitzspiel
picker-group-world = Aus aller Welt
picker-where = { JOIN($countries, ", ") }
picker-name-in = { $name } ({ JOIN($countries, ", ") })
picker-reset = Zurückgesetzt: { JOIN($rules, ", ") }.
picker-undo = Rückgängig
setup-your-own = Selbst anpassen
setup-more-rules = Mehr Regeln
setup-number = { $number }
setup-seconds = { $count } s
setup-minutes = { $count } min
setup-seats-hint = Alle Personen teilen sich dieses Gerät.
setup-seat-list = Plätze, der Reihe nach
setup-seat-count = { $count } Plätze
setup-seat = Platz { $number }
setup-seat-name = Name für Platz { $number }
setup-seat-player = Wer auf Platz { $number } spielt
setup-person = Person
setup-no-person = Überall sitzen Computer. Gib mindestens einen Platz einer Person.

## The daily deal

today-title = Tagesspiel
today-other-day = Tagesspiel
today-too-early = Zu früh
today-too-early-text = Diese Karten gibt es erst an ihrem Tag.
today-no-such-day = Diesen Tag gibt es nicht
today-opponents = Du spielst gegen
today-same-cards = Heute bekommen alle dieselben Karten. Dein erster Versuch zählt, ob beendet oder nicht.
today-same-cards-tomorrow = Morgen bekommen alle dieselben Karten. Dein erster Versuch zählt, ob beendet oder nicht.
today-past = An dem Tag hatten alle diese Karten. Für die Serie zählen sie nicht.
today-waiting = Dein erster Versuch wartet auf dich.
today-first-try = Dein erster Versuch: { $outcome }.
today-won = { $count ->
    [one] in { $count } Zug gewonnen
   *[other] in { $count } Zügen gewonnen
}
today-lost = mit { CARDS($count) } verloren
today-unfinished = nicht beendet
today-not-played = nicht gespielt
today-day = { $weekday }: { $outcome }
today-new-tomorrow = Morgen gibt es neue Karten.
today-again = Noch mal, ohne Wertung
today-your-streak = Deine Serie
today-streak = { $count ->
    [one] Serie: { $count } Tag
   *[other] Serie: { $count } Tage
}
today-best = Rekord { $best } · { $won } von { $played } gewonnen
today-week = Die letzten sieben Tage
today-line = Zeile zum Teilen
today-line-result = { app-name }, { $date }, gegen { $levels }: { $outcome }.
today-line-streak = { $count } Tage in Folge.
today-send-text = Wer diesen Link öffnet, bekommt dieselben Karten wie du. Ihr spielt beide gegen den Computer und vergleicht dann.
today-send-link = Link zum Tagesspiel
today-send-play = Selbst spielen
today-copied = Kopiert
today-not-copied = Dieser Browser kopiert nicht für dich. Die Zeile ist markiert.

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = Die Tour
tour-about = Ein Sieg öffnet den nächsten Tisch. Drei Niederlagen auch.
tour-table = Tisch { $number }: { $name }
tour-stars = { $count } von { $most } Sternen
tour-closed = Gesperrt
tour-play = Spielen
tour-start = Los geht’s
tour-next = Nächster Tisch
tour-all = Alle Tische
tour-goals = Sterne an diesem Tisch
tour-win = Gewinne das Spiel
tour-needs-win = Sterne zählen nur, wenn du gewinnst.
tour-progress = { $count } von { $most }
tour-earned = Stern geholt
tour-opened = Der nächste Tisch ist offen. Zu diesem kannst du jederzeit zurück.
tour-complete = Du hast an jedem Tisch der Tour gewonnen!

tour-thimble-intro = Däumling kann nicht gut flunkern. Achte auf seine Augen!
tour-thimble-rule = Wer zuerst alle Karten los ist, gewinnt. Erst kommen Asse, dann Zweien, dann Dreien. Keine passt? Leg irgendeine und tu so als ob: Das ist ein Bluff. Wer erwischt wird, nimmt den Stapel. Irrst du dich, nimmst du ihn.
tour-clover-intro = Auch Kleeblatts Gesicht verrät dir etwas. Aber was?
tour-clover-rule = Die letzte Karte wird meistens geprüft. Hör also mit einer echten auf.
tour-dumpling-intro = Knödels Gesicht verrät nichts. Zähl lieber, wie viele Karten er legt.
tour-dumpling-rule = Zwei Joker sind dabei. Ein Joker kann jede Karte sein und stimmt immer.
tour-turnip-intro = Rübe stürmt blind auf manche Ansagen los, und das kostet hier ein Leben.
tour-turnip-rule = Du hast drei Leben und jede Runde fünf neue Karten. Alle sagen denselben Wert an, Joker stimmen immer. Nur die nächste Person darf anzweifeln, und wer falsch liegt, verliert ein Leben.
tour-marigold-intro = Primel verteilt das ganze Deck und trägt nicht gern schwer.
tour-marigold-rule = Das ist der Klassiker. Alle Karten werden verteilt, also kann deine Hand eine Ansage widerlegen.
tour-velvet-intro = Je höher der Stapel, desto kühner wird Samthut.
tour-velvet-rule = Du wählst deine Ansage: den Wert direkt über der letzten oder den direkt darunter.
tour-barnacle-intro = Krabbe vergisst nie, wer sie erwischt hat.
tour-barnacle-rule = Du darfst passen, außer du beginnst die Runde. Wer passt, setzt bis zum Ende der Runde aus, darf aber anzweifeln. Haben alle gepasst, geht der Stapel verdeckt aus dem Spiel, und wer zuletzt gelegt hat, beginnt.
tour-tumble-intro = Purzel eröffnet jede Vorstellung gern mit einem Trick.
tour-tumble-rule = Gespielt wird in Runden. Wer beginnt, nennt einen Wert. Alle sagen ihn mit beliebig vielen Karten an oder passen. Ein Zweifel beendet die Runde, und wer recht hatte, beginnt.
tour-nettle-intro = Nessel hat ein spanisches Blatt dabei und wird aus Schaden nie klug.
tour-nettle-rule = Sag Farben an, immer mit einer Karte. Wer beginnt, nennt die Farbe, und sie gilt bis zum ersten Zweifel. Nur die nächste Person darf anzweifeln.
tour-hawthorn-intro = Weißdorn spielt um Leben und fürchtet nur die, die vor ihm liegen.
tour-hawthorn-rule = Wieder um Leben: ein Wert pro Runde. Nur die nächste Person darf anzweifeln, und wer falsch liegt, verliert ein Leben.
tour-juniper-intro = Myrte ist zu höflich, um an denen zu zweifeln, die den Anfang machen.
tour-juniper-rule = Alle sagen den ersten Wert der Runde an. Die nächste Person legt dazu, zweifelt oder glaubt. Glaubst du die Wahrheit, geht der Stapel aus dem Spiel; glaubst du einen Bluff, nimmst du ihn.
tour-quill-intro = Federkiel zählt alles nach, nur eine Zahl stellt er nie infrage.
tour-quill-rule = Du darfst heimlich bis zu zwei Karten mehr legen, als du ansagst. Das ist immer ein Bluff.
tour-master-intro = Meister hat keine Marotte und sucht nach deiner.
tour-master-rule = Das ist der Klassiker. Meister merkt, wie oft du bluffst und zweifelst. Bleib unberechenbar.

feat-catch = { $count ->
    [1] Entlarve einen Bluff
   *[other] Entlarve { WORD($count) } Bluffs
}
feat-catch-lead = Entlarve { WORD($count) } Bluffs auf leerem Stapel
feat-sure-calls = Zweifle { TIMES($count) } zu Recht und nie zu Unrecht
feat-believe = Glaub eine wahre Ansage
feat-bluff = Bring { WORD($count) } Bluffs durch
feat-big-bluff = Bring einen Bluff mit { WORD($count) } Karten durch
feat-court-bluff = Bring { WORD($count) } Bluffs als { RANKS(rank: "jack") }, { RANKS(rank: "queen") } oder { RANKS(rank: "king") } durch
feat-sneak = Mogle unbemerkt eine Karte dazu
feat-bait = Werde bei { WORD($count) } ehrlichen Zügen angezweifelt
feat-never-caught = Lass dich nie erwischen
feat-true-finish = { $count ->
    [1] Werde mit einem ehrlichen Zug fertig
   *[other] Leg zum Schluss { WORD($count) } echte Karten
}
feat-keep-lives = { $count ->
    [1] Gewinne und behalte ein Leben
   *[other] Gewinne und behalte { WORD($count) } Leben
}

## Your games

games-title = Deine Spiele
games-won = Siege
games-bluffs-passed = Bluffs geglückt
games-calls-right = Richtig gezweifelt
games-part = { $part } von { $whole }
games-none-yet = Noch keine
games-by-level = Siege und Serien nach Stufe
games-column-against = Gegen
games-column-played = Spiele
games-column-won = Siege
games-column-streak = Serie
games-column-best = Beste
games-mixed = Gemischt
games-empty = Noch keine Spiele
games-empty-text = Beendete Spiele erscheinen hier und zeigen dir, wer gelogen hat.
games-play = Jetzt spielen
games-recent = Letzte Spiele
games-winner = { WHO($player) ->
    [you] Du hast gewonnen
   *[other] { $player } hat gewonnen
}
games-against = Gegen { $levels }
games-daily = Tagesspiel gegen { $levels }
games-replayed = Wiederholung gegen { $levels }, ohne Wertung
games-lives-place = Leben: Platz { $place } von { $count }
games-guided = Lernspiel
games-online = Online, { $count } Plätze
games-device = Ein Gerät, { $count } Plätze
games-review = Rückblick
games-show-more = Mehr zeigen
games-open-record = Protokoll öffnen
games-import = Import
games-export = Export
games-busy = Moment …
games-kept-here = Diese Liste und ihre Zahlen gibt es nur in diesem Browser. Mit Export und Import nimmst du sie mit.
games-clear = Löschen
games-clear-title = Deine Spiele löschen?
games-clear-text = Dieser Browser vergisst alle beendeten Spiele samt Siegen, Serien und Sternen. Offene Spiele bleiben.
games-cleared = Deine Spiele wurden gelöscht

games-rating = Wertung
games-rating-margin = plus/minus { $margin }
games-rating-from = { $count ->
    [one] Aus { $count } Spiel.
   *[other] Aus { $count } Spielen.
}
games-rating-early = Das sagt noch nicht viel.
games-rating-counted = Jede Variante hat ihre eigene Wertung, aus deinen Spielen allein gegen die Stufen. Eigene Hausregeln, Stammgäste und Wiederholungen zählen nicht.
games-rating-preset = Gewertete Variante
games-rating-graph = { $count ->
    [one] Kurve deiner Wertung: { $last } nach einem Spiel.
   *[other] Kurve deiner Wertung über { $count } Spiele: von { $first } auf { $last }, Tiefstwert { $low }, Höchstwert { $high }.
}
games-rating-level = { $level } { $rating }
games-rating-levels = Wertung der Stufen: { $levels }.
games-graph-game = Spiel { $number }
games-trend = Bluffs und Zweifel im Verlauf
games-trend-points = { $count ->
    [one] Jeder Punkt steht für { $count } Spiel.
   *[other] Jeder Punkt steht für { $count } Spiele.
}
games-trend-early = { $count ->
    [one] Ein Trend braucht { $count } Spiel.
   *[other] Ein Trend braucht { $count } Spiele.
}
games-trend-graph = { $what }, von den ersten bis zu den neuesten Spielen: { JOIN($shares, ", ") }.
games-won-of = { $part } von { $whole } gewonnen

import-added = { $count ->
    [0] Keine Spiele hinzugefügt.
    [one] Ein Spiel hinzugefügt.
   *[other] { $count } Spiele hinzugefügt.
}
import-repeated = { $count ->
    [one] { $count } war schon da.
   *[other] { $count } waren schon da.
}
import-days = { $count ->
    [one] { $count } Tagesspiel hinzugefügt.
   *[other] { $count } Tagesspiele hinzugefügt.
}
import-dropped = { $count ->
    [one] Nur die neuesten { $most } bleiben, { $count } fiel weg.
   *[other] Nur die neuesten { $most } bleiben, { $count } fielen weg.
}
import-nothing = Nichts importiert.
import-no-room = Nichts importiert: Der Speicher dieses Browsers ist gesperrt oder voll.
import-too-large = Nichts importiert: Die Datei ist größer als die erlaubten { $megabytes } MB.
import-unreadable = Nichts importiert: Die Datei war nicht lesbar.
import-encoding = Nichts importiert: Die Datei ist weder UTF-8 noch UTF-16. Speichere sie neu als UTF-8.
import-empty = Nichts importiert: Die Datei ist leer.
import-not-json = Nichts importiert: Die Datei ist unvollständig oder kein JSON.
import-record = Nichts importiert: Das ist ein Spielprotokoll. Sieh es dir mit „{ games-open-record }“ an.
import-format = Nichts importiert: Die Datei stammt nicht aus „{ games-export }“. Ihr „format“ ist { $found }.
import-version = Nichts importiert: Die Version der Datei ist { $found }, lesbar sind 1 bis { $version }.
import-stars = { $count ->
    [one] { $count } Stern der Tour hinzugefügt.
   *[other] { $count } Sterne der Tour hinzugefügt.
}
import-unknown-levels = Hier gibt es keine Stufe namens { OR($levels) }, daher werden diese Spiele nicht gewertet.
import-bad-tour = Nichts importiert: Eintrag { $number } der Tour ist { $found }. Erwartet wird ein Name in „table“ mit den Listen „stars“ und „lost“.
import-bad-stars = Nichts importiert: In der Tour hat Eintrag { $number } die Sterne { $found }. Dieser Tisch hat nur { $stars }, und ohne „win“ gibt es keinen.
import-no-list = Nichts importiert: Der Datei fehlt die Liste „{ $field }“.
import-bad-game = Nichts importiert: Spiel { $number } ist { $found }. Erwartet wird ein Objekt.
import-bad-try = Nichts importiert: Tagesspiel { $number } ist { $found }. Erwartet wird ein Objekt.
import-bad-game-field = Nichts importiert: In Spiel { $number } ist „{ $field }“ { $found }. Erwartet wird { $wanted }.
import-bad-try-field = Nichts importiert: In Tagesspiel { $number } ist „{ $field }“ { $found }. Erwartet wird { $wanted }.
import-missing = nicht vorhanden
import-want-id = das Ende des Links zum Rückblick
import-want-time = eine Zeit wie 2026-12-25T17:20:00Z
import-want-lives = eine ganze Zahl von Leben
import-want-place = eine Platzierung in diesem Spiel, ab 1
import-want-day = ein Datum wie 2026-12-25
import-want-kind = eins von { JOIN($kinds, ", ") }
import-want-names = eine Liste mit { $fewest } bis { $most } Namen
import-want-seat = die Position eines der Namen, ab 0 gezählt
import-want-levels = eine Liste von Stufen
import-want-preset = der Name einer Variante wie „classic“ oder „house“
import-want-record = der Text eines Protokolls
import-want-counts = null oder je eine ganze Zahl für { JOIN($counts, ", ") }
import-want-flag = true oder false
import-want-outcome = null oder eine id mit ganzen Zahlen für left und turns

## The static site

site-loading = Das Spiel wird vorbereitet …
site-not-downloaded = Das Spiel ließ sich nicht laden. Prüf deine Verbindung und versuch es noch mal.
site-unsupported = In diesem Browser läuft das Spiel nicht. Es braucht eine neuere Version mit aktivem WebAssembly.
site-crashed = Das Spiel bleibt in diesem Browser immer wieder stehen. Deine bisherigen Züge sind gespeichert.
site-unsaved = Der Speicher dieses Browsers ist gesperrt oder voll. Das Spiel bleibt nur, solange die Seite offen ist.

## How to play

help-title = Anleitung
help-guided = Lernspiel in einer Minute
help-licences = Lizenzen
help-lead = Werde deine Karten los: Leg sie verdeckt ab und sag, was es ist. Stimmen muss es ja nicht.
help-rules = Die Regeln: { $rules }
help-worked = Anzweifeln, Schritt für Schritt
help-last-card = Die letzte Karte
help-table = Am Tisch
help-keys = Tasten
help-computers = Die Computer
help-tips = Tipps
help-mistakes = Typische Fehler
help-questions = Fragen
help-seats-text = Jeder Platz hat eine eigene Farbe und ein Symbol. Deiner ist unten. Das Los bestimmt, wer beginnt, dann geht es im Uhrzeigersinn.
help-computers-text = Sie spicken nie. Jeder weiß nur, was du an seinem Platz wüsstest: die eigene Hand und was alle gehört und gesehen haben. Nach dem Spiel zeigt der Rückblick die Gründe für jeden Zug.
help-last-card-text = { $places ->
    [yes] Eine leere Hand ist noch nicht das Ende. Dein letzter Zug wird für alle markiert und lässt sich anzweifeln wie jeder andere. Fliegt er auf, nimmst du den Stapel und spielst weiter. Sonst bist du fertig und holst den besten freien Platz.
   *[no] Eine leere Hand ist noch nicht das Ende. Dein letzter Zug wird für alle markiert und lässt sich anzweifeln wie jeder andere. Fliegt er auf, nimmst du den Stapel und spielst weiter. Sonst hast du gewonnen.
}
help-last-card-led = Eine offen ausgespielte letzte Karte lässt sich nicht anzweifeln.

help-claim = Die Ansage.
help-claim-text = { $player } legt verdeckt auf den Stapel und sagt „{ CLAIM($rank, $count) }“.
help-call = Der Zweifel.
help-call-text = Du hast selbst { CLAIM($rank, $count, case: "acc") }.
help-not-as-claimed = K{ ONEOF($rank) }
help-proof = Der Beweis.
help-proof-text = Aufgedeckt: { CARD($card) }! { $player } nimmt den ganzen Stapel. Hätte die Ansage gestimmt, wäre es deiner.
help-call-sure = Ein Deck hat nur vier, die Ansage kann also nicht stimmen.
help-call-doubt = { $count ->
    [one] Für alle anderen bleibt nur { $count }, und du hast Zweifel.
   *[other] Für alle anderen bleiben nur { $count }, und du hast Zweifel.
}

help-untimed = Der Tisch wartet, bis alle geantwortet haben.
help-timed = Du hast { $count } Sekunden, solange der Balken im Knopf abläuft.
help-pick = Wählen, dann legen
help-pick-text = Tippe Karten an, um sie zu wählen, auch vor deinem Zug. Tippe noch mal, um eine zurückzustecken. Der Knopf zum Legen nennt deine Ansage, und ein Schild zeigt, ob sie stimmt. Du kannst Karten auch auf den Stapel ziehen.
help-due = Was ist gefragt?
help-due-text = { $suits ->
    [yes] In der Reihe am Stapel leuchtet, was angesagt werden darf. Deine Karten dieser Farbe bekommen einen gelben Rand.
   *[no] In der Reihe am Stapel leuchtet, was angesagt werden darf. Deine Karten dieses Werts bekommen einen gelben Rand.
}
help-due-next = Dein nächster Wert steht über deiner Hand.
help-choose = { $suits ->
    [yes] Wähle deine Farbe
   *[no] Wähle deinen Wert
}
help-choose-text = { $suits ->
    [yes] Wenn du beginnst, folgt die Ansage den gewählten Karten. Für eine andere Ansage tippe auf eine andere Farbe.
   *[no] Die Ansage folgt den gewählten Karten. Für eine andere Ansage tippe auf einen anderen leuchtenden Wert.
}
help-face-up = Offen ausspielen
help-face-up-text = { $suits ->
    [yes] Wenn du beginnst, wähle eine Karte. Sie bleibt offen neben dem Stapel, und ihre Farbe gilt für die Runde.
   *[no] Wenn du beginnst, wähle eine Karte. Sie bleibt offen neben dem Stapel, und ihr Wert gilt für die Runde.
}
help-face-up-joker = { $suits ->
    [yes] Um einen Joker auszuspielen, wähle ihn und tippe auf eine Farbe.
   *[no] Um einen Joker auszuspielen, wähle ihn und tippe auf einen Wert.
}
help-passed = Wer gepasst hat
help-passed-text = Ein Platz mit „{ speech-passed }“ setzt bis zum Ende der Runde aus, darf aber anzweifeln.
help-jokers = Joker
help-jokers-text = { $suits ->
    [yes] Sie stecken am Ende deiner Hand und sind bei jeder Farbe umrandet.
   *[no] Sie stecken am Ende deiner Hand und sind bei jedem Wert umrandet.
}
help-sets = Volle Sätze
help-sets-text = { $suits ->
    [yes] Der Tisch zeigt sie und wirft sie für dich ab.
   *[no] Der Tisch zeigt sie und wirft sie für dich ab. Der Wert wird aus der Reihe gestrichen.
}
help-watch = Achte auf die Person vor dir
help-watch-text = Nur ihre Züge darfst du anzweifeln.
help-sneak = Karten dazumogeln
help-sneak-text = { $single ->
    [yes] Wähle zwei oder drei Karten. Angesagt wird trotzdem eine.
   *[no] Wähle deine Karten und senke dann die angesagte Anzahl um eins oder zwei.
}
help-answer = Antworte der Person vor dir
help-answer-text = „{ $call }“ und „Glaub ich“ decken die Karten auf. Mit „Weiter“ bleiben sie liegen, und du legst deine dazu.
help-window = „{ $call }“ oder „Weiter“
help-window-text = „Weiter“ spart dir das Warten.
help-dots = Grüne Punkte
help-dots-text = Sie markieren frisch aufgenommene Karten, bis du wieder legst.

help-home = Pos1
help-end = Ende
help-space = Leertaste
help-enter = Enter
help-tab = Tab
help-key-move = Durch deine Hand gehen
help-key-ends = Zur ersten oder letzten Karte
help-key-pick = Karte wählen oder zurückstecken
help-key-to-play = Von der Hand zum Legen
help-key-call = „{ $call }“ rufen
help-key-play-on = Weiter
help-key-all = { $suits ->
    [yes] So viele Karten der gefragten Farbe wählen wie erlaubt
   *[no] Alle Karten des gefragten Werts wählen
}
help-key-sort = Hand nach deinen nächsten Zügen oder nach Wert ordnen
help-key-hint = Tipp holen, gegen den Computer
help-key-move-on = Geben oder Aufdecken abkürzen, wenn du allein spielst
help-key-counts = Vom Screenreader hören, wer wie viele Karten hat
help-key-rank = { $suits ->
    [yes] Angesagte Farbe ändern
   *[no] Angesagten Wert ändern
}
help-key-number = Angesagte Anzahl ändern
help-key-pass = Passen
help-key-believe = Glauben
help-key-seats = An einem Gerät als { colour-orange }, { colour-purple }, { colour-green } oder { colour-blue } anzweifeln; 5 bis 9 und 0 für weitere Plätze

help-alone = Allein
help-alone-text = Du spielst gegen zwei Computer, oder gegen drei, wenn du „{ start-players }“ auf 4 stellst.
help-two = Zu zweit
help-two-text = Ein Computer nimmt den dritten Platz. Sonst wäre jede Karte, die dir fehlt, zwangsläufig in der anderen Hand. Für ein Duell wähle in den Hausregeln zwei Plätze und leg ein paar Karten beiseite.
help-three = Ab drei Personen
help-three-text = Ihr braucht keinen Computer. In den Hausregeln geht jede Mischung, von zwei bis zehn Plätzen.

help-truth = Die Wahrheit kostet nichts
help-truth-text = Ein ehrlicher Zug schadet dir nie. Wer ihn anzweifelt, bekommt den Stapel.
help-spare = Lüg mit dem, was du nicht brauchst
help-spare-text = Zähl voraus, welche Werte bei dir drankommen. Bluff mit denen, die zuletzt kommen.
help-strays = Lüg mit Einzelkarten
help-strays-text = { $suits ->
    [yes] Spiel deine längste Farbe aus und bluff mit der kürzesten.
   *[no] Behalte Paare und Sätze für ehrliche Züge und bluff mit Einzelkarten.
}
help-cheap = Lüg, solange es billig ist
help-cheap-text = Bei zwei Karten im Stapel ist Auffliegen ein Kratzer. Bei zwanzig kostet es das Spiel.
help-evidence = Deine Hand ist ein Beweis
help-evidence-text = { $wild ->
    [0] Von jedem Wert gibt es { $copies } Karten. Ergeben die Ansage und deine eigenen mehr, zweifle an.
   *[other] Von jedem Wert gibt es { $copies } Karten, dazu { $wild } Joker. Ergeben die Ansage und deine eigenen mehr, zweifle an.
}
help-evidence-suits = { $wild ->
    [0] Von jeder Farbe gibt es { $copies } Karten. Je näher die Ansagen der Runde und deine Karten dem kommen, desto eher ist es ein Bluff.
   *[other] Von jeder Farbe gibt es { $copies } Karten, dazu { $wild } Joker. Je näher die Ansagen der Runde und deine Karten dem kommen, desto eher ist es ein Bluff.
}
help-save-joker = Heb einen Joker auf
help-save-joker-text = { $suits ->
    [yes] Er macht deinen letzten Zug wahr, egal welche Farbe gefragt ist.
   *[no] Er macht deinen letzten Zug wahr, egal welcher Wert gefragt ist.
}
help-no-set = Niemand hat einen vollen Satz
help-no-set-text = Er wäre abgeworfen worden. Wer { $copies } ansagt, blufft also immer.
help-follow = Merk dir, wohin Karten gehen
help-follow-text = Aufgedeckte Karten hat jetzt, wer den Stapel genommen hat.
help-doubt = Zweifle jeden letzten Zug an
help-doubt-text = Lässt du ihn durch, ist die Person fertig. Du hast also wenig zu verlieren.
help-ending = Plane ein ehrliches Ende
help-ending-text = Dein letzter Zug wird angezweifelt. Heb eine Karte auf, die ihn wahr macht.
help-single = Misstraue der einzelnen Karte
help-single-text = Wer nichts Passendes hat, riskiert meist nur eine. Größere Ansagen stimmen öfter.

help-late = Zu spät zweifeln
help-late-text = Nur der neueste Zug lässt sich anzweifeln. Geht das Spiel weiter, ist er durch.
help-track = { $suits ->
    [yes] Die Farbe aus den Augen verlieren
   *[no] Die Werte aus den Augen verlieren
}
help-track-text = { $suits ->
    [yes] Schau vor dem Wählen auf die leuchtende Farbe: Sie kann jede Runde wechseln.
   *[no] Schau vor dem Wählen auf den leuchtenden Wert, sonst wirfst du weg, was du gleich brauchst.
}
help-lying = In jedem Zug lügen
help-lying-text = Das merken Menschen und auch die stärkeren Stufen. Misch viel Wahrheit darunter.
help-stakes = Den Einsatz vergessen
help-stakes-text = Wer beim Aufdecken verliert, bekommt den ganzen Stapel, nicht nur die letzten Karten.

help-which = Spiel
help-your-rules = Deine Regeln
help-lives-lead = Das ist „Leben“: fünf Karten, ein Wert, und jeder Zweifel kostet jemanden ein Leben. Wer zuletzt noch eins hat, gewinnt.
help-lives-proof-text = Aufgedeckt: { CARD($card) }! { $player } verliert ein Leben, und es wird neu gegeben. Hätte die Ansage gestimmt, wäre es dein Leben gewesen.
help-lives-last-text = Gehen deine letzten Karten durch, bist du bis zur nächsten Runde sicher. Hat aber nur noch eine andere Person Karten, muss sie anzweifeln. Dann sollten deine stimmen.
help-lives-due-text = Der Wert der Runde steht unter dem Stapel. Deine Karten dieses Werts und Joker bekommen einen gelben Rand.
help-lives-hearts = Herzen
help-lives-hearts-text = Sie zeigen die Leben an jedem Platz. Verlierst du dein letztes, schaust du zu. Spielen nur noch Computer, kannst du zum Ende springen.
help-lives-answer = Anzweifeln oder legen
help-lives-answer-text = Du urteilst nur über den Zug direkt vor deinem, und keine Uhr läuft. Drück „{ $call }“ oder leg eigene Karten und lass ihn damit durch.
help-lives-together = Mit Freunden
help-lives-together-text = Wähle „{ start-device }“ und drück „{ start-quick }“, oder wähle „{ preset-lives }“ in den Hausregeln eines Raums.
help-lives-players-text = Zwei bis zehn. Das Deck wächst mit dem Tisch.
help-lives-count = Zähl die echten Karten
help-lives-count-text = Nur { $count } Karten sind echt, Joker inklusive, und vielleicht wurden nicht alle verteilt. Je mehr du davon hast, desto eher ist eine Ansage falsch.
help-lives-early = Früh lügen, ehrlich enden
help-lives-early-text = Ein erster Zug ist am schwersten zu durchschauen, ein letzter wird am ehesten angezweifelt.
help-lives-add = Zähl die Ansagen zusammen
help-lives-add-text = Wurden mehr echte Karten angesagt, als es gibt, hat jemand gelogen. Es muss nicht die Person vor dir sein.
help-lives-stuck = Nichts Echtes? Denk ans Zweifeln
help-lives-stuck-text = Auch dein eigener Zug würde ein Leben riskieren. Nimm das kleinere Risiko.
help-lives-spend = Alle echten Karten auf einmal legen
help-lives-spend-text = Dann ist jeder weitere Zug ein Bluff, und wer nach dir kommt, ahnt es.
help-lives-hunch = Aus dem Bauch zweifeln
help-lives-hunch-text = Ein Irrtum kostet so viel wie Auffliegen. Hast du einen sicheren Zug, überlass das Risiko den anderen.
help-lives-slow = Auf Karten sitzen bleiben
help-lives-slow-text = Wer zuletzt noch Karten hat, muss anzweifeln, auch wenn die Ansage sicher stimmt.

help-bs = Ist das dasselbe wie Lügen oder Schummeln?
help-bs-text = Ja, das Spiel hat viele Namen, auf Englisch Cheat, BS oder I Doubt It. Die Variante „Lügen“ geht mit 32 Karten nach Farben. Den Ruf wählst du in den Hausregeln.
help-cards = Wie viele Karten darf ich legen?
help-cards-any = Nach diesen Regeln so viele du willst.
help-cards-most = { $most ->
    [1] Nach diesen Regeln genau eine.
   *[other] Nach diesen Regeln mindestens eine und höchstens { $most }.
}
help-cards-sneaky = { $most ->
    [1] Du sagst genau eine an und darfst bis zu zwei dazumogeln.
   *[other] Du sagst bis zu { $most } an und darfst bis zu zwei dazumogeln.
}
help-pass = Darf ich passen?
help-pass-yes = Nach diesen Regeln ja. Im Klassiker nicht.
help-pass-no = Nach diesen Regeln nicht: Passt keine Karte, bluffst du.
help-pass-allow = Die Hausregeln können es erlauben.
help-players = Wie viele können mitspielen?
help-players-text = Zwei bis zehn. Mit einem Deck am besten drei oder vier; ab fünf nehmt ihr zwei Decks. Zu zweit legt ihr ein paar Karten beiseite.
help-share = Geht es zu zweit an einem Handy?
help-share-text = Ja: Wähle „{ start-device }“. Jede Hand bleibt verdeckt, bis man sie selbst aufdeckt, und alle haben einen eigenen Knopf zum Anzweifeln.

## A room: coming in

room-finding = Raum wird gesucht …
room-not-found = Raum nicht gefunden
room-unreachable = Der Raum ist nicht erreichbar
room-tab = Raum { $code }
room-invited-by = { $host } lädt dich zu { app-name } ein
room-invited = Komm, wir spielen { app-name }
room-so-far = { $count ->
    [one] Raum { $code } · bisher { $count } Person
   *[other] Raum { $code } · bisher { $count } Personen
}
room-join = Beitreten
room-join-locked = Der Raum ist gesperrt. Bitte die Spielleitung, ihn zu öffnen, und tritt dann bei.
room-join-playing = Ein Spiel läuft: Du kannst zuschauen und beim nächsten mitspielen. Ist es dein Spiel aus einem anderen Browser, tritt bei und bitte unter „{ room-people }“ um deinen Platz.
room-back = Zurück zum Raum
room-go = Zum Raum
room-moving-seat = Dein Platz zieht hierher um …
room-seat-not-moved = Dein Platz ist nicht umgezogen

## A room: the lobby

room-title = Der Raum
room-title-yours = Dein Raum
room-last-result = Letztes Spiel
room-invitation = Einladung
room-invite = Einladen
room-ways-in = Scannen, Link schicken oder den Code auf { $address } eingeben.
room-qr = QR-Code mit dem Link zum Raum
room-link = Link zum Raum
room-is-locked = Der Raum ist gesperrt: Niemand kommt neu dazu.
room-only-here = Nur dieser Computer erreicht den Raum. Für Handys in deinem Netzwerk starte neu mit { $make } oder { $serve }. Der Raum bleibt erhalten.
room-next-game = Nächstes Spiel
room-reconnecting = Verbindung weg. Neuer Versuch läuft.
room-waiting-for-deal = Warten, bis { $host } gibt
room-ready = Bereit
room-ready-nobody = Noch ist niemand bereit
room-ready-all = Alle sind bereit
room-ready-count = { $count } von { $guests } bereit
room-ready-names = { room-ready-count }: { JOIN($names, ", ") }
room-sit = Nächstes Spiel mitspielen
room-sit-hint = Ausschalten, um nur zuzuschauen.
room-move = Gerät wechseln
room-move-text = Öffne diesen Link in einem anderen Browser, und Platz und Punkte ziehen dorthin um.
room-move-link = Dein privater Link
room-move-warning = Er gilt einmal. Behalte ihn für dich: Wer ihn öffnet, hat deine Karten.
room-move-no-link = Gerade gibt es keinen Link.
room-table-full = Alle { $count } Plätze sind besetzt. Du schaust zu, bis einer frei wird.

## A room: the list of people, and the notes under their names

room-people = Leute
room-people-and-rules = Leute und Regeln
room-open-seat = Freier Platz
room-open-seat-note = Sonst: Computer, { $level }
room-computer = Computer
room-has-left = Gegangen
room-host = Leitung
room-watching = Schaut zu
room-watching-full = Schaut zu: Tisch voll
room-plays-next = Ab nächstem Spiel
room-asking = Bittet um einen Platz
room-changed-browser = Anderer Browser
room-wins = { $count ->
    [one] { $number } Sieg
   *[other] { $number } Siege
}
room-screen = { $number ->
    [1] Bildschirm
   *[other] Bildschirm { $number }
}
room-screen-on = Zeigt den Tisch
room-screen-off = Aus

## A room: the host

room-lock = Raum sperren
room-lock-hint = Niemand kommt neu dazu.
room-add-computer = Computer hinzufügen
room-level-of = Stufe von { $name }
room-two-seats = Nur zwei Plätze
room-two-seats-hint = Der dritte Platz bleibt leer.
room-remove = Entfernen
room-remove-title = Diese Person entfernen?
room-remove-text = { $name } muss den Raum verlassen.
room-remove-player = { $name } muss den Raum verlassen, und ein Computer übernimmt die Karten.
room-remove-advice = Mit „{ room-lock }“ kommt die Person nicht wieder herein.
room-order = Sitzordnung
room-order-text = Gespielt wird von oben nach unten. Ordne alle so, wie sie wirklich sitzen.
room-order-up = { $name } nach oben
room-order-down = { $name } nach unten
room-order-moved = { $name }: Platz { $number } von { $count }
room-order-now = { JOIN($names, ", ") }
room-order-shuffle = Mischen
room-rules-unchanged = Nichts wurde geändert.
room-host-lost = Du leitest das Spiel nicht mehr.
room-rules-kept = Deine Regeln bleiben für deinen nächsten Raum gespeichert.
room-rules-in-force = Deine Regeln gelten.
room-host-idle = Die Spielleitung reagiert nicht. { room-new-host }
room-host-away = Die Spielleitung ist weg. { room-new-host }
room-new-host = Neue Leitung in { $time }
room-still-there = Noch da?
room-stay-host = Weiter leiten
room-paused-by = { WHO($name) ->
    [you] Pausiert von dir
   *[other] Pausiert von { $name }
}
room-waiting-for-players = Warten auf die anderen

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = Schon in einem anderen Browser dabei?
request-ask = Das bin ich
request-ask-for = { request-ask }: { $owner }
request-asked = Angefragt
request-asked-for = { request-asked }: { $owner }
request-allow = Erlauben
request-refuse = Ablehnen
request-to-owner = { $asker } gibt an, du zu sein, und bittet um deinen Platz.
request-to-approver = { $asker } gibt an, { $owner } zu sein, und bittet um diesen Platz.
request-to-approver-at-deal = { $asker } gibt an, { $owner } zu sein, und bittet ab dem nächsten Spiel um diesen Platz.
request-host = die Spielleitung
request-player = jemand am Tisch
request-another-player = noch jemand am Tisch
request-needs-owner = { WHO($asker) ->
    [you] Du bittest um den Platz von { $owner }. Der alte Browser muss zustimmen.
   *[other] { $asker } bittet um den Platz von { $owner }. Der alte Browser muss zustimmen.
}
request-needs-approval = { WHO($asker) ->
    [you] Du bittest um den Platz von { $owner }. Zustimmen muss der alte Browser oder { $approvers }.
   *[other] { $asker } bittet um den Platz von { $owner }. Zustimmen muss der alte Browser oder { $approvers }.
}
request-moves-in = { WHO($asker) ->
    [you] Der Platz von { $owner } geht in { $time } an dich, falls der alte Browser nicht ablehnt.
   *[other] Der Platz von { $owner } geht in { $time } an { $asker }, falls der alte Browser nicht ablehnt.
}
request-at-deal = { WHO($asker) ->
    [you] Der Platz von { $owner } geht beim nächsten Spiel an dich.
   *[other] Der Platz von { $owner } geht beim nächsten Spiel an { $asker }.
}
request-at-deal-if = { WHO($asker) ->
    [you] Der Platz von { $owner } geht beim nächsten Spiel an dich. Zustimmen muss noch: { $approvers }.
   *[other] Der Platz von { $owner } geht beim nächsten Spiel an { $asker }. Zustimmen muss noch: { $approvers }.
}
request-at-deal-unless = { WHO($asker) ->
    [you] Der Platz von { $owner } geht beim nächsten Spiel an dich, falls der alte Browser nicht binnen { $time } ablehnt.
   *[other] Der Platz von { $owner } geht beim nächsten Spiel an { $asker }, falls der alte Browser nicht binnen { $time } ablehnt.
}

## A room: news and reactions

news-joined = { $name } ist dabei.
news-left = { $name } ist gegangen.
news-hints-on = { WHO($name) ->
    [you] Du bekommst jetzt Tipps.
   *[other] { $name } bekommt jetzt Tipps.
}
news-hints-off = { WHO($name) ->
    [you] Du bekommst keine Tipps mehr.
   *[other] { $name } bekommt keine Tipps mehr.
}
news-seat-moved = Der Platz von { $name } ist in einen anderen Browser umgezogen.
news-seat-back = Du hast deinen Platz wieder.
news-seat-refused = Du hast den Platz nicht bekommen.
news-host = { WHO($name) ->
    [you] Du leitest jetzt das Spiel.
   *[other] { $name } leitet jetzt das Spiel.
}
news-resumed = { $name } hat die Pause beendet.
news-locked = Der Raum ist gesperrt.
news-unlocked = Der Raum ist wieder offen.
news-options = { $name } hat die Optionen des Tischs geändert.
news-rules = Neue Regeln: { $rules }.

reaction-menu = Reagieren
reaction-mute = Reaktionen aus
reaction-list = Reaktionen
reaction-spoken = { $name }: { $reaction }
reaction-laugh = Haha!
reaction-shock = Echt jetzt?
reaction-suspicious = Hmm …
reaction-applause = Gut gespielt
reaction-hurry = Mach schon
reaction-good-game = Gutes Spiel

## Play now: a public table, with whoever is online

now-finding = Wir suchen dir einen Platz …
now-no-seat = Gerade kein Platz frei
now-waiting = Warten auf andere
now-your-name = Du spielst als { $name }.
now-deal-in = { $seconds ->
    [one] Start in { $seconds } Sekunde
   *[other] Start in { $seconds } Sekunden
}
now-next-game-in = { $seconds ->
    [one] Nächstes Spiel in { $seconds } Sekunde
   *[other] Nächstes Spiel in { $seconds } Sekunden
}
now-people = { $count ->
    [one] Bisher bist nur du hier.
   *[other] { $count } Leute sind hier.
}
now-computers-fill = Computer übernehmen die freien Plätze.
now-seats = Plätze
now-switch-to-classic = Lieber klassisch spielen
now-switch-to-lives = Lieber „Leben“ spielen
now-still-there = Noch da? Melde dich, sonst beginnt das nächste Spiel ohne dich.

## The names that people are given at a public table. Each is a whole name, for a player of any age
## or gender. Translate freely: keep them friendly, short, and unlike each other.

nickname-badger = Frechdachs
nickname-bear = Brummbär
nickname-beaver = Bastelbiber
nickname-camel = Kuschelkamel
nickname-crab = Klapperkrebs
nickname-dolphin = Düsendelfin
nickname-falcon = Turbofalke
nickname-fox = Schlaufuchs
nickname-frog = Wetterfrosch
nickname-gecko = Minigecko
nickname-hare = Hoppelhase
nickname-hedgehog = Kugeligel
nickname-koala = Knuddelkoala
nickname-lion = Partylöwe
nickname-llama = Glückslama
nickname-lynx = Pinselluchs
nickname-moose = Riesenelch
nickname-otter = Kicherotter
nickname-owl = Nachteule
nickname-panda = Schlafpanda
nickname-penguin = Frackpinguin
nickname-seal = Sonnenrobbe
nickname-tiger = Stubentiger
nickname-zebra = Flitzezebra

## The big screen

tv-show = Auf TV zeigen
tv-show-text = Öffne { $address } im Browser eines Fernsehers oder angeschlossenen Laptops und gib { $code } ein. Zu sehen ist der Tisch, aber keine Hand.
tv-show-locked = Der Raum ist gesperrt, es kommt kein neuer Bildschirm dazu.
tv-show-link = Link für den Bildschirm
tv-show-here = In neuem Tab öffnen
tv-entry-tab = Großer Bildschirm
tv-entry-title = { app-name } auf großem Bildschirm
tv-entry-text = Dieser Bildschirm zeigt den Tisch. Alle haben ihre Karten auf dem eigenen Handy.
tv-entry-empty = Gib die sechs Buchstaben und Ziffern ein, die die Spielleitung sieht.
tv-entry-keys = Buchstaben und Ziffern
tv-entry-delete = Löschen
tv-entry-show = Raum zeigen
tv-entry-new = Kein Code? Neuen Raum öffnen
tv-cannot-show = Dieser Raum lässt sich nicht zeigen
tv-not-in-room = Dieser Bildschirm ist nicht im Raum
tv-another-room = Anderen Raum zeigen
tv-tab = Raum { $code } auf großem Bildschirm
tv-reconnecting = Verbindung weg. Neuer Versuch …
tv-sound-on = Ton an
tv-full-screen = Vollbild
tv-only-here = Nur dieser Computer erreicht den Raum. Für Handys starte neu mit { $make } oder { $serve }.
tv-locked = Der Raum ist gesperrt
tv-scan = Scanne oder öffne
tv-go = Öffne
tv-join-at = Mitspielen auf { $address }
tv-first-is-host = Wer zuerst kommt, leitet das Spiel
tv-watching = Publikum: { JOIN($names, ", ") }
tv-open = Frei
tv-anyone = Zweifelt jemand?
tv-will-call = Zweifelt { $player }?
tv-seconds-left = Sekunden zum Anzweifeln
tv-calls =
    bezweifelt
    { CLAIM($rank, $count, case: "acc") }
tv-believes =
    glaubt
    { CLAIM($rank, $count, case: "acc") }
tv-cards-taken = +{ $count }
tv-earlier-wins = Frühere Siege: { JOIN($scores, ", ") }
tv-score = { $name } { $wins }
tv-moments = Beste Momente

## The review's page

review-game = Spiel { $number }
review-game-choice = Spiel, von { $count }
review-file-text = Sieh dir ein beendetes Spiel mit offenen Karten an. Wähle sein Protokoll oder zieh es hierher.
review-file-choose = Datei wählen
review-file-busy = Karten werden aufgedeckt …
review-file-advice = Jeder Rückblick bietet sein Protokoll unter „{ button-share }“ an. Spiele aus diesem Browser stehen unter { $link }.
review-loading = Karten werden aufgedeckt
review-missing = Spiel nicht gefunden
review-refused = Kein Rückblick
review-download = Protokoll speichern
review-share = Spiel teilen
review-share-link = Link zu diesem Rückblick
review-share-anyone = Wer den Link hat, sieht diesen Rückblick. Einen Platz an deinem Tisch gibt er nicht.
review-share-too-long = Dieses Spiel ist zu lang für einen Link. Verschick stattdessen das Protokoll.
review-share-only-here = Dieser Link geht nur auf diesem Computer. Verschick stattdessen das Protokoll.
review-share-spoils = Das zeigt die Karten von heute. Unter { $link } gibt es eine Zeile zum Teilen, die nichts verrät.
review-next-dealt = Das nächste Spiel hat begonnen.
review-back-to-room = Zum Raum
review-play = { app-name } spielen
review-play-deal = Nachspielen
review-play-deal-note = { WHO($player) ->
    [you] Mit deiner Hand. Ohne Wertung.
   *[other] Mit der Hand von { $player }. Ohne Wertung.
}

## The review: stepping through the game

replay-table = Das Spiel mit offenen Karten
replay-timeline = Zeitleiste
replay-step = Dieser Schritt
replay-advice = Geh weiter, wische oder zieh die Zeitleiste.
replay-deal = Das Geben
replay-turn = Zug { $number }
replay-turn-of = Zug { $number } von { $count }
replay-turn-short = { $number }/{ $count }
replay-back = Zurück
replay-on = Weiter
replay-play = Abspielen
replay-next-bluff = Nächster Bluff
replay-next-highlight = Nächster Moment
replay-short-bluff = Bluff
replay-short-highlight = Moment
replay-shortcut = { $label } ({ $key })
replay-no-cards = Keine Karten
replay-cards = { JOIN($claims, ", ") }
replay-took = { WHO($player) ->
    [you] Du nimmst { $cards }
   *[other] { $player } nimmt { $cards }
}
replay-deal-of = Runde { $number } von { $count }
replay-chapter = Runde { $number }: { RANKS($rank) }
replay-lost-life = { WHO($player) ->
    [you] Du verlierst ein Leben
   *[other] { $player } verliert ein Leben
}
replay-set-aside = Beiseite

mark-true = Wahr
mark-bluff = Bluff geglückt
mark-caught = Erwischt
mark-wrong-call = Falscher Alarm
mark-right-call = Entlarvt
mark-wrong-belief = Reingefallen
mark-right-belief = Richtig geglaubt
mark-pass = Gepasst

## The review: the panels beside the game

panel-highlights = Momente
panel-figures = Zahlen
panel-computers = Computer

findings-coach = Der Coach
findings-coach-to = { WHO($player) ->
    [you] Der Coach an dich
   *[other] Der Coach an { $player }
}
findings-coach-count = { $count ->
    [one] Der Coach hat { $count } Hinweis
   *[other] Der Coach hat { $count } Hinweise
}
findings-note = Coach: { $title }
findings-note-to = { WHO($player) ->
    [you] Coach an dich: { $title }
   *[other] Coach an { $player }: { $title }
}
findings-better = Besser: { $move }
findings-judged = Es zählt nur, was du da wissen konntest.
findings-no-fault = Nichts auszusetzen, nach dem, was du da wissen konntest.
findings-finish-title-lost = Da war mehr drin
findings-finish-title-quicker = Schneller fertig
findings-finish-title-true = Ein ehrliches Ende
findings-finish-ahead = Du hättest in Zug { $turn } ehrlich fertig werden können, noch vor { $player }.
findings-finish-not-last = Du hättest in Zug { $turn } ehrlich fertig werden und den letzten Platz vermeiden können.
findings-finish-quicker = Du hättest in Zug { $turn } ehrlich fertig werden können statt in Zug { $real }.
findings-finish-true = Du hättest in Zug { $turn } ehrlich fertig werden können statt mit einem Bluff.
findings-finish-needs = { $count ->
    [0] Dazu brauchte es keinen Bluff, du durftest nur keinen Stapel nehmen.
    [one] Dazu musste ein Bluff durchgehen, und du durftest keinen Stapel nehmen.
   *[other] Dazu mussten { WORD($count) } Bluffs durchgehen, und du durftest keinen Stapel nehmen.
}
findings-finish-line = Zug für Zug
findings-finish-bluff = Bluff
findings-finish-try = Ab hier spielen
findings-finish-practice = Übung. Ohne Wertung.
findings-deals = Runden
findings-deals-key = Das Symbol zeigt, wer in der Runde ein Leben verloren hat.
findings-moments = Momente
findings-no-moments = Ein ehrliches Spiel, nichts zu beichten.
findings-noticed = Was Meister bemerkt hat
findings-noticed-from = { $games ->
    [1] Aus dem, was alle in diesem Spiel gesehen haben, ohne letzte Züge.
   *[other] Aus dem, was alle in den letzten { $games } Spielen gesehen haben, ohne letzte Züge.
}

findings-decisions = Blick in die Köpfe
findings-no-peeking = Ein Computer spickt nie. Er weiß nur, was sein Platz gesehen hat.
findings-no-decisions = Hier hat kein Computer etwas entschieden. Geh weiter, um zu sehen, was einer wusste und warum er so spielte.
findings-knows = Wissen
findings-why = Warum
findings-no-reason = Das steht nicht im Protokoll.
findings-odds = Chancen

figure-title = Wer gelogen hat
figure-plays = Züge
figure-plays-true = { $number } wahr
figure-plays-bluff = { $number } geglückt
figure-plays-caught = { $number } erwischt
figure-none = Keine
figure-unforced = Bluffs ohne Not
figure-beliefs-right = Richtig geglaubt
figure-passes = Gepasst
figure-missed = Bluffs übersehen
figure-left-holding = Zuletzt mit Karten
figure-picked-up = Karten genommen

## Seats' names, and the call words

colour-orange = Orange
colour-purple = Lila
colour-green = Grün
colour-blue = Blau
colour-red = Rot
colour-teal = Türkis
colour-pink = Rosa
colour-yellow = Gelb
colour-brown = Braun
colour-grey = Grau
seat-you = Du
seat-quoted = „{ $name }“
seat-numbered = { $name } { $number }

call-cheat = Gelogen!
call-bs = Quatsch!
call-i-doubt-it = Von wegen!

## The levels

level-easy = Leicht
level-easy-summary = Merkt sich nichts und zweifelt nach Laune.
level-medium = Mittel
level-medium-summary = Zweifelt nach Gefühl und plant das Ende.
level-hard = Schwer
level-hard-summary = Merkt sich eigene Züge und mogelt Karten dazu.
level-expert = Profi
level-expert-summary = Verfolgt jede gesehene Karte und wägt jedes Risiko ab.
level-master = Meister
level-master-summary = Hat es sich in Millionen Spielen selbst beigebracht.
level-own-summary = Dein eigener Bot.

## The regulars: storybook figures. Each name is an everyday word: translate it, or choose another
## that is short (ten letters or so), sounds like a name and suits the figure.

regular-thimble = Däumling
regular-thimble-summary = Der kleinste Page im Schloss.
regular-clover = Kleeblatt
regular-clover-summary = Eine Gänsemagd, die das Spiel von ihren Gänsen gelernt hat.
regular-dumpling = Knödel
regular-dumpling-summary = Ein Bäcker, bei dem alle Karten mehlig werden.
regular-marigold = Primel
regular-marigold-summary = Eine Gärtnerin mit Samen in jeder Tasche.
regular-turnip = Rübe
regular-turnip-summary = Ein Ritter, der immer noch sein Pferd sucht.
regular-tumble = Purzel
regular-tumble-summary = Eine Hofnärrin, die im Kopfstand mischen kann.
regular-barnacle = Krabbe
regular-barnacle-summary = Eine Kapitänin, die in jedem Hafen gespielt hat.
regular-velvet = Samthut
regular-velvet-summary = Ein Herzog mit einem Hut für jeden Tag.
regular-nettle = Nessel
regular-nettle-summary = Eine Hexe, die den besten Tee im Wald braut.
regular-quill = Federkiel
regular-quill-summary = Ein Zauberer, der jedes Buch in seinem Turm kennt.
regular-juniper = Myrte
regular-juniper-summary = Eine Königin, die ihre Krone beim Kartenspiel gewann.
regular-hawthorn = Weißdorn
regular-hawthorn-summary = Ein alter König, der jeden Trick kennt.

regulars-title = Stammgäste
regulars-of-level = Stammgäste: { $level }
regulars-plays-as = Spielt auf Stufe { $level }, bis auf eine Marotte.
regulars-tell-glance = { $player } schaut zur Seite.
regulars-tell-grin = { $player } grinst.

## What the regulars say, in a small bubble: keep to about 26 letters. Each has a line for the deal
## (hello), for catching a bluff (catches), for being caught (caught), for calling a true claim
## (wrong), and for winning and losing. They speak to anyone, of any gender, children too. Where a
## pun does not carry over, write another kind line in that voice. None may hint at how they play.

remark-thimble-hello = Darf ich mitspielen?
remark-thimble-catches = Geschafft! Geschafft!
remark-thimble-caught = Ups! Sag’s nicht dem Koch.
remark-thimble-wrong = Oh! Entschuldigung.
remark-thimble-wins = Ich? Echt gewonnen?
remark-thimble-loses = Spielen wir noch mal?
remark-clover-hello = Gruß von den Gänsen!
remark-clover-catches = Schnatter! Hab dich!
remark-clover-caught = Da lass ich Federn!
remark-clover-wrong = Ach, ich Gänschen.
remark-clover-wins = Das erzähl ich den Gänsen!
remark-clover-loses = Dann ab zum Teich.
remark-dumpling-hello = Brötchen für alle!
remark-dumpling-catches = Das war halb gar!
remark-dumpling-caught = Ach, du dickes Ei.
remark-dumpling-wrong = Ich verkrümel mich.
remark-dumpling-wins = Allererste Sahne!
remark-dumpling-loses = Dafür gibt’s Kuchen.
remark-marigold-hello = Schöner Tag, ihr Lieben.
remark-marigold-catches = Da wächst Unkraut!
remark-marigold-caught = Oh, gut ausgebuddelt.
remark-marigold-wrong = Mein Fehler, Blümchen.
remark-marigold-wins = Alles blüht!
remark-marigold-loses = Bald ist wieder Frühling.
remark-turnip-hello = Wo ist nur mein Pferd?
remark-turnip-catches = Halt! Hab ich dich!
remark-turnip-caught = Mitten auf die Rüstung!
remark-turnip-wrong = Mein Visier klemmt.
remark-turnip-wins = Sieg! Hurra!
remark-turnip-loses = Wacker gekämpft!
remark-tumble-hello = Vorhang auf!
remark-tumble-catches = Tada! Ertappt!
remark-tumble-caught = Ach, meine Schellen!
remark-tumble-wrong = Ich Närrin!
remark-tumble-wins = Ich verbeuge mich!
remark-tumble-loses = Bravo! Zugabe!
remark-barnacle-hello = Alle an Bord!
remark-barnacle-catches = Alles Seemannsgarn!
remark-barnacle-caught = Versenkt, Donnerwetter!
remark-barnacle-wrong = Vom Kurs abgekommen!
remark-barnacle-wins = Land in Sicht!
remark-barnacle-loses = Gut gesegelt, ahoi!
remark-velvet-hello = Gefällt euch mein Hut?
remark-velvet-catches = Na, na, na.
remark-velvet-caught = Wie überaus peinlich.
remark-velvet-wrong = Tausendmal Pardon.
remark-velvet-wins = Ein Sieg mit Stil!
remark-velvet-loses = Hut ab!
remark-nettle-hello = Tässchen Tee?
remark-nettle-catches = Stand so im Teesatz!
remark-nettle-caught = Kröte und Fliegenpilz!
remark-nettle-wrong = Hoppla. Falscher Spruch.
remark-nettle-wins = Ist doch keine Hexerei!
remark-nettle-loses = Ich setz mal Wasser auf.
remark-quill-hello = Wo ist mein Lesezeichen?
remark-quill-catches = Wie es im Buche steht!
remark-quill-caught = Bei meinem Barte!
remark-quill-wrong = Hm. Ein Druckfehler.
remark-quill-wins = Ende der Geschichte.
remark-quill-loses = Das muss ich notieren.
remark-juniper-hello = Nehmt doch Platz.
remark-juniper-catches = Netter Versuch.
remark-juniper-caught = Kein Wort bei Hofe.
remark-juniper-wrong = Auch Königinnen irren.
remark-juniper-wins = Die Krone sitzt.
remark-juniper-loses = Königlich gespielt!
remark-hawthorn-hello = Ah, gute Gesellschaft.
remark-hawthorn-catches = Ein alter Trick.
remark-hawthorn-caught = Hoho! Scharfe Augen.
remark-hawthorn-wrong = Na, so was!
remark-hawthorn-wins = Nicht übel für mein Alter.
remark-hawthorn-loses = Man lernt nie aus.

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
WILDCARDS = { $count ->
    [one] einen Joker
   *[other] { WORD } Joker
}
NUM = { $count ->
    [1] { $rank ->
        [ace] eins
        [clubs] eins
        [diamonds] eins
        [hearts] eins
        [spades] eins
        [swords] eins
        [jack] einen
        [king] einen
        [caballo] einen
        [rey] einen
        [cups] einen
        [batons] einen
        [joker] einen
       *[other] eine
    }
   *[other] { WORD }
}
FALSECARDS = { $count ->
    [one] eine falsche Karte
   *[other] { WORD } falsche Karten
}
TURNSAWAY = { $count ->
    [1] im nächsten Zug
   *[other] in { WORD } Zügen
}
ITSTURN = { TURNSAWAY }
PILEOF = { $count ->
    [0] bei leerem Stapel
    [one] bei einer Karte im Stapel
   *[other] bei { WORD } Karten im Stapel
}
holding = { $count ->
    [0] { $jokers ->
        [0] { CLAIM($rank, $count, case: "acc") }
       *[other] { WILDCARDS($jokers) }
    }
   *[other] { $jokers ->
        [0] { CLAIM($rank, $count, case: "acc") }
       *[other] { CLAIM($rank, $count, case: "acc") } und { WILDCARDS($jokers) }
    }
}
holding-others = { $others ->
    [0] { $other_jokers ->
        [0] { CLAIM($rank, $others, case: "acc") }
       *[other] { WILDCARDS($other_jokers) }
    }
   *[other] { $other_jokers ->
        [0] { CLAIM($rank, $others, case: "acc") }
       *[other] { CLAIM($rank, $others, case: "acc") } und { WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move. The player is the unspoken subject of each, and "they" is the
## rival who made the claim. Records store these ids and their arguments, so neither may change.

reason-true = Legt ehrlich { holding }.
reason-true-safe = Legt ehrlich { holding } und riskiert damit nichts.
reason-pads = Legt { holding } und dazu { FALSECARDS($false) }: Das ist das Risiko wert.
reason-keeps-one = Blufft, um { ONEOF($rank, case: "acc") } für den Schluss zu behalten.
reason-holds-back = Blufft früh in der Runde und hebt die { MANY($rank) } für später auf.
reason-any-card = Hat keine { MANY($rank) } und legt irgendeine Karte.
reason-needs-least = Hat keine { MANY($rank) } und blufft mit dem, was am wenigsten nützt.
reason-last-card = Hat keine { MANY($rank) } und muss mit der letzten Karte bluffen.
reason-spends-joker = Hat keine { MANY($rank) }, opfert einen Joker und behält einen für den Schluss.
reason-pass = Hat keine { MANY($rank) } und passt.
reason-pass-safe = Hat keine { MANY($rank) } und passt lieber, als zu bluffen.
reason-goes-out = Legt ehrlich { holding } und ist fertig.
reason-plan-true = Sagt die Wahrheit und behält { holding } für ein ehrliches Ende { ITSTURN($turns) }.
reason-plan-bluff = Blufft und behält { holding } für ein ehrliches Ende { ITSTURN($turns) }.
reason-plan-pass = Passt und behält { holding } für ein ehrliches Ende { ITSTURN($turns) }.
reason-last-play = Zweifelt, weil es ein letzter Zug ist.
reason-always-last = Zweifelt jeden letzten Zug an.
reason-nothing-to-lose = Müsste gleich mit der letzten Karte bluffen und hat nichts zu verlieren.
reason-whim = Zweifelt aus einer Laune heraus.
reason-hunch = Zweifelt nach Gefühl.
reason-caught-before = Hat diese Person schon mal erwischt und ahnt etwas.
reason-unlikely = Hält { CLAIM($rank, $count, case: "acc") } für sehr unwahrscheinlich.
reason-likely-bluff = Tippt eher auf einen Bluff, und der Stapel ist klein.
reason-round-overclaimed = In dieser Runde wurden mehr { MANY($rank) } angesagt, als es geben kann.
reason-counted = Hat die Ansagen der Runde gezählt und glaubt nicht an { CLAIM($rank, $count, case: "acc") }.
reason-doubts = Glaubt nicht an { CLAIM($rank, $count, case: "acc") } und riskiert dafür { WORDCARDS($pile) }.
reason-bets-false = Hat keine { MANY($rank) } zum Weiterspielen und setzt darauf, dass es gelogen ist.
reason-bets-true = Hat keine { MANY($rank) } zum Weiterspielen und setzt darauf, dass es stimmt.
reason-believe-whim = Glaubt es aus einer Laune heraus.
reason-no-thought = Lässt es durch, ohne groß nachzudenken.
reason-too-little = Hat zu wenig Anhaltspunkte, um den Stapel zu riskieren.
reason-habit-lies = Könnte ehrlich { MANY($rank) } legen, nimmt aber aus Gewohnheit eine falsche Karte.
reason-habit-calls = Zweifelt aus Gewohnheit.
reason-habit-trusts = Hat Zweifel, lässt es aber aus Gewohnheit durch.
reason-long-game = Lässt es durch, damit das lange Spiel ein Ende findet.
reason-lives-saves-some = Legt ehrlich { holding } und hebt eine echte Karte auf.
reason-lives-saves-all = Legt jetzt { FALSECARDS($false) }, um später ehrlich zu spielen.
reason-lives-must-bluff = Hat weder { MANY($rank) } noch Joker und legt { FALSECARDS($false) }.
reason-lives-no-need = Hat nur echte Karten und muss keinen Zweifel riskieren.
reason-lives-unlikely = Hält { CLAIM($rank, $count, case: "acc") } nach den eigenen Karten für unwahrscheinlich.
reason-lives-too-little = Hat zu wenig Anhaltspunkte, um ein Leben zu riskieren.
reason-lives-call-safer = Hält Anzweifeln für sicherer als Weiterspielen.
reason-lives-play-safer = Hält Weiterspielen für sicherer als Anzweifeln.
reason-solved-calls = Zweifelt an. Das ist hier in etwa { $times } von 10 Fällen richtig.
reason-solved-lets-go = Lässt es durch. Ein Bluff ist das hier in etwa { $times } von 10 Fällen.
reason-habits-calls = Zweifelt an. Bei dieser Spielweise ist das in etwa { $times } von 10 Fällen richtig.
reason-habits-lets-go = Lässt es durch. Bei dieser Spielweise ist das in etwa { $times } von 10 Fällen ein Bluff.
reason-forfeited = Das hat Stufe Mittel gespielt, weil der Bot ausgeschieden war.

reason-proof-pack = Es gibt nur { holding } im Spiel.
reason-proof-sets = { CAP(CLAIM($rank, $claimed)) } auf einer Hand wären abgeworfen worden. Das kann also nicht stimmen.
reason-proof-hand = Hat { holding }, also kann niemand noch { NUM($rank, $claimed) } haben.
reason-proof-pile = Hat { holding } in den Stapel gelegt, also kann niemand noch { NUM($rank, $claimed) } haben.
reason-proof-hand-pile = { $wild ->
    [yes] Hat { holding } auf der Hand und { holding-others } in den Stapel gelegt, also kann niemand noch { NUM($rank, $claimed) } haben.
   *[no] Hat { holding } auf der Hand und { NUM($rank, $others) } in den Stapel gelegt, also kann niemand noch { NUM($rank, $claimed) } haben.
}
reason-proof-tracked = Hat { holding } woanders gesehen, also kann die Person nicht noch { NUM($rank, $claimed) } haben.

reason-true-on = Legt ehrlich { CLAIM($rank, $count, case: "acc") }, { PILEOF($pile) }.
reason-pads-on = Legt { CLAIM($rank, $count, case: "acc") } und dazu { FALSECARDS($false) }, { PILEOF($pile) }.
reason-keeps-back-on = Behält die { MANY($rank) } und legt { FALSECARDS($false) }, { PILEOF($pile) }.
reason-bluffs-on = Hat keine { MANY($rank) } und legt { FALSECARDS($false) }, { PILEOF($pile) }.
reason-knows-calls = Weiß, dass „{ CLAIM($rank, $count) }“ nicht stimmen kann, und zweifelt an.
reason-knows-lets-go = Weiß, dass „{ CLAIM($rank, $count) }“ nicht stimmen kann, lässt es aber durch.
reason-unsure-calls = Kann { CLAIM($rank, $count, case: "acc") } nicht ausschließen, zweifelt aber trotzdem, { PILEOF($pile) }.
reason-unsure-lets-go = Kann { CLAIM($rank, $count, case: "acc") } nicht ausschließen und lässt es { PILEOF($pile) } durch.

odds-call = Anzweifeln
odds-let-go = Durchlassen
odds-true = Ehrlich { CLAIM($rank, $count, case: "acc") } legen
odds-false = { CAP(FALSECARDS($false)) } legen
odds-mixed = { CAP(CLAIM($rank, $count, case: "acc")) } und { FALSECARDS($false) } legen

## Hints: a move, and then why. "They" is the rival who made the claim

hint-move-true = Leg ehrlich { CLAIM($rank, $count, case: "acc") }.
hint-move-play = Sag { CLAIM($rank, $count, case: "acc") } an und leg dafür { $cards }.
hint-move-lead = { $wild ->
    [yes] Spiel einen Joker für { RANKS($rank) } aus.
   *[no] Spiel { CARD($card) } aus.
}
hint-move-pass = Passe.
hint-move-call = Zweifle die Ansage an.
hint-move-believe = Glaub es.
hint-move-let-go = Lass die Ansage durch.

hint-believe-known = Du weißt, dass die Person { CLAIM($rank, $known, case: "acc") } hatte. Stimmt es, geht der Stapel aus dem Spiel.
hint-believe-possible = Nichts, was du gesehen hast, schließt { CLAIM($rank, $count, case: "acc") } aus. Stimmt es, geht der Stapel aus dem Spiel.
hint-let-go-known = Du weißt, dass die Person { CLAIM($rank, $known, case: "acc") } hatte, und ein Irrtum brächte dir { WORDCARDS($pile) } ein.
hint-let-go-possible = Nichts, was du gesehen hast, schließt { CLAIM($rank, $count, case: "acc") } aus, und ein Irrtum brächte dir { WORDCARDS($pile) } ein.
hint-last-wins = Das sind die letzten Karten: Gehen sie durch, gewinnt die Person, auch mit einem Bluff.
hint-last-out = Das sind die letzten Karten: Gehen sie durch, ist die Person fertig, auch mit einem Bluff.
hint-needs-every = { $wild ->
    [yes] Sie stimmt nur, wenn die Person alle { MANY($rank) } und Joker hatte, deren Verbleib du nicht kennst.
   *[no] Sie stimmt nur, wenn die Person alle { MANY($rank) } hatte, deren Verbleib du nicht kennst.
}
hint-round-over-claimed = { $most ->
    [0] Die anderen haben in dieser Runde { CLAIM($rank, $count, case: "acc") } angesagt, können aber keine gehabt haben. Jemand hat also gelogen.
   *[other] Die anderen haben in dieser Runde { CLAIM($rank, $count, case: "acc") } angesagt, können aber höchstens { NUM($rank, $most) } gehabt haben. Jemand hat also gelogen.
}
hint-nearly-out = Die Person hat nur noch { WORDCARDS($count) } und muss gebremst werden.
hint-you-hold = Du hast selbst { CLAIM($rank, $count, case: "acc") }, da bleiben weniger für die anderen.
hint-you-need = Du brauchst { TURNSAWAY($turns) } { MANY($rank) } und hast keine. Selbst eine wahre Ansage hilft dir also.
hint-gamble = Einen Beweis gibt es nicht, es ist ein Wagnis.
hint-call-cost = Ein Irrtum brächte dir { hint-stake } ein.
hint-call-cost-useful = Ein Irrtum brächte dir { hint-stake } ein, und das hilft dir sogar: Mit vollen Sätzen spielst du ehrlich und entlarvst Bluffs.
hint-stake = { $small ->
    [yes] nur { WORDCARDS($stake) }
   *[no] { WORDCARDS($stake) }
}

hint-proof-pack = Es gibt nur { holding } im Spiel, also kann niemand { NUM($rank, $claimed) } haben.
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = Du hast { holding }, also kann niemand noch { NUM($rank, $claimed) } haben.
hint-proof-pile = Du hast { holding } in den Stapel gelegt, also kann niemand noch { NUM($rank, $claimed) } haben.
hint-proof-tracked = Du hast { holding } woanders gesehen, also kann die Person nicht noch { NUM($rank, $claimed) } haben.
hint-proof-hand-pile = { $wild ->
    [yes] Du hast { holding } auf der Hand und { holding-others } in den Stapel gelegt, also kann niemand noch { NUM($rank, $claimed) } haben.
   *[no] Du hast { holding } auf der Hand und { NUM($rank, $others) } in den Stapel gelegt, also kann niemand noch { NUM($rank, $claimed) } haben.
}
hint-proof-hand-tracked = { $wild ->
    [yes] Du hast { holding } auf der Hand und { holding-others } woanders gesehen, also kann die Person nicht noch { NUM($rank, $claimed) } haben.
   *[no] Du hast { holding } auf der Hand und { NUM($rank, $others) } woanders gesehen, also kann die Person nicht noch { NUM($rank, $claimed) } haben.
}

hint-lives-odds = { $times ->
    [0] Das ist hier fast nie ein Bluff.
    [10] Das ist hier fast immer ein Bluff.
    [one] Das ist hier in einem von 10 Fällen ein Bluff.
   *[other] Das ist hier in { $times } von 10 Fällen ein Bluff.
}
hint-lives-count = { $most ->
    [one] Die anderen haben { CLAIM($rank, $claimed, case: "acc") } angesagt, und eine echte Karte ging nicht an dich.
   *[other] Die anderen haben { CLAIM($rank, $claimed, case: "acc") } angesagt, und { WORD($most) } echte Karten gingen nicht an dich.
}
hint-lives-bluff-next = { $despite ->
    [yes] Aber du müsstest gleich bluffen, und das ist nicht sicherer.
   *[no] Zweifelst du nicht, musst du gleich bluffen.
}
hint-lives-truth-next = { $despite ->
    [yes] Aber Weiterspielen ist noch sicherer, denn du hast eine echte Karte.
   *[no] Du hast eine echte Karte für den nächsten Zug.
}
hint-lives-last-bluff = { $called ->
    [yes] Ein letzter Zug wird hier angezweifelt, aber du hast nichts Besseres.
   *[no] Zweifelt niemand, bist du für diese Runde sicher.
}
hint-lives-safe = Damit wirst du ehrlich fertig und bist für diese Runde sicher.
hint-lives-true = Wer das anzweifelt, verliert ein Leben.
hint-lives-keep = { $count ->
    [one] Du riskierst jetzt ein Leben und sparst eine echte Karte für später, wenn Ansagen schwerer zu glauben sind.
   *[other] Du riskierst jetzt ein Leben und sparst { WORD($count) } echte Karten für später, wenn Ansagen schwerer zu glauben sind.
}
hint-lives-shed = Du riskierst ein Leben, kommst aber dem Ziel näher.
hint-lives-forced = Du hast weder { MANY($rank) } noch Joker und musst bluffen.

hint-pass-for-later = Deine Karten nützen dir später mehr.
hint-pass-not-bluff = Du müsstest bluffen, und es ginge um { WORDCARDS($stake) }.
hint-false-finish = Du hast nichts Echtes. Hoffentlich zweifelt niemand.
hint-true-finish = Damit bist du fertig, und gegen die Wahrheit hilft kein Zweifeln.
hint-true = Wer das anzweifelt, nimmt den Stapel.
hint-lead = { $count ->
    [0] Eine offene Karte lässt sich nicht anzweifeln, so wirst du sie sicher los.
   *[other] Eine offene Karte lässt sich nicht anzweifeln, und du hast noch { CLAIM($rank, $count, case: "acc") } zum Nachlegen.
}
hint-keep-finish = Behalte { holding } für ein ehrliches Ende { TURNSAWAY($turns) }.
hint-keep-joker = Behalte einen Joker für deinen letzten Zug: Er stimmt immer.

hint-bluff-cover-not-due = { $turns ->
    [1] Echte Karten tarnen falsche gut, und { hint-spare } brauchst du einen Zug lang nicht.
   *[other] Echte Karten tarnen falsche gut, und { hint-spare } brauchst du { WORD($turns) } Züge lang nicht.
}
hint-bluff-cover-stray = Echte Karten tarnen falsche gut, und eine Einzelkarte wirst du ehrlich am schwersten los.
hint-bluff-cover-cost = Echte Karten tarnen falsche gut, und Auffliegen brächte dir { hint-stake } ein.
hint-bluff-wait-not-due = { $turns ->
    [1] Deine { MANY($rank) } können warten, und { hint-spare } brauchst du einen Zug lang nicht.
   *[other] Deine { MANY($rank) } können warten, und { hint-spare } brauchst du { WORD($turns) } Züge lang nicht.
}
hint-bluff-wait-stray = Deine { MANY($rank) } können warten, und eine Einzelkarte wirst du ehrlich am schwersten los.
hint-bluff-wait-cost = Deine { MANY($rank) } können warten, und Auffliegen brächte dir { hint-stake } ein.
hint-bluff-none-not-due = { $turns ->
    [1] Du hast keine { MANY($rank) }, und { hint-spare } brauchst du einen Zug lang nicht.
   *[other] Du hast keine { MANY($rank) }, und { hint-spare } brauchst du { WORD($turns) } Züge lang nicht.
}
hint-bluff-none-stray = Du hast keine { MANY($rank) }, und eine Einzelkarte wirst du ehrlich am schwersten los.
hint-bluff-none-cost = Du hast keine { MANY($rank) }, und Auffliegen brächte dir { hint-stake } ein.
hint-spare = { $several ->
    [yes] diese Werte
   *[no] { MANY($spare) }
}

## The review: the result, and each step of the game

result-at-deal = { WHO($player) ->
    [you] Du hast schon beim Geben gewonnen.
   *[other] { $player } hat schon beim Geben gewonnen.
}
result-in-turns = { WHO($player) ->
    [you] { $turns ->
        [one] Du hast in einem Zug gewonnen.
       *[other] Du hast in { WORD($turns) } Zügen gewonnen.
    }
   *[other] { $turns ->
        [one] { $player } hat in einem Zug gewonnen.
       *[other] { $player } hat in { WORD($turns) } Zügen gewonnen.
    }
}
result-ahead-of = { WHO($player) ->
    [you] Du hast gewonnen. Dahinter: { $others }.
   *[other] { $player } hat gewonnen. Dahinter: { $others }.
}

step-says-pass = Passe
step-says-believe = Glaub ich

step-dealt = Die Karten sind verteilt.
step-dealt-to-start = { WHO($player) ->
    [you] Die Karten sind verteilt, du beginnst.
   *[other] Die Karten sind verteilt, { $player } beginnt.
}
step-passed = { WHO($player) ->
    [you] Du passt.
   *[other] { $player } passt.
}
step-all-passed = { $pile ->
    [one] Damit haben alle gepasst, und { WORDCARDS($pile) } geht aus dem Spiel.
   *[other] Damit haben alle gepasst, und { WORDCARDS($pile) } gehen aus dem Spiel.
}
step-passed-for-round = { WHO($player) ->
    [you] Du passt und setzt die Runde aus.
   *[other] { $player } passt und setzt die Runde aus.
}
step-rest-had-passed = { $pile ->
    [one] Alle übrigen haben gepasst, also geht { WORDCARDS($pile) } aus dem Spiel.
   *[other] Alle übrigen haben gepasst, also gehen { WORDCARDS($pile) } aus dem Spiel.
}
step-lead = { WHO($player) ->
    [you] { $wild ->
        [yes] Du spielst einen Joker für { RANKS($rank) } offen aus.
       *[no] Du spielst { CARD($card) } offen aus.
    }
   *[other] { $wild ->
        [yes] { $player } spielt einen Joker für { RANKS($rank) } offen aus.
       *[no] { $player } spielt { CARD($card) } offen aus.
    }
}
step-true = { WHO($player) ->
    [you] { $last ->
        [yes] Du sagst im letzten Zug { CLAIM($rank, $count, case: "acc") } an, und es stimmt.
       *[no] Du sagst { CLAIM($rank, $count, case: "acc") } an, und es stimmt.
    }
   *[other] { $last ->
        [yes] { $player } sagt im letzten Zug { CLAIM($rank, $count, case: "acc") } an, und es stimmt.
       *[no] { $player } sagt { CLAIM($rank, $count, case: "acc") } an, und es stimmt.
    }
}
step-true-with-jokers = { WHO($player) ->
    [you] { $last ->
        [yes] Du sagst im letzten Zug { CLAIM($rank, $count, case: "acc") } an und legst { $cards }: Es stimmt.
       *[no] Du sagst { CLAIM($rank, $count, case: "acc") } an und legst { $cards }: Es stimmt.
    }
   *[other] { $last ->
        [yes] { $player } sagt im letzten Zug { CLAIM($rank, $count, case: "acc") } an und legt { $cards }: Es stimmt.
       *[no] { $player } sagt { CLAIM($rank, $count, case: "acc") } an und legt { $cards }: Es stimmt.
    }
}
step-bluff = { WHO($player) ->
    [you] { $last ->
        [yes] Du sagst im letzten Zug { CLAIM($rank, $count, case: "acc") } an, legst aber { $cards }.
       *[no] Du sagst { CLAIM($rank, $count, case: "acc") } an, legst aber { $cards }.
    }
   *[other] { $last ->
        [yes] { $player } sagt im letzten Zug { CLAIM($rank, $count, case: "acc") } an, legt aber { $cards }.
       *[no] { $player } sagt { CLAIM($rank, $count, case: "acc") } an, legt aber { $cards }.
    }
}
step-nobody-called = Niemand zweifelt.
step-right-call = { WHO($player) ->
    [you] { WHO($taker) ->
        [you] Du entlarvst den Bluff, und du nimmst { WORDCARDS($pile) }.
       *[other] Du entlarvst den Bluff, und { $taker } nimmt { WORDCARDS($pile) }.
    }
   *[other] { WHO($taker) ->
        [you] { $player } entlarvt den Bluff, und du nimmst { WORDCARDS($pile) }.
       *[other] { $player } entlarvt den Bluff, und { $taker } nimmt { WORDCARDS($pile) }.
    }
}
step-wrong-call = { WHO($player) ->
    [you] Du zweifelst zu Unrecht und nimmst { WORDCARDS($pile) }.
   *[other] { $player } zweifelt zu Unrecht und nimmt { WORDCARDS($pile) }.
}
step-right-belief = { WHO($player) ->
    [you] { $pile ->
        [one] Du glaubst es zu Recht, und { WORDCARDS($pile) } geht aus dem Spiel.
       *[other] Du glaubst es zu Recht, und { WORDCARDS($pile) } gehen aus dem Spiel.
    }
   *[other] { $pile ->
        [one] { $player } glaubt es zu Recht, und { WORDCARDS($pile) } geht aus dem Spiel.
       *[other] { $player } glaubt es zu Recht, und { WORDCARDS($pile) } gehen aus dem Spiel.
    }
}
step-wrong-belief = { WHO($player) ->
    [you] Du fällst auf den Bluff herein und nimmst { WORDCARDS($pile) }.
   *[other] { $player } fällt auf den Bluff herein und nimmt { WORDCARDS($pile) }.
}
step-too-late = Zu spät gerufen: { $callers }.
step-discarded = { WHO($player) ->
    [you] Du wirfst die { $ranks } ab.
   *[other] { $player } wirft die { $ranks } ab.
}
step-deal-of-rank = { WHO($player) ->
    [you] In Runde { $number } gelten { RANKS($rank) }, du beginnst.
   *[other] In Runde { $number } gelten { RANKS($rank) }, { $player } beginnt.
}
step-safe = { WHO($player) ->
    [you] Damit bist du für diese Runde sicher.
   *[other] Damit ist { $player } für diese Runde sicher.
}
step-call-asked = { WHO($player) ->
    [you] { $bluff ->
        [yes] Du zweifelst zu Recht: ein Bluff.
       *[no] Du zweifelst zu Unrecht: Es stimmt.
    }
   *[other] { $bluff ->
        [yes] { $player } zweifelt zu Recht: ein Bluff.
       *[no] { $player } zweifelt zu Unrecht: Es stimmt.
    }
}
step-call-unasked = { WHO($player) ->
    [you] { $bluff ->
        [yes] Nur du hast noch Karten und musst anzweifeln: ein Bluff.
       *[no] Nur du hast noch Karten und musst anzweifeln: Es stimmt.
    }
   *[other] { $bluff ->
        [yes] Nur { $player } hat noch Karten und muss anzweifeln: ein Bluff.
       *[no] Nur { $player } hat noch Karten und muss anzweifeln: Es stimmt.
    }
}
step-life-lost = { WHO($player) ->
    [you] { $left ->
        [1] { $left ->
            [0] Du verlierst das letzte Leben.
           *[other] Du verlierst ein Leben und hast noch eins.
        }
       *[other] { $left ->
            [0] Du verlierst das letzte Leben.
           *[other] Du verlierst ein Leben und hast noch { WORD($left) }.
        }
    }
   *[other] { $left ->
        [1] { $left ->
            [0] { $player } verliert das letzte Leben.
           *[other] { $player } verliert ein Leben und hat noch eins.
        }
       *[other] { $left ->
            [0] { $player } verliert das letzte Leben.
           *[other] { $player } verliert ein Leben und hat noch { WORD($left) }.
        }
    }
}
step-won = { WHO($player) ->
    [you] Du gewinnst.
   *[other] { $player } gewinnt.
}
step-went-out = { WHO($player) ->
    [you] Du holst Platz { $place }.
   *[other] { $player } holt Platz { $place }.
}

## The review: high points, each with a title

moment-boldest-title = Frechster Bluff
moment-boldest = { WHO($player) ->
    [you] Du gibst { $cards } als { CLAIM($rank, $count, case: "acc") } aus und riskierst { WORDCARDS($pile) }.
   *[other] { $player } gibt { $cards } als { CLAIM($rank, $count, case: "acc") } aus und riskiert { WORDCARDS($pile) }.
}
moment-boldest-last = { WHO($player) ->
    [you] Du gibst { $cards } als { CLAIM($rank, $count, case: "acc") } aus und wirst damit fertig.
   *[other] { $player } gibt { $cards } als { CLAIM($rank, $count, case: "acc") } aus und wird damit fertig.
}
moment-costliest-title = Teuerster Irrtum
moment-costliest = { WHO($player) ->
    [you] Du zweifelst { CLAIM($rank, $count, case: "acc") } zu Unrecht an und nimmst { WORDCARDS($pile) }.
   *[other] { $player } zweifelt { CLAIM($rank, $count, case: "acc") } zu Unrecht an und nimmt { WORDCARDS($pile) }.
}
moment-catch-title = Gut durchschaut
moment-catch = { WHO($player) ->
    [you] { WHO($taker) ->
        [you] Du durchschaust die Ansage „{ CLAIM($rank, $count) }“, und du nimmst { WORDCARDS($pile) }.
       *[other] Du durchschaust die Ansage „{ CLAIM($rank, $count) }“, und { $taker } nimmt { WORDCARDS($pile) }.
    }
   *[other] { WHO($taker) ->
        [you] { $player } durchschaut die Ansage „{ CLAIM($rank, $count) }“, und du nimmst { WORDCARDS($pile) }.
       *[other] { $player } durchschaut die Ansage „{ CLAIM($rank, $count) }“, und { $taker } nimmt { WORDCARDS($pile) }.
    }
}
moment-run-title = { CAP(WORD($count)) } Bluffs in Folge
moment-run = { WHO($player) ->
    [you] Du lügst seit Zug { $turn } jedes Mal, ungestraft.
   *[other] { $player } lügt seit Zug { $turn } jedes Mal, ungestraft.
}
moment-so-near-title = So knapp
moment-so-near = { WHO($player) ->
    [you] Du willst mit einem Bluff fertig werden und nimmst stattdessen { WORDCARDS($pile) }.
   *[other] { $player } will mit einem Bluff fertig werden und nimmt stattdessen { WORDCARDS($pile) }.
}
moment-boldest-life = { WHO($player) ->
    [you] Du gibst { $cards } als { CLAIM($rank, $count, case: "acc") } aus und riskierst ein Leben.
   *[other] { $player } gibt { $cards } als { CLAIM($rank, $count, case: "acc") } aus und riskiert ein Leben.
}
moment-boldest-safe = { WHO($player) ->
    [you] Du gibst { $cards } als { CLAIM($rank, $count, case: "acc") } aus und bist damit sicher.
   *[other] { $player } gibt { $cards } als { CLAIM($rank, $count, case: "acc") } aus und ist damit sicher.
}
moment-life-caught = { WHO($player) ->
    [you] { WHO($caller) ->
        [you] Du sagst { CLAIM($rank, $count, case: "acc") } an, legst aber { $cards }, und du merkst es.
       *[other] Du sagst { CLAIM($rank, $count, case: "acc") } an, legst aber { $cards }, und { $caller } merkt es.
    }
   *[other] { WHO($caller) ->
        [you] { $player } sagt { CLAIM($rank, $count, case: "acc") } an, legt aber { $cards }, und du merkst es.
       *[other] { $player } sagt { CLAIM($rank, $count, case: "acc") } an, legt aber { $cards }, und { $caller } merkt es.
    }
}
moment-life-doubted = { WHO($player) ->
    [you] { WHO($caller) ->
        [you] Du zweifelst { CLAIM($rank, $count, case: "acc") } von { $player } zu Unrecht an.
       *[other] { $caller } zweifelt { CLAIM($rank, $count, case: "acc") } von dir zu Unrecht an.
    }
   *[other] { WHO($caller) ->
        [you] Du zweifelst { CLAIM($rank, $count, case: "acc") } von { $player } zu Unrecht an.
       *[other] { $caller } zweifelt { CLAIM($rank, $count, case: "acc") } von { $player } zu Unrecht an.
    }
}
moment-life-last-cards = { WHO($player) ->
    [you] { WHO($caller) ->
        [you] Du legst zuletzt { $cards }, und du musst anzweifeln.
       *[other] Du legst zuletzt { $cards }, und { $caller } muss anzweifeln.
    }
   *[other] { WHO($caller) ->
        [you] { $player } legt zuletzt { $cards }, und du musst anzweifeln.
       *[other] { $player } legt zuletzt { $cards }, und { $caller } muss anzweifeln.
    }
}
moment-life-left-holding = { WHO($player) ->
    [you] { WHO($caller) ->
        [you] Du wirst ehrlich fertig, und du bleibst auf den Karten sitzen.
       *[other] Du wirst ehrlich fertig, und { $caller } bleibt auf den Karten sitzen.
    }
   *[other] { WHO($caller) ->
        [you] { $player } wird ehrlich fertig, und du bleibst auf den Karten sitzen.
       *[other] { $player } wird ehrlich fertig, und { $caller } bleibt auf den Karten sitzen.
    }
}
moment-life-title = { WHO($player) ->
    [you] { $left ->
        [0] Runde { $deal }: das Aus für dich
       *[other] Runde { $deal }: Du verlierst ein Leben
    }
   *[other] { $left ->
        [0] Runde { $deal }: das Aus für { $player }
       *[other] Runde { $deal }: { $player } verliert ein Leben
    }
}
moment-last-life = { WHO($player) ->
    [you] Du überstehst die letzten { WORD($deals) } Runden mit einem Leben und gewinnst.
   *[other] { $player } übersteht die letzten { WORD($deals) } Runden mit einem Leben und gewinnt.
}
moment-comeback-title = Tiefpunkt vor dem Sieg
moment-comeback = { WHO($player) ->
    [you] Du liegst mit { CARDS($count) } ganz hinten und gewinnst trotzdem.
   *[other] { $player } liegt mit { CARDS($count) } ganz hinten und gewinnt trotzdem.
}

## The review: what a computer player ("it") did and knew

decision-true = { WHO($player) ->
    [you] Du legst ehrlich { CLAIM($rank, $count, case: "acc") }
   *[other] { $player } legt ehrlich { CLAIM($rank, $count, case: "acc") }
}
decision-play = { WHO($player) ->
    [you] Du sagst { CLAIM($rank, $count, case: "acc") } an und legst { $cards }
   *[other] { $player } sagt { CLAIM($rank, $count, case: "acc") } an und legt { $cards }
}
decision-lead = { WHO($player) ->
    [you] Du spielst { $wild ->
        [yes] einen Joker für { RANKS($rank) }
       *[no] { CARD($card) }
    } aus
   *[other] { $player } spielt { $wild ->
        [yes] einen Joker für { RANKS($rank) }
       *[no] { CARD($card) }
    } aus
}
decision-pass = { WHO($player) ->
    [you] Du passt
   *[other] { $player } passt
}
decision-call = { WHO($player) ->
    [you] Du zweifelst an
   *[other] { $player } zweifelt an
}
decision-believe = { WHO($player) ->
    [you] Du glaubst es
   *[other] { $player } glaubt es
}
decision-let-go = { WHO($player) ->
    [you] Du lässt es durch
   *[other] { $player } lässt es durch
}

knew-pile = { $count ->
    [0] Der Stapel ist leer.
   *[other] Der Stapel hat { WORDCARDS($count) }.
}
knew-all-held = Es gibt { WORD($copies) } { MANY($rank) }. Hat selbst alle { NUM($rank, $held) }.
knew-nothing = Es gibt { WORD($copies) } { MANY($rank) }. Hat selbst keine und weiß nicht, wo sie sind.
knew-some-held = Es gibt { WORD($copies) } { MANY($rank) }. Hat selbst { NUM($rank, $held) } und kann { NUM($rank, $rest) } nicht zuordnen.
knew-all-followed = Es gibt { WORD($copies) } { MANY($rank) }. Hat selbst { NUM($rank, $held) }. Der Rest: { $followed }.
knew-some-followed = Es gibt { WORD($copies) } { MANY($rank) }. Hat selbst { NUM($rank, $held) } und kann { NUM($rank, $rest) } nicht zuordnen. Der Rest: { $followed }.
knew-to-seat = { WHO($player) ->
    [you] { WORDCARDS($count) } bei dir
   *[other] { WORDCARDS($count) } bei { $player }
}
knew-into-pile = { WORDCARDS($count) } im Stapel
knew-out-of-game = { WORDCARDS($count) } aus dem Spiel
WORDORNONE = { WORD }
knew-deal = Es gibt { WORD($total) } echte Karten ({ RANKS($rank) } und Joker). Hat davon { WORDORNONE($dealt) } bekommen und hält jetzt { WORDORNONE($held) } auf der Hand. Die anderen haben { WORDORNONE($claimed) } angesagt.
knew-jokers = Hat { WILDCARDS($count) }.
knew-at-most = { WHO($player) ->
    [you] { $count ->
        [0] Also kannst du keine davon gehabt haben.
       *[other] Also kannst du höchstens { WORDCARDS($count) } davon gehabt haben.
    }
   *[other] { $count ->
        [0] Also kann { $player } keine davon gehabt haben.
       *[other] Also kann { $player } höchstens { WORDCARDS($count) } davon gehabt haben.
    }
}
knew-at-most-jokers-apart = { WHO($player) ->
    [you] { $count ->
        [0] Also kannst du keine davon gehabt haben, von Jokern abgesehen.
       *[other] Also kannst du höchstens { WORDCARDS($count) } davon gehabt haben, von Jokern abgesehen.
    }
   *[other] { $count ->
        [0] Also kann { $player } keine davon gehabt haben, von Jokern abgesehen.
       *[other] Also kann { $player } höchstens { WORDCARDS($count) } davon gehabt haben, von Jokern abgesehen.
    }
}

## The review: what Master ("it") noticed of a person. $effect is 1 where that made it bluff or call
## more, -1 where less, and otherwise 0

noticed-calls = { $effect ->
    [1] { WHO($player) ->
        [you] Du hast { NUMBERORNONE($calls) } von { $chances } Chancen zum Anzweifeln genutzt. Also bluffte Meister öfter.
       *[other] { $player } hat { NUMBERORNONE($calls) } von { $chances } Chancen zum Anzweifeln genutzt. Also bluffte Meister öfter.
    }
    [-1] { WHO($player) ->
        [you] Du hast { NUMBERORNONE($calls) } von { $chances } Chancen zum Anzweifeln genutzt. Also bluffte Meister seltener.
       *[other] { $player } hat { NUMBERORNONE($calls) } von { $chances } Chancen zum Anzweifeln genutzt. Also bluffte Meister seltener.
    }
   *[0] { WHO($player) ->
        [you] Du hast { NUMBERORNONE($calls) } von { $chances } Chancen genutzt, Meister anzuzweifeln.
       *[other] { $player } hat { NUMBERORNONE($calls) } von { $chances } Chancen genutzt, Meister anzuzweifeln.
    }
}
noticed-one-call = { $effect ->
    [-1] { WHO($player) ->
        [you] Du hast die einzige Chance zum Anzweifeln genutzt. Also bluffte Meister seltener.
       *[other] { $player } hat die einzige Chance zum Anzweifeln genutzt. Also bluffte Meister seltener.
    }
   *[0] { WHO($player) ->
        [you] Du hast die einzige Chance genutzt, Meister anzuzweifeln.
       *[other] { $player } hat die einzige Chance genutzt, Meister anzuzweifeln.
    }
}
noticed-no-call = { $effect ->
    [1] { WHO($player) ->
        [you] Du hast die einzige Chance zum Anzweifeln nicht genutzt. Also bluffte Meister öfter.
       *[other] { $player } hat die einzige Chance zum Anzweifeln nicht genutzt. Also bluffte Meister öfter.
    }
   *[0] { WHO($player) ->
        [you] Du hast die einzige Chance nicht genutzt, Meister anzuzweifeln.
       *[other] { $player } hat die einzige Chance nicht genutzt, Meister anzuzweifeln.
    }
}
noticed-lies = { $effect ->
    [1] { WHO($player) ->
        [you] Aufgedeckte Züge von dir: { $shown }, davon { $lies } geblufft. Also zweifelte Meister öfter.
       *[other] Aufgedeckte Züge von { $player }: { $shown }, davon { $lies } geblufft. Also zweifelte Meister öfter.
    }
    [-1] { WHO($player) ->
        [you] Aufgedeckte Züge von dir: { $shown }, davon { $lies } geblufft. Also zweifelte Meister seltener.
       *[other] Aufgedeckte Züge von { $player }: { $shown }, davon { $lies } geblufft. Also zweifelte Meister seltener.
    }
   *[0] { WHO($player) ->
        [you] Aufgedeckte Züge von dir: { $shown }, davon { $lies } geblufft.
       *[other] Aufgedeckte Züge von { $player }: { $shown }, davon { $lies } geblufft.
    }
}
noticed-no-lies = { $effect ->
    [-1] { WHO($player) ->
        [you] Aufgedeckte Züge von dir: { $shown }, und kein Bluff. Also zweifelte Meister seltener.
       *[other] Aufgedeckte Züge von { $player }: { $shown }, und kein Bluff. Also zweifelte Meister seltener.
    }
   *[0] { WHO($player) ->
        [you] Aufgedeckte Züge von dir: { $shown }, und kein Bluff.
       *[other] Aufgedeckte Züge von { $player }: { $shown }, und kein Bluff.
    }
}
NUMBERORNONE = { $count ->
    [0] keine
   *[other] { $count }
}
TIMES = { $count ->
    [0] nie
    [one] einmal
   *[other] { $count }-mal
}

## The review: each regular's habit, the evidence, and how to use it. Names are as in regular-…

habit-heading = Marotten
habit-hidden = { $player } hat eine Marotte. Findest du sie? Nach drei Spielen steht sie hier.
habit-ask = Jetzt verraten
habit-seen-plays = { $games ->
    [1] { $chances ->
        [one] In diesem Spiel war so ein Zug in { $times } von { $chances } Fall ein Bluff.
       *[other] In diesem Spiel war so ein Zug in { $times } von { $chances } Fällen ein Bluff.
    }
   *[other] { $chances ->
        [one] In { $games } Spielen war so ein Zug in { $times } von { $chances } Fall ein Bluff.
       *[other] In { $games } Spielen war so ein Zug in { $times } von { $chances } Fällen ein Bluff.
    }
}
habit-seen-calls = { $games ->
    [1] { $chances ->
        [one] In diesem Spiel wurde so eine Ansage in { $times } von { $chances } Fall angezweifelt.
       *[other] In diesem Spiel wurde so eine Ansage in { $times } von { $chances } Fällen angezweifelt.
    }
   *[other] { $chances ->
        [one] In { $games } Spielen wurde so eine Ansage in { $times } von { $chances } Fall angezweifelt.
       *[other] In { $games } Spielen wurde so eine Ansage in { $times } von { $chances } Fällen angezweifelt.
    }
}
habit-otherwise = { $chances ->
    [one] Sonst in { $times } von { $chances } Fall.
   *[other] Sonst in { $times } von { $chances } Fällen.
}
habit-not-seen = Sie konnte sich noch nicht zeigen.
habit-thimble = Däumling schaut zur Seite, wenn er blufft.
habit-thimble-advice = Achte auf seine Augen und zweifle an, wenn er wegschaut. In Online-Räumen verrät er nichts.
habit-clover = Kleeblatt grinst, wenn sie die Wahrheit sagt. Ohne Grinsen ist es ein Bluff.
habit-clover-advice = Zweifle an, wenn sie ernst bleibt. In Online-Räumen verrät sie nichts.
habit-dumpling = Sagt Knödel nur eine Karte an, ist es ein Bluff.
habit-dumpling-advice = Zweifle seine einzelnen Karten an, außer er ist fast fertig.
habit-marigold = Ab sechs Karten im Stapel traut sich Primel nicht zu zweifeln.
habit-marigold-advice = Warte auf einen großen Stapel und bluff dann mit mehreren Karten. Einen letzten Zug zweifelt sie trotzdem an.
habit-turnip = Rübe zweifelt jede Ansage von zwei Karten an.
habit-turnip-advice = Bluff nie mit zwei Karten. Leg zwei echte und lass ihn zweifeln.
habit-tumble = Purzel blufft immer, wenn sie einen neuen Stapel beginnt.
habit-tumble-advice = Zweifle ihren Zug auf leerem Stapel an, außer sie ist fast fertig.
habit-barnacle = Erwischst du Krabbe, zweifelt sie all deine Züge an, bis sie dich auch erwischt hat.
habit-barnacle-advice = Hast du sie erwischt, spiel ehrlich, solange du kannst.
habit-velvet = Ab sechs Karten im Stapel blufft Samthut immer.
habit-velvet-advice = Lass den Stapel wachsen und zweifle dann an, außer er ist fast fertig.
habit-nettle = Wird Nessel erwischt, ist auch ihr nächster Zug ein Bluff.
habit-nettle-advice = Zweifle danach gleich wieder an, außer sie ist fast fertig.
habit-quill = Federkiel zweifelt nie eine Ansage von drei Karten an.
habit-quill-advice = Füll deine Ansagen mit falschen Karten auf drei auf. Einen letzten Zug zweifelt er trotzdem an.
habit-juniper = Myrte zweifelt nie den ersten Zug auf leerem Stapel an.
habit-juniper-advice = Beginne einen Stapel mit mehreren falschen Karten und heb die echten auf. Einen letzten Zug zweifelt sie trotzdem an.
habit-hawthorn = Weißdorn zweifelt bei niemandem, der mehr Karten hat als er.
habit-hawthorn-advice = Solange du hinter ihm liegst, bluff mit mehreren Karten auf einmal.

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = Letzte Züge immer anzweifeln
note-title-last-play-let-go = Misstraue dem letzten Zug
note-title-proof-in-hand-missed = Du hattest den Beweis in der Hand
note-title-proof-in-memory-missed = Merk dir, wohin Karten gehen
note-title-rash-call = Vorschnell gezweifelt
note-title-false-finish = Dieses Ende musste auffliegen
note-title-finish-missed = Du hättest fertig sein können
note-title-finish-spent = Spar für ein ehrliches Ende
note-title-joker-spent = Joker zu früh gelegt
note-title-disprovable-bluff = Dieser Bluff musste auffallen
note-title-needless-bluff = Die Wahrheit war gratis
note-title-big-bluff = Halte Notlügen klein
note-title-wrong-card-spared = Bluff mit dem, was warten kann
note-title-needless-pass = Unnötig gepasst
note-title-true-cards-kept = Leg alle echten Karten
note-title-true-cards-wasted = Keine echten Karten im Bluff
note-title-true-cards-spent = Heb eine echte Karte auf
note-title-likely-bluff-let-go = Viel sprach für einen Bluff
note-title-good-call = Mit gutem Grund gezweifelt
note-title-proof-in-hand-used = Gut aufgepasst
note-title-proof-in-memory-used = Gut gemerkt
note-title-finish-saved = Das Ende gut geplant

note-did-true = Du hast ehrlich { CLAIM($rank, $count, case: "acc") } gelegt.
note-did-play = Du hast { CLAIM($rank, $count, case: "acc") } angesagt und dafür { $cards } gelegt.
note-did-lead = { $wild ->
    [yes] Du hast einen Joker für { RANKS($rank) } ausgespielt.
   *[no] Du hast { CARD($card) } ausgespielt.
}
note-did-pass = Du hast gepasst.
note-did-call = { $player } hat { CLAIM($rank, $count, case: "acc") } angesagt, und du hast gezweifelt.
note-did-believe = { $player } hat { CLAIM($rank, $count, case: "acc") } angesagt, und du hast es geglaubt.
note-did-let-go = { $player } hat { CLAIM($rank, $count, case: "acc") } angesagt, und du hast es durchgelassen.
note-did-time-out = { $player } hat { CLAIM($rank, $count, case: "acc") } angesagt, und du hast die Zeit ablaufen lassen.

note-better-true = ehrlich { CLAIM($rank, $count, case: "acc") } legen.
note-better-play = { CLAIM($rank, $count, case: "acc") } ansagen und dafür { $cards } legen.
note-better-lead = { $wild ->
    [yes] einen Joker für { RANKS($rank) } ausspielen.
   *[no] { CARD($card) } ausspielen.
}
note-better-pass = passen.
note-better-call = anzweifeln.
note-better-believe = glauben.
note-better-let-go = durchlassen.

note-winning-play = Ging das durch, war das Spiel vorbei. Du hattest also nichts zu verlieren.
note-last-play = Nur ein Zweifel hätte die Person im Spiel halten können, und ein letzter Zug ist oft ein Bluff.
note-call-would-hand = Ein Zweifel hätte der Person { WORDCARDS($pile) } beschert.
note-rash-known = Du wusstest, dass die Person { CLAIM($rank, $known, case: "acc") } hatte, und hast auf bloßen Verdacht { WORDCARDS($pile) } riskiert.
note-rash-possible = Nichts, was du gesehen hattest, schloss { CLAIM($rank, $count, case: "acc") } aus. Du hast auf bloßen Verdacht { WORDCARDS($pile) } riskiert.
note-false-finish = Ein letzter Zug wird fast immer angezweifelt und muss deshalb stimmen.
note-finish-missed = Du hattest nur noch { holding }: ein ehrlicher letzter Zug.
note-finish-spent = { $count ->
    [one] Das war die Karte für dein ehrliches Ende: { CAP(TURNSAWAY($turns)) } hättest du { MANY($rank) } gebraucht.
   *[other] Das waren die Karten für dein ehrliches Ende: { CAP(TURNSAWAY($turns)) } hättest du { MANY($rank) } gebraucht.
}
note-joker-spent = Danach hattest du keinen Joker mehr, und ein Joker macht jeden letzten Zug wahr.
note-more-than-exist = Es gab nur { holding } im Spiel, und das wussten alle.
note-full-set = Alle wussten, dass { CLAIM($rank, $count) } abgeworfen worden wären.
note-rival-held = Du wusstest, dass jemand { CLAIM($rank, $count, case: "acc") } hatte und damit sah, dass du nicht noch { NUM($rank, $claimed) } haben konntest.
note-needless-bluff = Du hattest { CLAIM($rank, $count, case: "acc") }, die Wahrheit war also sicher. Mit dem Bluff hast du { WORDCARDS($stake) } riskiert.
note-big-bluff = Du hattest keine { MANY($rank) }, und wer { CLAIM($rank, $count, case: "acc") } hatte, erkannte die Lüge.
note-wrong-card = { $wait ->
    [1] Du hast keine { MANY($rank) } behalten, obwohl du sie { TURNSAWAY($turns) } gebraucht hättest. { MANY($spare) } hatten noch einen Zug Zeit.
   *[other] Du hast keine { MANY($rank) } behalten, obwohl du sie { TURNSAWAY($turns) } gebraucht hättest. { MANY($spare) } hatten noch { WORD($wait) } Züge Zeit.
}
note-could-shed = Du hättest in diesem Zug { holding } loswerden können.
note-lives-false-finish = Nur eine andere Person hatte noch Karten und musste deinen letzten Zug anzweifeln.
note-lives-spent = Danach hattest du { FALSECARDS($count) } und nichts Echtes, gerade wenn Ansagen am schwersten zu glauben sind.
note-lives-wasted = { $count ->
    [one] Eine falsche Karte reicht für einen Bluff. Die echte dazu war verschenkt.
   *[other] Eine falsche Karte reicht für einen Bluff. Die { WORD($count) } echten dazu waren verschenkt.
}
note-finish-saved = Danach hattest du nur noch { holding }, passend für deinen nächsten Zug.

note-proof-pack = Es gab nur { holding } im Spiel, also konnte niemand { NUM($rank, $claimed) } haben.
note-proof-sets = { CAP(CLAIM($rank, $claimed)) } auf einer Hand wären abgeworfen worden. Das konnte also nicht stimmen.
note-proof-hand = Du hattest { holding }, also konnte niemand noch { NUM($rank, $claimed) } haben.
note-proof-pile = Du hattest { holding } in den Stapel gelegt, also konnte niemand noch { NUM($rank, $claimed) } haben.
note-proof-tracked = Du hattest { holding } woanders gesehen, also konnte die Person nicht noch { NUM($rank, $claimed) } haben.
note-proof-hand-pile = { $wild ->
    [yes] Du hattest { holding } auf der Hand und { holding-others } in den Stapel gelegt, also konnte niemand noch { NUM($rank, $claimed) } haben.
   *[no] Du hattest { holding } auf der Hand und { NUM($rank, $others) } in den Stapel gelegt, also konnte niemand noch { NUM($rank, $claimed) } haben.
}
note-proof-hand-tracked = { $wild ->
    [yes] Du hattest { holding } auf der Hand und { holding-others } woanders gesehen, also konnte die Person nicht noch { NUM($rank, $claimed) } haben.
   *[no] Du hattest { holding } auf der Hand und { NUM($rank, $others) } woanders gesehen, also konnte die Person nicht noch { NUM($rank, $claimed) } haben.
}
