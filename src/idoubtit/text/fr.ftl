### French. This translation is model-written, and has not been checked by native speakers.
### `en.ftl` explains each message.

# Glossary. The game: le Menteur (the preset `menteur` is "Menteur à la couleur"). The call: "Menteur !";
# to call: accuser (a player), contester (a play). Pile: tas. Claim: annonce. Play: coup. Bluff: bluff.
# Rank: valeur. Suit: couleur. Deal: donne. Round: manche. To lead: ouvrir. Life: vie (the game Lives:
# Survie). Hint: indice. Review: analyse. Record: relevé. Room: salon. Seat: place. Computer: ordi.
# The reader is "tu". Players take no adjective, and no participle with être, as those show gender.
# A name never follows "de" or "que", which might need eliding. No-break spaces go before ! ? : ; and
# inside « ».

language = fr
language-name = Français
direction = ltr

## Phrases

you = toi
sentences = { JOIN($parts, " ") }
RANK = { $rank ->
    [ace] as
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] valet
    [queen] dame
    [king] roi
    [sota] valet
    [caballo] cavalier
    [rey] roi
    [clubs] trèfle
    [diamonds] carreau
    [hearts] cœur
    [spades] pique
    [coins] denier
    [cups] coupe
    [swords] épée
    [batons] bâton
   *[joker] joker
}
RANKS = { $rank ->
    [ace] as
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [diamonds] carreaux
   *[other] { RANK }s
}
SPELLED = { $rank ->
    [two] deux
    [three] trois
    [four] quatre
    [five] cinq
    [six] six
    [seven] sept
    [eight] huit
    [nine] neuf
    [ten] dix
   *[other] { RANKS }
}
# The feminine ending, where the rank or suit needs it: "un{ E }"
E = { $rank ->
    [queen] e
    [cups] e
    [swords] e
   *[other] { "" }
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
        [sota] V
        [caballo] C
        [rey] R
       *[other] { RANK }
    }
   *[standard] { $rank ->
        [ace] A
        [jack] V
        [queen] D
        [king] R
       *[other] { RANK }
    }
}
CARD = { $suit ->
    [clubs] { RANK } de trèfle
    [diamonds] { RANK } de carreau
    [hearts] { RANK } de cœur
    [spades] { RANK } de pique
    [coins] { RANK } de denier
    [cups] { RANK } de coupe
    [swords] { RANK } d’épée
    [batons] { RANK } de bâton
   *[joker] joker
}
# "l'as de pique", "la dame de cœur"
THECARD = { $rank ->
    [ace] l’{ CARD }
    [queen] la { CARD }
   *[other] le { CARD }
}
# "pas d'as", "pas de 7"
NOTANY = { $rank ->
    [ace] pas d’as
    [swords] pas d’épée
   *[other] pas de { RANK }
}
# Given a rank as well, it agrees with it
WORD = { $count ->
    [0] zéro
    [1] un{ E }
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
   *[other] { $count }
}
CLAIM = { $count ->
    [0] aucun{ E } { RANK }
    [1] { ONEOF }
    [2] deux { RANKS }
    [3] trois { RANKS }
    [4] quatre { RANKS }
    [5] cinq { RANKS }
    [6] six { RANKS }
    [7] sept { RANKS }
    [8] huit { RANKS }
    [9] neuf { RANKS }
    [10] dix { RANKS }
   *[other] { $count } { SPELLED }
}
CARDS = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
WORDCARDS = { $count ->
    [0] zéro carte
    [one] une carte
   *[other] { WORD } cartes
}
# Feminine, to go with "place": it never describes a player
ORDINAL = { $count ->
    [1] 1re
   *[other] { $count }e
}
rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = les { RANKS($rank) }
rank-sign = { SIGN($rank) }
claim-label = { CAP(SPELLED($rank)) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = n° { $place }
cards-of-rank = { CLAIM($rank, $count) }
ONEOF = un{ E } { RANK }

## The game as it happens: the line under the pile, the history, and what a screen reader says

full-stop = { $sentence }.
line-claim = { WHO($player) ->
    [you] Tu annonces { CLAIM($rank, $count) }
   *[other] { $player } annonce { CLAIM($rank, $count) }
}
line-last-claim = { WHO($player) ->
    [you] Tu annonces
   *[other] { $player } annonce
} { CLAIM($rank, $count) } : { $count ->
    [one] dernière carte !
   *[other] dernières cartes !
}
line-pass = { WHO($player) ->
    [you] Tu passes
   *[other] { $player } passe
}
line-sneak = { WHO($player) ->
    [you] Tu glisses { CARDS($count) } en douce
   *[other] { $player } glisse { CARDS($count) } en douce
}
line-call = { WHO($player) ->
    [you] Tu accuses { $claimant } ({ CLAIM($rank, $count) })
   *[other] { WHO($claimant) ->
        [you] { $player } t’accuse ({ CLAIM($rank, $count) })
       *[other] { $player } accuse { $claimant } ({ CLAIM($rank, $count) })
    }
}
line-believe = { WHO($player) ->
    [you] Tu crois { $claimant } ({ CLAIM($rank, $count) })
   *[other] { WHO($claimant) ->
        [you] { $player } te croit ({ CLAIM($rank, $count) })
       *[other] { $player } croit { $claimant } ({ CLAIM($rank, $count) })
    }
}
line-bluff = Bluff : { JOIN($cards, ", ") }
line-true = Tout est vrai : { JOIN($cards, ", ") }
line-extra-cards = { CARDS($count) } de plus qu’annoncé
line-take = { WHO($player) ->
    [you] Tu ramasses { CARDS($count) }
   *[other] { $player } ramasse { CARDS($count) }
}
line-lose-life = { WHO($player) ->
    [you] { $left ->
        [0] Tu perds ta dernière vie
       *[other] Tu perds une vie
    }
   *[other] { $left ->
        [0] { $player } perd sa dernière vie
       *[other] { $player } perd une vie
    }
}
line-leads-deal = { WHO($player) ->
    [you] Tu ouvres
   *[other] { $player } ouvre
}
line-must-call = { WHO($player) ->
    [you] Personne d’autre n’a de cartes : tu dois accuser
   *[other] Personne d’autre n’a de cartes : { $player } doit accuser
}
line-call-unasked = { WHO($player) ->
    [you] Tu dois accuser { $claimant } ({ CLAIM($rank, $count) })
   *[other] { WHO($claimant) ->
        [you] { $player } doit t’accuser ({ CLAIM($rank, $count) })
       *[other] { $player } doit accuser { $claimant } ({ CLAIM($rank, $count) })
    }
}
line-new-deal = Donne { $number } : les { RANKS($rank) }
line-lead = { WHO($player) ->
    [you] Tu ouvres avec { THECARD($card) }
   *[other] { $player } ouvre avec { THECARD($card) }
}
line-lead-joker = { WHO($player) ->
    [you] Tu ouvres les { RANKS($rank) } avec un joker
   *[other] { $player } ouvre les { RANKS($rank) } avec un joker
}
line-pile-leaves = { $count ->
    [one] Le tas d’une carte
   *[other] Le tas de { $count } cartes
} sort du jeu
line-forfeit = Gage ({ $name }) : { $forfeit }
line-all-passed = Tout le monde a passé
line-discard = { WHO($player) ->
    [you] Tu défausses { $ranks }
   *[other] { $player } défausse { $ranks }
}
line-many-sets = { $count } séries complètes sortent du jeu
line-win = { WHO($player) ->
    [you] Tu gagnes
   *[other] { $player } gagne
}
line-out = { WHO($player) ->
    [you] Tu finis à la { ORDINAL($place) } place
   *[other] { $player } finit à la { ORDINAL($place) } place
}
line-rest-play-on = Les autres continuent
line-dealing = Distribution…
line-over = Partie terminée
line-call-or-play = Accuser ou jouer ?
line-answer = Ta réponse ?
turn-ranks = { WHO($player) ->
    [you] À toi : { OR($ranks) }
   *[other] À { $player } : { OR($ranks) }
}
turn-any-rank = À { $player } : valeur au choix
turn-any-suit = À { $player } : couleur au choix
turn-face-up = À { $player } d’ouvrir : une carte visible
must-play-leader = Qui ouvre ne peut pas passer
must-play-opening = Impossible de passer ce tour
must-play-all-passed = { WHO($player) ->
    [you] Tous ont passé : tu dois jouer
   *[other] Tous ont passé : il faut jouer
}
spoken-hand = { WHO($player) ->
    [you] Tu as { CARDS($count) }
   *[other] { $player } a { CARDS($count) }
}
spoken-lives = { WHO($player) ->
    [you] Tu as
   *[other] { $player } a
} { $count ->
    [1] une vie
    [one] { $count } vie
   *[other] { $count } vies
}
spoken-pile = { CARDS($count) } dans le tas
spoken-pile-briefly = Tas de { $count }
spoken-set-aside = { $count } de côté
spoken-passed = Ont passé pour cette manche : { $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] Tu n’en as pas
       *[other] Tu as { CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] Tu as { CLAIM($joker, $jokers) }
       *[other] Tu as { CLAIM($rank, $count) } et { CLAIM($joker, $jokers) }
    }
}
spoken-cards-left = Il lui reste { CARDS($count) }

## The result of a game

result-won-here = { WHO($player) ->
    [you] Tu gagnes !
   *[other] { $player } gagne !
}
result-loser = { WHO($player) ->
    [you] Tu perds : personne d’autre n’a de cartes.
   *[other] { $player } perd : personne d’autre n’a de cartes.
}
result-cards-left = Reste { CARDS($count) }
lies-none = { $missed ->
    [0] Tu n’as jamais menti. Aucun bluff ne t’a échappé.
    [one] Tu n’as jamais menti. Un bluff t’a échappé.
   *[other] Tu n’as jamais menti. { $missed } bluffs t’ont échappé.
}
lies-all-caught = { $lies ->
    [1] Ton seul mensonge a été démasqué.
   *[other] Tes { $lies } mensonges ont été démasqués.
} { $missed ->
    [0] Aucun bluff ne t’a échappé.
    [one] Un bluff t’a échappé.
   *[other] { $missed } bluffs t’ont échappé.
}
lies-all-through = { $lies ->
    [1] Ton seul mensonge est passé.
   *[other] Tes { $lies } mensonges sont passés.
} { $missed ->
    [0] Aucun bluff ne t’a échappé.
    [one] Un bluff t’a échappé.
   *[other] { $missed } bluffs t’ont échappé.
}
lies-some-through = { $missed ->
    [0] Tu as fait passer { $through } de tes { $lies } mensonges. Aucun bluff ne t’a échappé.
    [one] Tu as fait passer { $through } de tes { $lies } mensonges. Un bluff t’a échappé.
   *[other] Tu as fait passer { $through } de tes { $lies } mensonges. { $missed } bluffs t’ont échappé.
}
lies-nobody = Personne n’a menti une seule fois.
lies-wrong-calls = Accuser à tort t’a coûté { $count ->
    [1] une vie
   *[other] { $count } vies
}.
lies-table = { $lies ->
    [one] { $lies } coup sur { $plays } était un mensonge
   *[other] { $lies } coups sur { $plays } étaient des mensonges
}, et { $through ->
    [0] aucun n’est passé.
    [one] { $through } est passé.
   *[other] { $through } sont passés.
}
result-standings = Classement
result-player = Nom
result-finish = Place
result-wins = Victoires
result-waiting = En attente : { $player } doit redistribuer.
result-real-game = Jouer pour de vrai
result-again = Rejouer
result-try-again = Réessayer
result-review = Analyse
result-change-setup = Autres réglages
result-later-try = Seul le premier essai du jour compte. La prochaine partie aura d’autres cartes.
result-replayed = Une donne rejouée ne compte pas. La prochaine partie aura d’autres cartes.
result-wins-in-a-row = { $count } victoires de suite.
result-losses-in-a-row = { $count } défaites de suite.
result-try-level = Essayer { $level }

## The table

table-number = { $count }
table-pile = Tas : { $number }
table-you-hold = { $count ->
    [0] Tu en as 0 sur { $total }
   *[other] { $jokers ->
        [yes] Tu en as { $count } sur { $total }, jokers compris
       *[no] Tu en as { $count } sur { $total }
    }
}
table-you-had = Tu en avais { $count } sur { $total }
table-aside = { $count } de côté
table-led = Carte d’ouverture : { CARD($card) }
table-set = { E($rank) ->
    [e] Toutes les { RANKS($rank) }
   *[other] Tous les { RANKS($rank) }
}
table-rank-to-claim = { $suits ->
    [yes] Couleur à annoncer
   *[no] Valeur à annoncer
}
table-ranks-due = { $suits ->
    [yes] Couleur demandée : { JOIN($ranks, ", ") }
   *[no] Valeur demandée : { JOIN($ranks, ", ") }
}
table-no-rank-due = { $suits ->
    [yes] Couleur demandée : aucune
   *[no] Valeur demandée : aucune
}
table-ranks-gone = Hors jeu : { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, fausse carte
table-bluff = Bluff !
table-true = Vrai !
table-more-cards = +{ $count }
stakes-last-play = Dernier coup
stakes-last-life = Dernière vie en jeu
deal-rank = { CAP(RANKS($rank)) }
deal-jokers = et jokers sont vrais
deal-lives-left = { $count ->
    [0] Hors jeu !
    [one] Dernière vie !
   *[other] Encore { $count } vies
}
stakes-big-pile = { CARDS($count) } en jeu
table-move-on = Suite
flourish-bluff-stood = { $count ->
    [1] C’est passé !
    [2] Encore réussi !
    [3] Ni vu ni connu
    [5] Du grand art
   *[other] { $count } bluffs passés
}
seat-lives-left = { $count ->
    [0] Aucune vie
    [one] Encore { $count } vie
   *[other] Encore { $count } vies
}
seat-safe = À l’abri
seat-out = Hors jeu
seat-in-hand = { $count } en main
seat-went-out = { ORDINAL($place) } place
seat-plays-as = Niv. { $level }
seat-computer-playing = L’ordi joue
seat-away = Hors ligne
seat-away-seconds = Hors ligne · { $seconds } s
seat-has-hints = Avec indices
speech-pass = Je passe
speech-passed = A passé
speech-last = Fin : { CLAIM($rank, $count) }

## The hand

hand-name = Ta main
hand-owner = { $name } :
hand-rank-now = À jouer : les { RANKS($rank) }
hand-rank-next = Ensuite : les { RANKS($rank) }
hand-true = Tout vrai
hand-bluff = Bluff
hand-pick-all = Toutes
hand-pick-all-of = { E($rank) ->
    [e] Choisir toutes les { RANKS($rank) }
   *[other] Choisir tous les { RANKS($rank) }
}
hand-pick-one = Une seule
hand-pick-one-of = Choisir { ONEOF($rank) }
hand-hide = Cacher
hand-hide-cards = Cacher le jeu
hand-tap-tile = Touche une case par carte à jouer
hand-sort = Trier
hand-sort-by-turn = Trier selon mes prochains tours
hand-sorted-by-turn = Tri selon tes prochains tours. Un vide est une valeur qui te manque.
hand-sorted-by-rank = Tri par valeur
hand-gap = Un tour sans { RANK($rank) } à jouer
hand-never = Jamais
hand-too-many = Tu peux poser { CARDS($count) } au plus
held-card = { JOIN($parts, ", ") }
held-top = sur le dessus de tes { RANKS($rank) }, il en reste { $count }
held-due = carte demandée
held-new = nouvelle carte
held-suggested = carte conseillée
held-matching = correspond à l’annonce
held-turn = { $turn ->
    [1] pour ton prochain tour
   *[other] à jouer dans { $turn } tours
}
held-never = ne tombe jamais à ton tour

## The buttons under the hand

move-pick = Choisis tes cartes
move-pick-one = Choisis une carte
move-face-up = face visible
move-safe = À l’abri pour la donne
move-wait-for-call = Va-t-on t’accuser ?
move-not-your-turn = Pas ton tour
move-picked = { $count ->
    [one] { $count } choisie
   *[other] { $count } choisies
}
move-play = Jouer { CLAIM($rank, $count) }
move-sneak = Poser { $count }, dire { CLAIM($rank, $claimed) }
move-pass = Passer
move-believe = J’y crois
move-play-on = Continuer
move-claim = Annonce
move-claim-number = Nombre annoncé
move-claim-fewer = Annoncer moins
move-claim-more = Annoncer plus
play-on-note-no-call = sauf accusation
play-on-note-add = tu poses
play-on-note-pick = ou choisis tes cartes
play-on-note-out = l’autre finit
play-on-note-lose = tu perds
play-on-spoken-add = Ta réponse : accuser, croire, ou continuer en ajoutant des cartes
play-on-spoken-out = Ta réponse : accuser, croire, ou continuer et laisser l’autre finir
play-on-spoken-lose = Ta réponse : accuser, croire, ou continuer et perdre
watching = Tu regardes
watching-went-out = Tu finis à la { ORDINAL($place) } place
watching-no-lives = Tu n’as plus de vie
watching-seconds = { $seconds } s pour accuser
watching-skip = Aller à la fin

## One device, passed between people

cover-pass-to = Passe-le à { $player }
cover-show = Voir mes cartes
cover-look-away = Les autres, on ne regarde pas.
shared-look = Voir
shared-look-of = Voir mes cartes ({ $player })
shared-call-of = { $word } ({ $player })
shared-answers = { $player } répond

## Hints, and the guided game

hint = Indice
hint-none = Pas d’indice ici
hint-got-it = Compris
hints = Indices
hints-about = Pour les enfants ou pour débuter. Un indice n’utilise que ce que la personne peut voir, et tout le monde sait qui en a.
hints-for = Indices pour { $player }
coach = Coach
coach-step = Étape { $number } sur { $count }
coach-skip = Passer
coach-next = Suivant
coach-wrong-cards = Pas cette fois : choisis seulement les cartes indiquées.
coach-wrong-button = Pas cette fois : appuie sur le bouton indiqué.

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = À toi ! · { $title }
play-menu = Menu
play-mute = Couper le son
play-pause = Pause
play-paused = En pause
play-paused-text = Les cartes t’attendent.
play-resume = Reprendre
play-plan = Ton plan pour finir
play-rules = Règles
play-history = Historique
play-history-order = Du plus récent au plus ancien.
play-history-empty = Rien n’a encore été joué.
play-window = On a { $seconds } secondes pour accuser. L’hôte règle les délais.
play-window-untimed = On a tout son temps pour accuser. L’hôte règle les délais.
play-missing = Cette partie n’est pas ici
play-missing-text = Elle a été abandonnée, ou se trouve dans un autre navigateur. Pour jouer sur plusieurs appareils, choisis « En ligne » et crée un salon.
leave-button = Quitter
leave-game = Quitter la partie
leave-game-title = Quitter cette partie ?
leave-game-text = Elle sera abandonnée, et tu pourras en lancer une autre.
leave-first-try-text = C’est ton seul essai qui compte pour la donne du jour. Il restera noté « partie inachevée », et un autre essai ne comptera pas. Pour finir plus tard, ferme simplement la page.
leave-public-text = Un ordi reprendra tes cartes.
leave-room = Quitter le salon
leave-room-title = Quitter ce salon ?
leave-room-text = Les autres peuvent continuer sans toi. S’il n’est pas verrouillé, son lien te permettra de revenir.
banner-reconnecting = Connexion perdue. Reconnexion…
banner-computer-playing = Un ordi joue à ta place.
banner-back = Me revoilà
banner-lives = Seule la personne suivante peut accuser, et celle qui a tort perd une vie.
banner-steps-in = Un ordi jouera pour { $player } dans { $time }
banner-steps-in-for-anyone = Dans { $time }, un ordi remplacera qui n’a pas répondu
banner-seconds = { $seconds } s

## How a table stands, in the offer to resume it

standing-cards = encore { CARDS($count) }
standing-lives = { $count ->
    [0] aucune vie
    [one] encore { $count } vie
   *[other] encore { $count } vies
}
standing-people = { $count ->
    [1] rien que toi
    [one] { $count } personne
   *[other] { $count } personnes
}

## Presets: named ways to play

preset-classic = Classique
preset-classic-summary = Les as, puis les 2, puis les 3 ; jusqu’à quatre cartes par tour.
preset-pagat = Sans limite
preset-pagat-summary = Le classique, mais annonce autant de cartes que tu l’oses.
preset-down = En descendant
preset-down-summary = Les as, puis les { RANKS(rank: "king") }, puis les { RANKS(rank: "queen") }.
preset-up-or-down = Plus ou moins
preset-up-or-down-summary = Annonce la valeur juste au-dessus ou au-dessous de la dernière.
preset-same-up-or-down = Égal, plus ou moins
preset-same-up-or-down-summary = Annonce la même valeur, ou une valeur voisine.
preset-passing = Avec passe
preset-passing-summary = Le classique, mais tu peux passer au lieu de mentir.
preset-sneaky = En douce
preset-sneaky-summary = Glisse jusqu’à deux cartes de plus que ton annonce.
preset-fujian = Fujian
preset-fujian-summary = Deux paquets, la valeur que tu veux, autant de cartes que tu veux.
preset-bluff = Bluff
preset-bluff-summary = Qui ouvre choisit une valeur ; on l’annonce ou on passe.
preset-one-card-bluff = Bluff à une carte
preset-one-card-bluff-summary = Le Bluff, une carte à la fois. Certains livres l’appellent I Doubt It.
preset-veryu = Veriou ne veriou
preset-veryu-summary = 36 cartes. La personne suivante te croit, t’accuse ou continue.
preset-russian = Veriou ne veriou à carrés
preset-russian-summary = Une carte est mise de côté, et les carrés sortent du jeu.
preset-jokers = Jokers
preset-jokers-summary = Le classique, avec deux jokers qui remplacent toute valeur.
preset-lives = Survie
preset-lives-summary = Cinq cartes, une valeur, et une vie perdue à chaque accusation.
preset-menteur = Menteur à la couleur
preset-menteur-summary = On ouvre avec une carte visible ; tout le monde suit sa couleur, ou fait semblant.
preset-luegen = Lügen
preset-luegen-summary = 32 cartes. Annonce une carte de la couleur demandée, et glisses-en d’autres si tu l’oses.
preset-desconfio = Desconfío
preset-desconfio-summary = 40 cartes. Annonce une carte de la couleur demandée ; seule la personne suivante peut accuser.
preset-mentiroso = Mentiroso
preset-mentiroso-summary = 40 cartes. Annonce jusqu’à trois cartes de la valeur demandée ; seule la personne suivante peut accuser.
preset-indian-bluff = Bluff indien
preset-indian-bluff-summary = Annonce la valeur demandée, ou passe jusqu’à la fin de la manche.

## The form for house rules

field-off = Non
field-on = Oui
field-players = Nombre de places
field-packs = Paquets
field-packs-advice = Un seul paquet, c’est peu pour jouer à { $players }.
field-packs-button = Deux paquets
field-pack-size = Cartes par paquet
field-max-cards = Cartes max. par coup
field-max-cards-hint = En général, quatre par paquet.
field-no-limit = Sans limite
field-sequence = Ordre des valeurs
field-sequence-suits = Ordre des annonces
field-up = En montant
field-up-hint = Une valeur de plus à chaque tour, en boucle.
field-down = En descendant
field-down-hint = Une valeur de moins à chaque tour, en boucle.
field-up-or-down = Plus ou moins
field-up-or-down-hint = Une valeur voisine de la dernière annonce.
field-same-up-or-down = Égal, plus ou moins
field-same-up-or-down-hint = La même valeur, ou une valeur voisine.
field-any = Au choix
field-any-hint = Ce que tu veux, à chaque tour.
field-same = Une valeur par manche
field-same-suit = Une couleur par manche
field-same-hint = Qui ouvre la choisit, et tout le monde suit.
field-passing = Droit de passer
field-passing-hint = Passe ton tour plutôt que de mentir.
field-sneaky = Cartes en douce
field-sneaky-hint = Pose jusqu’à deux cartes de plus que ton annonce.
field-believe = Droit de croire
field-believe-hint = Seule la personne suivante répond, et peut dire « J’y crois ».
field-finish = Jouer le classement
field-finish-hint = On continue jusqu’à ce qu’une seule personne ait des cartes.
field-jokers = Jokers par paquet
field-set-aside = Cartes de côté
field-set-aside-hint = Personne ne les reçoit : impossible de savoir qui a quoi.
field-set-aside-advice = À deux, on peut déduire la main de l’autre.
field-set-aside-button = En écarter 12
field-opening = Qui commence
field-anyone = Au hasard
field-anyone-hint = On tire au sort qui commence.
field-anyone-aces = Au hasard, par les as
field-anyone-any-rank = Au hasard, valeur libre
field-anyone-any-rank-hint = Qui commence la choisit.
field-ace-of-spades = { CAP(CARD(rank: "ace", suit: "spades")) }
field-ace-of-spades-hint = Qui l’a reçu, ou sinon quelqu’un au hasard.
field-callers = Seule la place suivante accuse
field-callers-hint = Les autres doivent laisser passer.
field-discard-sets = Défausser les séries
field-discard-sets-hint = Réunis toutes les cartes d’une valeur, et elles sortent du jeu.
field-claims = On annonce
field-claims-rank = Valeurs
field-claims-suit = Couleurs
field-leader = Qui ouvre ensuite
field-leader-right = Qui gagne
field-leader-right-hint = La personne qui avait raison lors de l’accusation.
field-leader-taker = Qui perd
field-leader-taker-hint = La personne qui a ramassé le tas.
field-leader-after-taker = Après qui perd
field-leader-after-taker-hint = La personne après celle qui a ramassé le tas.
field-open-lead = Ouvrir face visible
field-open-lead-hint = Qui ouvre montre une carte, qu’on ne peut pas contester.
field-passers-out = Qui passe attend
field-passers-out-hint = Si tu passes, tu ne poses plus de la manche. Tu peux encore accuser.
field-hand-size = Cartes en main
field-hand-size-hint = Le reste est mis de côté, face cachée.
field-hand-size-all = Tout distribuer
field-lives = Vies par personne

## The form for table options

field-window = Délai pour accuser
field-window-hint = Le temps laissé pour accuser après un coup.
field-untimed = Illimité
field-pace = Rythme
field-pace-relaxed = Calme
field-pace-normal = Normal
field-pace-brisk = Vif
field-call-word = Le cri
field-own-call = Ton propre cri
field-own-call-hint = Facultatif. Ce qu’on crie dans ta famille.
field-own-call-example = Pipeau !
field-forfeit = Gage
field-forfeit-hint = Facultatif. Pour qui ramasse le tas ou perd une vie.
field-forfeit-example = Chanter l’annonce suivante
field-idle = Temps pour jouer
field-idle-hint = Ensuite, un ordi prend le relais.
field-away = Temps pour revenir
field-away-hint = De même, en cas de déconnexion.

## House rules in one line

brief-list = { CAP(JOIN($rules, ", ")) }
brief-packs = { $count ->
    [one] { $count } paquet
   *[other] { $count } paquets
}
brief-pack-size = { CARDS($count) }
brief-max-cards = { CARDS($count) } max.
brief-no-limit = sans limite
brief-up = en montant
brief-down = en descendant
brief-up-or-down = plus ou moins
brief-same-up-or-down = égal, plus ou moins
brief-any = valeur au choix
brief-same = une valeur par manche
brief-same-suit = par manches
brief-passing = avec passe
brief-sneaky = en douce
brief-believe = droit de croire
brief-finish = avec classement
brief-jokers = { $count ->
    [1] un joker
    [one] { $count } joker
   *[other] { $count } jokers
}
brief-set-aside = { CARDS($count) } de côté
brief-any-rank-starts = première valeur libre
brief-ace-of-spades = { THECARD(rank: "ace", suit: "spades") } commence
brief-callers = la place suivante accuse
brief-discard-sets = séries défaussées
brief-claims-suit = couleurs
brief-leader-taker = qui perd ouvre
brief-leader-after-taker = on ouvre après qui perd
brief-open-lead = ouverture visible
brief-passers-out = qui passe attend
brief-hand-size = { CARDS($count) } en main
brief-lives = { $count ->
    [one] une vie
   *[other] { $count } vies
}

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = Croire met fin à la manche : il faut donc jouer par manches.
clash-rounds-claims = Les couleurs n’ont pas d’ordre : on ne peut les annoncer que par manches.
clash-rounds-leader = On ne choisit qui ouvre que dans un jeu par manches.
clash-rounds-open-lead = Il n’y a d’ouverture à montrer que dans un jeu par manches.
clash-rounds-passers-out = Qui passe attend la fin de la manche : il faut donc jouer par manches.
clash-believe-leader = Le droit de croire a sa propre règle pour dire qui ouvre.
clash-passers-out = « Qui passe attend » demande le droit de passer.
clash-hand-size-aside = Avec une main fixe, le reste des cartes est déjà de côté : choisis l’un ou l’autre.
clash-hand-size = Il n’y a de cartes que pour { WORD($seats) } mains de { $most }.
clash-lives = Survie a son propre paquet et ses propres tours : on ne peut pas y changer « { $rule } ».
clash-believe-passing = Avec le droit de croire, il faut répondre à chaque coup : personne ne peut passer.
clash-sets-jokers = Un joker n’appartient à aucune série : on ne peut les défausser que sans jokers.
clash-set-aside = On peut mettre de côté la moitié des cartes au plus, soit { $half } ici.
advice-few-ranks = À { WORD($seats) }, chaque place ne tombe que sur { $asked } des { $ranks } valeurs, et les parties s’éternisent.
advice-master-as-expert-lives = Maître a résolu Survie de deux à quatre places. À cette table, il jouera comme Expert.
advice-master-as-expert = Maître sait jouer de trois à six places, en montant ou en descendant, à quatre cartes par coup ou plus, avec n’importe quel début et sans autre règle maison. À cette table, il jouera comme Expert.

## The rules in force, in words

rules-deal = On distribue { $packs ->
    [one] un paquet
   *[other] { WORD($packs) } paquets
} de { $size ->
    [40] 40 cartes (sans 8, 9 ni 10)
    [36] 36 cartes (du 6 à l’as)
    [32] 32 cartes (du 7 à l’as)
   *[other] { $size } cartes
}{ $aside ->
    [0] .
    [one] , sauf une carte mise de côté, face cachée.
   *[other] , sauf { WORD($aside) } cartes mises de côté, face cachée.
} Le but : vider ta main.
rules-deal-hands = { $packs ->
    [one] Chaque personne reçoit { WORDCARDS($hand) }, sur un paquet de { $size }. Le reste est mis de côté, face cachée. Le but : vider ta main.
   *[other] Chaque personne reçoit { WORDCARDS($hand) }, sur { WORD($packs) } paquets de { $size }. Le reste est mis de côté, face cachée. Le but : vider ta main.
}
rules-jokers = On ajoute { $count ->
    [one] un joker
   *[other] { WORD($count) } jokers
}. Un joker remplace n’importe quelle { $suits ->
    [yes] couleur
   *[no] valeur
}, même joué seul.
rules-ace-starts = { $packs ->
    [one] La personne qui a { THECARD(rank: "ace", suit: "spades") } commence, sans avoir à le jouer.
   *[other] Une des personnes qui ont un { CARD(rank: "ace", suit: "spades") } commence, sans avoir à le jouer.
}
rules-ace-undealt = Si personne n’en a, on tire au sort qui commence.
rules-turn = À ton tour, pose { $most ->
    [1] une carte face cachée sur le tas et annonce sa
   *[other] entre une et { WORD($most) } cartes face cachée sur le tas et annonce qu’elles sont toutes de la même
} { $suits ->
    [yes] couleur
   *[no] valeur
}. Tu peux mentir.
rules-turn-no-limit = { $suits ->
    [yes] À ton tour, pose autant de cartes que tu veux face cachée sur le tas et annonce qu’elles sont toutes de la même couleur. Tu peux mentir.
   *[no] À ton tour, pose autant de cartes que tu veux face cachée sur le tas et annonce qu’elles sont toutes de la même valeur. Tu peux mentir.
}
rules-any-rank = À chaque tour, annonce la valeur que tu veux.
rules-rounds = { $suits ->
    [yes] On joue par manches. La personne qui ouvre choisit une couleur, et tout le monde l’annonce jusqu’à la fin de la manche.
   *[no] On joue par manches. La personne qui ouvre choisit une valeur, et tout le monde l’annonce jusqu’à la fin de la manche.
}
rules-open-lead = On joue par manches. La personne qui ouvre pose une carte face visible, qu’on ne peut pas contester. Tout le monde annonce sa { $suits ->
    [yes] couleur
   *[no] valeur
} jusqu’à la fin de la manche.
rules-open-lead-joker = { $suits ->
    [yes] La personne qui ouvre avec un joker choisit la couleur.
   *[no] La personne qui ouvre avec un joker choisit la valeur.
}
rules-first-any = La personne qui commence choisit la valeur.
rules-first-aces = On commence par les as.
rules-then-up-or-down = Ensuite, annonce la valeur juste au-dessus ou juste au-dessous de la dernière annonce. Les { RANKS(rank: "king") } et les as sont voisins.
rules-then-same-up-or-down = Ensuite, annonce la même valeur que la dernière annonce, ou celle juste au-dessus ou au-dessous. Les { RANKS(rank: "king") } et les as sont voisins.
rules-then-up = On monte ensuite d’une valeur à chaque tour ; après les { RANKS(rank: "king") } viennent les as, puis les { RANKS($lowest) }.
rules-then-down = On descend ensuite d’une valeur à chaque tour ; après les { RANKS($lowest) } viennent les as, puis les { RANKS(rank: "king") }.
rules-from-aces-up = On annonce d’abord les as, puis les { RANKS($lowest) }, et ainsi de suite jusqu’aux { RANKS(rank: "king") }, avant de revenir aux as.
rules-from-aces-down = On annonce d’abord les as, puis les { RANKS(rank: "king") }, et ainsi de suite jusqu’aux { RANKS($lowest) }, avant de revenir aux as.
rules-no-passing = On ne passe pas : sans les bonnes cartes, il faut bluffer.
rules-pass-in-rounds = Tu peux passer, sauf si tu ouvres. Quand tout le monde passe à la suite, le tas sort du jeu sans être montré, et la dernière personne à avoir joué ouvre.
rules-passers-out = Tu peux passer, sauf si tu ouvres. Tu ne poses alors plus rien de la manche, mais tu peux encore accuser. Quand tout le monde a passé, le tas sort du jeu sans être montré, et la dernière personne à avoir joué ouvre.
rules-pass = Tu peux passer.
rules-pass-moves-on = Tu peux passer, et on avance à la valeur suivante.
rules-first-cannot-pass = La personne qui commence n’en a pas le droit.
rules-all-passed = Quand tout le monde a passé à la suite, la personne suivante doit jouer.
rules-sneaky = Tu peux glisser jusqu’à { WORDCARDS($extras) } de plus que ton annonce, ce qui est toujours un bluff. Un coup qui vide ta main doit annoncer le vrai nombre.
rules-believing = Seule la personne suivante répond à un coup. Elle continue, ou met fin à la manche en accusant ou en croyant : on retourne alors les cartes du coup.
rules-believing-outcome = Si elle a raison d’accuser, le tas va à la personne qui a bluffé. Si elle a raison de croire, il sort du jeu. Dans les deux cas, c’est à elle d’ouvrir. Si elle se trompe, elle ramasse le tas, et la personne d’après ouvre.
rules-callers-anyone = Après chaque coup, n’importe qui d’autre peut accuser. La première accusation compte, et on retourne les cartes de ce coup.
rules-callers-next = Après chaque coup, seule la personne suivante peut accuser. On retourne alors les cartes de ce coup.
rules-call-outcome = Il suffit d’une fausse carte pour que la personne qui a bluffé ramasse tout le tas. Si tout est vrai, c’est celle qui a accusé qui le ramasse.
rules-leader-right = La manche s’arrête, et la personne qui avait raison ouvre.
rules-leader-taker = La manche s’arrête, et la personne qui a ramassé ouvre.
rules-leader-after-taker = La manche s’arrête, et la personne après celle qui a ramassé ouvre.
rules-sets = Si tu as les { WORD($copies) } cartes d’une valeur, après la donne ou en ramassant, elles sont montrées et sortent du jeu. { $suits ->
    [yes] On peut toujours annoncer chaque couleur.
   *[no] Plus personne n’annonce cette valeur.
} Si c’étaient tes dernières cartes, { $places ->
    [yes] tu as fini.
   *[no] tu gagnes.
}
rules-finish-first = La première personne à vider sa main gagne, sauf si ce dernier coup est un bluff démasqué.
rules-finish-places = Tu as fini quand ton dernier coup n’est pas démasqué. On continue pour le classement, jusqu’à ce qu’une seule personne ait des cartes : elle a perdu.
rules-lives-aim = { $lives ->
    [one] Tout le monde a une vie. La dernière personne en vie gagne.
   *[other] Tout le monde commence avec { WORD($lives) } vies. La dernière personne en vie gagne.
}
rules-lives-pack = Le paquet compte { WORD($each) } { RANKS(rank: "queen") }, { WORD($each) } { RANKS(rank: "king") }, { WORD($each) } as et { WORD($jokers) } jokers, qui remplacent toute valeur. À chaque donne, tu reçois cinq cartes, et on tire la valeur au sort : { RANKS(rank: "queen") }, { RANKS(rank: "king") } ou as.
rules-lives-turn = À ton tour, pose une à trois cartes face cachée en annonçant cette valeur. Tu peux mentir, mais pas passer.
rules-lives-call = Seule la prochaine personne qui a des cartes peut accuser. On retourne les cartes, et la personne qui avait tort perd une vie. La donne s’arrête, et c’est à elle d’ouvrir la suivante.
rules-lives-safe = Si personne ne conteste tes dernières cartes, tu es à l’abri pour cette donne. Quand une seule personne a encore des cartes, elle accuse d’office.

## Moves that the rules refuse

illegal-game-over = La partie est terminée
illegal-no-seat = Il n’y a pas de place { $seat }
illegal-seat-out = Cette place n’est plus en jeu
illegal-out-of-turn = Ce n’est pas le tour de cette place
illegal-own-claim = Il faut attendre que les autres répondent à son annonce
illegal-not-next = Seule la place suivante répond à un coup
illegal-answered = Cette place a déjà laissé passer ce coup
illegal-claim-open = Il faut d’abord répondre à l’annonce en cours
illegal-no-believing = Ces règles ne permettent pas de croire : accuse ou laisse passer
illegal-no-claim = Aucune annonce n’attend de réponse
illegal-pass-now = Impossible de passer ce tour
illegal-no-passing = Ces règles ne permettent pas de passer
illegal-no-cards = Il faut poser au moins une carte
illegal-not-held = { $card } n’est pas dans la main
illegal-too-few-held = { $card } n’est pas autant de fois dans la main
illegal-rank = Il faut annoncer { OR($due) }, et non { RANKS($rank) }
illegal-not-a-rank = Il faut annoncer { OR($due) }, et rien d’autre
illegal-lead-size = On ouvre avec une seule carte, face visible
illegal-lead-false = Une carte posée face visible doit être annoncée sans mentir
illegal-count = Le nombre annoncé doit être un entier, 1 ou plus
illegal-over-claimed = On ne peut pas annoncer plus de cartes qu’on n’en pose
illegal-over-limit = On annonce { CARDS($most) } au plus
illegal-no-sneaking = Ces règles ne permettent pas d’annoncer moins de cartes qu’on n’en pose
illegal-sneaking-out = Un coup qui vide la main doit annoncer le vrai nombre
illegal-too-many-extras = On ne peut pas glisser plus de { CARDS($extras) } en douce

## What a chat app shows under a pasted link

preview-site = Menteur
preview-picture = Un éventail de cartes : trois as et un sept
preview-game = Le Menteur : le jeu de cartes où l’on bluffe
preview-game-text = Joue contre l’ordi, en famille ou entre amis. Rien à installer, sans inscription ni pub.
preview-room = Rejoins ma partie de Menteur
preview-room-text = Ouvre le lien et prends place. Rien à installer, sans inscription.
preview-review = Qui a menti dans cette partie de Menteur ?
preview-review-text = Revois-la, toutes cartes visibles.

## Why a game's record, from a file or a link, cannot be opened

record-in-game = partie { NUMBER($game, useGrouping: 0) }, { $cause }
record-in-turn = tour { NUMBER($turn, useGrouping: 0) } : { $cause }
record-in-deal = la donne : { $cause }
record-in-rules = rules : { $cause }
record-in-text = ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) } : { $cause }
record-bad-field = le champ "{ $field }" est absent ou incorrect
record-empty = le fichier est vide : il ne contient aucune partie
record-encoding = le fichier n’est pas du texte dans un encodage permis par JSON : l’octet { NUMBER($byte, useGrouping: 0) } n’est pas en { $encoding }. Enregistre-le en UTF-8
record-too-deep = le JSON est trop imbriqué
record-cut-short = ce JSON n’est pas valide (il est tronqué)
record-not-json = ce JSON n’est pas valide
record-long-number = le JSON contient un nombre trop long
record-no-format = ce n’est pas un relevé de partie : il manque "format": "{ $format }"
record-version = le relevé est en version { $found }, et ce jeu lit jusqu’à la version { $latest }
record-surrogate = le texte contient la moitié d’une paire de substitution Unicode
record-too-many-turns = il y a { $count } tours, et la limite est de { $most }
record-list-length = { $count ->
    [one] { $field } compte { $count } place, mais il y en a { $seats }
   *[other] { $field } compte { $count } places, mais il y en a { $seats }
}
record-earlier = earlier demande times et chances pour les { $seats } places
record-not-a-seat = { $field } doit être une place de 0 à { $last }, et non { $found }
record-places = places indique { $said }, mais les tours donnent { $played }
record-wrong-seat = c’est le tour de la place { $due }, pas de la place { $seat }
record-no-answerer = il n’y a pas de place { $seat } pour répondre
record-pass = un tour passé n’a ni cartes ni réponse
record-no-move = un tour demande "cards" avec "rank" ou "suit", ou bien "pass": true
record-two-endings = un coup a au plus un champ parmi "caller", "believer" et "open"
record-not-a-rank = { $found } n’est pas une valeur : écris A, 2 à 10, T, J, Q ou K
record-not-a-suit = { $found } n’est pas une couleur : écris C, D, H ou S
record-not-answered = personne n’a à répondre à ce coup, qui ne peut donc pas finir ainsi
record-deal-rank = avec des vies, chaque donne demande un "rank" valant Q, K ou A
record-deals-without-lives = seule une partie avec des vies a "rank" et "later_deals"
record-deal-missing = il manque la donne { $deal } dans "later_deals"
record-too-many-deals = il y a { $count } donnes, et cette partie peut en avoir { $most } au plus
record-lives-pack = impossible de distribuer { $card } : le paquet n’a que des { RANKS(rank: "queen") }, des { RANKS(rank: "king") } et des as, { $each } de chaque, et des jokers
record-not-a-card = { $found } n’est pas une carte : écris une valeur et une couleur, comme AS, 7H ou 10D
record-hand-count = { $hands ->
    [one] il y a { $hands } main pour { $players } places
   *[other] il y a { $hands } mains pour { $players } places
}
record-empty-hand = la place { $seat } ne reçoit aucune carte
record-extra-jokers = les mains ont plus de jokers que ces règles n’en prévoient ({ $count })
record-not-in-pack = { $card } n’est pas dans un paquet de { $size }
record-dealt-again = la carte { $card } est distribuée { $count } fois, mais packs vaut { $packs }
record-no-such-game = il n’y a pas de partie { NUMBER($game, useGrouping: 0) }, car le fichier s’arrête à la partie { NUMBER($last, useGrouping: 0) }
record-damaged = son relevé enregistré est endommagé
record-too-long = la partie a { $count } tours, et une analyse en accepte { $most } au plus
record-unfinished = { $count ->
    [one] la partie est inachevée après { WORD($count) } tour, et seule une partie terminée peut être analysée
   *[other] la partie est inachevée après { WORD($count) } tours, et seule une partie terminée peut être analysée
}
record-long-link = le lien dépasse la limite de { $most } caractères
record-large-link = une fois décompressé, le lien dépasse la limite de { $most } Mo
record-broken-link = le lien a été coupé ou modifié en route. Redemande-le

## Names that the table gives

seat-guest = Anonyme
seat-computer = Ordi
seat-stand-in = Ordi pour { $player }
seat-computer-for = Ordi pour { $player }
seat-left = { $player } (a quitté)

## Why a move was refused

refusal-paused = La partie est en pause
refusal-not-dealt = Les cartes ne sont pas encore distribuées
refusal-watching = Tu regardes cette partie
refusal-other-turn = Ce n’est pas le tour en cours
refusal-can-be-called = Le dernier coup peut encore être contesté
refusal-not-your-turn = Ce n’est pas ton tour
refusal-not-your-seat = Ce n’est pas ta place
refusal-which-seat = Précise quelle place répond
refusal-no-such-play = Ce coup n’existe pas
refusal-answered = Tu as déjà répondu à ce coup
refusal-too-late = Trop tard : ce coup est passé
refusal-moved-on = La partie a avancé
refusal-not-shared = Seul un appareil partagé a des caches
refusal-no-cover = Il n’y a pas de cache à lever
refusal-cannot-look = Il faut pouvoir encore accuser pour s’arrêter et regarder
refusal-not-lesson = C’est réservé à la partie guidée
refusal-not-alone = On ne peut abréger ce moment qu’en solo
refusal-cannot-skip = On ne peut aller à la fin que s’il ne reste que des ordis en jeu
refusal-no-hints = Les indices servent à tes propres choix, contre l’ordi ou si l’hôte le permet
refusal-not-first = { $player } a été plus rapide

## Why a set-up was refused

refusal-person-in-room = On rejoint un salon par son lien : ses réglages ne listent que des ordis
refusal-no-seat-left = Laisse au moins une place à une personne
refusal-no-person = Il faut une personne à une place au moins
refusal-nobody-sitting = La table est vide : une personne au moins doit jouer
refusal-known-deal = Seule une partie en solo contre l’ordi peut avoir une donne connue
refusal-no-such-tour-table = La tournée n’a pas de table { $table } : choisis parmi { JOIN($tables, ", ") }
refusal-tour-fixed = Une table de la tournée se joue en solo, avec ses règles, ses adversaires et des cartes rebattues
refusal-screen-needs-room = Un grand écran ne peut ouvrir qu’un salon
refusal-bad-deal = Cette donne est injouable : { $cause }
refusal-deal-over = Ces tours terminent la partie : il ne reste rien à jouer
refusal-no-such-level = Il n’y a pas de niveau { $level } : choisis parmi { JOIN($levels, ", ") }
refusal-long-name = Un nom compte { $most } caractères au plus

## Why something was refused in a room

refusal-host-only = C’est réservé à l’hôte
refusal-rooms-only = C’est réservé aux salons en ligne
refusal-public-table = Une table publique n’a pas d’hôte, et on ne peut rien y changer
refusal-play-now-off = Ce serveur ne réunit pas d’inconnus. Tu peux jouer entre amis dans un salon
refusal-screen = Un grand écran ne fait qu’afficher le salon
refusal-dealt = Cette partie est déjà distribuée
refusal-mid-game = Les règles et les places ne changent qu’entre deux parties
refusal-no-such-guest = Cette personne n’est pas dans le salon
refusal-nothing-to-pause = Il n’y a pas de partie à mettre en pause
refusal-no-such-seats = Aucune de ces places n’est dans la prochaine partie
refusal-hints-need-member = Désigne un membre du salon pour les indices
refusal-hints-need-people = On ne choisit qui a des indices que si plusieurs personnes jouent
refusal-hints-need-seat = Désigne la place d’une personne pour les indices
refusal-locked = Ce salon est verrouillé. Demande à l’hôte de l’ouvrir
refusal-no-name = Écris un nom, pour que les autres sachent qui tu es
refusal-link-used = Ce lien privé a déjà servi ou a été remplacé. Demande ta place dans le salon
refusal-link-for-screen = Un lien privé transfère une personne, pas un grand écran
refusal-no-seat-to-move = Seule une place dans un salon en ligne peut être transférée
refusal-not-asked = Cette personne ne demande pas ta place
refusal-allowed-already = Tu as déjà accepté
refusal-nobody-asking = Plus personne ne le demande
refusal-asker-has-cards = Qui a des cartes dans cette partie ne peut pas prendre une autre place
refusal-own-seat = C’est ta propre place : tu peux la céder, mais pas valider la demande
refusal-full = Ce salon est complet : il accueille { $most } personnes, public compris
refusal-screens-full = Ce salon est déjà sur { $most } écrans. L’hôte peut en retirer un
refusal-browser-has-cards = Ce navigateur a déjà des cartes ({ $player }). Quitte d’abord le salon ici
refusal-try-afresh = Réessaie, pour entrer de nouveau

## Why a device is no longer at its table

goodbye-no-place = Ce navigateur n’a pas de place à cette table.
goodbye-left = Tu as quitté la table.
goodbye-removed = L’hôte t’a fait sortir du salon.
goodbye-dropped-idle = Tu n’as pas joué à temps : un ordi a pris le relais, et la partie suivante a commencé sans toi.
goodbye-dropped-away = Tu n’étais pas là : la partie suivante a commencé sans toi.
goodbye-dropped-alone = Il ne restait que toi, alors tu passes à une table avec d’autres personnes.
goodbye-dropped-closed = Après tant de parties, cette table a fermé.
goodbye-screen-left = Cet écran a quitté le salon.
goodbye-screen-removed = L’hôte a retiré cet écran.
goodbye-moved = Ta place est passée sur un autre navigateur.
goodbye-expired = Cette table a expiré : le serveur efface celles qui restent longtemps inutilisées.
goodbye-damaged = Cette table ne peut pas continuer : sa sauvegarde est endommagée.
goodbye-tabs = Cette table est ouverte dans trop d’onglets : fermes-en un.
goodbye-flood = Beaucoup trop de messages.
goodbye-no-hello = Le premier message doit être hello.
goodbye-moved-with-approval = Ta place est passée sur un autre navigateur. Accord donné par { $players }.
goodbye-table-full = Cette table a atteint sa limite de { $most } coups et autres changements. Ouvres-en une autre.
goodbye-sockets = Il y a trop de connexions depuis ton réseau.

## Trouble at the server

trouble-store = Impossible d’enregistrer les coups pour l’instant. Le jeu reprendra dès que possible.
trouble-bug = Un problème est survenu à cette table.
trouble-bug-retrying = Un problème est survenu à cette table. Elle va tenter de reprendre.
refusal-table-full = Cette table ne peut plus enregistrer de partie : ouvres-en une autre
refusal-second-hello = Cette connexion a déjà envoyé hello
refusal-long-message = Un message compte { $most } octets au plus
refusal-unreadable = Ce message est illisible : { $cause }
refusal-too-many-messages = Trop de messages à la fois : attends un peu
refusal-too-many-reactions = Trop de réactions à la fois : attends un peu
refusal-too-many-hints = Trop d’indices à la fois : attends un peu

## Why a request was refused

problem-other-site = Les requêtes d’autres sites sont refusées
problem-cut-short = La requête a été interrompue
problem-no-such-room = Aucun salon n’a ce code. Vérifie-le auprès de ton hôte.
problem-no-such-game = Aucune partie terminée ne correspond à ce lien. Vérifie-le.
problem-game-expired = Ce lien a expiré : le serveur ne garde les parties qu’un temps.
problem-busy = Le serveur est occupé par des analyses. Réessaie bientôt.
problem-database = Le serveur n’accède pas à sa base de données. Réessaie bientôt.
problem-over-megabytes = C’est trop gros : la limite est de { $most } Mo
problem-over-kilobytes = C’est trop gros : la limite est de { $most } Ko
problem-too-many-tables = Trop de nouvelles tables depuis ton réseau. Réessaie dans une minute.
problem-too-many-joins = Trop de tentatives d’entrée depuis ton réseau. Réessaie dans une minute.
problem-too-many-reviews = Trop d’analyses depuis ton réseau. Réessaie dans une minute.
problem-too-many-guesses = Trop de codes erronés depuis ton réseau. Réessaie dans une minute.
problem-unreviewable = Analyse impossible : { $cause }.
problem-unreachable = Le serveur n’a pas répondu. Vérifie ta connexion, puis réessaie.

## The static site

problem-storage = Le stockage de ce navigateur est bloqué ou plein.
problem-storage-unreadable = Le stockage de ce navigateur est illisible pour l’instant.
problem-not-in-browser = Cette partie n’est pas dans ce navigateur. Pour montrer une partie, envoie le lien que donne « Partager » dans son analyse.
problem-no-rooms = Les salons demandent un serveur, et cette copie du Menteur ne tourne que dans ton navigateur.
problem-restarted = Le jeu s’est arrêté en cours de route, puis a redémarré.
problem-faulty-record = le relevé de la partie « { $name } » est incorrect ({ $cause })
problem-large-file = le fichier dépasse la limite de { $most } Mo

## The guided game

lesson-1-before = Pour gagner, vide ta main avant les autres. Il faut des as, et tu en as deux : choisis-les et joue-les.
lesson-1-during = C’était vrai : tu ne risquais rien.
lesson-2-before = On monte d’une valeur à chaque tour : { colour-purple } doit annoncer des 2.
lesson-2-during = Tout le monde peut accuser, mais une erreur coûte tout le tas. Appuie sur Continuer.
lesson-3-before = Maintenant, { colour-green } doit annoncer des 3.
lesson-3-during = Deux 3 ? Tu en as trois sur quatre : c’est impossible. Accuse !
lesson-3-reveal = Bien vu ! Quand on se fait prendre, on ramasse tout le tas.
lesson-4-before = Il faut des 4 et tu n’en as pas : bluffe ! Fais passer tes trois 3 pour des 4.
lesson-4-during = Garde ton sérieux…
lesson-5-before = Personne n’a rien dit. C’est passé !
lesson-5-during = Un 5, c’est bien possible. Continue.
lesson-6-before = Après les 6 de { colour-green }, ce sera à toi, avec les 7.
lesson-6-during = Plus qu’une carte pour gagner : ne prends pas de risque. Continue.
lesson-7-before = Une dernière carte est presque toujours contestée : mieux vaut dire vrai. La tienne est bonne : joue-la.
lesson-7-during = Quelqu’un va forcément douter…
lesson-7-reveal = C’était vrai : { colour-purple } ramasse le tas, et tu gagnes !
lesson-lives-1-before = Dans cette donne, on n’annonce que des { RANKS(rank: "queen") }. Joue les deux cartes marquées.
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple } n’a pas osé, et doit donc poser une à trois cartes.
lesson-lives-2-during = C’est à { colour-green } de juger cette annonce. La prochaine sera pour toi.
lesson-lives-3-before = Seules huit cartes sont vraies : six { RANKS(rank: "queen") } et deux jokers. Tu en as reçu cinq.
lesson-lives-3-during = Encore trois ? Tu en avais cinq sur huit, et { colour-purple } en a annoncé deux. Accuse !
lesson-lives-3-reveal = Un bluff ! Ici, on n’a qu’une vie : c’est fini pour { colour-green }. En partie rapide, tu en as trois.
lesson-lives-4-before = Une accusation clôt la donne. Place aux { RANKS(rank: "king") }. Bluffe avec tes as, et garde le vrai pour la fin.
lesson-lives-4-during = Garde ton sérieux…
lesson-lives-5-before = C’est passé ! Il ne te reste que du vrai.
lesson-lives-5-during = Un { RANK(rank: "king") }, c’est bien possible, et inutile de prendre un risque. Continue.
lesson-lives-6-before = Un joker remplace toute valeur. Joue tes trois cartes.
lesson-lives-6-during = La dernière personne à avoir des cartes n’a pas le choix : elle doit accuser.
lesson-lives-6-reveal = Tout est vrai ! Il ne reste que toi en vie : tu gagnes.
lesson-reason = Suit le scénario de la partie guidée.

## Buttons and words that many screens share

app-name = Menteur
language-title = Langue
language-not-loaded = Impossible de charger cette langue. Connecte-toi à Internet, puis réessaie.
language-unknown = Il n’y a pas encore de traduction pour « { $language } ».
app-tab = { $title } · { app-name }
button-done = Terminé
button-cancel = Annuler
button-ok = OK
button-back = Retour
button-close = Fermer
button-try-again = Réessayer
button-copy = Copier
button-remove = Retirer { $name }
button-share = Partager
button-start-page = Accueil
button-to-start-page = Aller à l’accueil
link-copied = Lien copié
link-not-copied = Ce navigateur refuse de copier. Le lien est sélectionné : copie-le toi-même.
page-announcements = Messages lus
page-not-loaded = Chargement impossible. Vérifie ta connexion, puis réessaie.
page-missing = Cette page n’existe pas
page-missing-text = Le lien a peut-être été coupé.
page-your-name = Ton nom
page-may-sleep = Ton écran peut se mettre en veille. Rallume-le, et tu retrouves ta place.
page-safari-forgets = Safari les efface après sept jours sans visite. Les parties lancées depuis une icône de l’écran d’accueil ou du Dock sont conservées.

## The page before the app has started

html-description = Le jeu de cartes où l’on bluffe. Joue contre l’ordi, fais tourner un téléphone ou ouvre un salon entre amis.
html-no-script = Le Menteur a besoin de JavaScript pour distribuer les cartes.
html-too-old = Ce navigateur est trop ancien pour le Menteur. Pour afficher un salon sur une télé, branches-y un ordinateur portable et ouvre { $address } dessus.

## Reaching a table

connect-ended = Tu n’es pas à cette table
connect-not-open = La table n’est pas ouverte
connect-waiting = Tu prends place…
connect-unreachable = Le serveur ne répond pas. Cette page continue d’essayer.

## Settings of one device, and what it says aloud

display-title = Affichage
display-language-note = Les traductions sont écrites par un modèle de langage et n’ont pas été relues par des locuteurs natifs.
display-aids = Aides
display-aids-hint = Marque tes cartes qui correspondent à une annonce, et propose un tri selon tes tours.
display-large-cards = Grandes cartes
display-light = Thème clair
display-pack = Cartes
display-pack-automatic = Auto
display-pack-standard = Classiques
display-pack-spanish = Espagnoles
display-four-colours = Jeu quadricolore
display-speech = Annonces à voix haute
display-no-voice = Cet appareil n’a pas de voix française intégrée.
display-speech-on = Les annonces seront lues à voix haute.
aloud-claim = { $count ->
    [1] { $player } : { CLAIM($rank, $count) }
   *[other] { $player } : { $count } { SPELLED($rank) }
}
aloud-last = { $count ->
    [one] Dernière carte
   *[other] Dernières cartes
}
aloud-call = { $player } : { $word }
aloud-believe = { WHO($player) ->
    [you] Tu y crois
   *[other] { $player } y croit
}
aloud-bluff = Un bluff
aloud-true = Tout est vrai

## The start page

start-motto = Mens bien. Doute mieux.
start-hero-claim = Quatre as.
start-way = Mode de jeu
start-computer = Ordi
start-device = Un appareil
start-online = En ligne
start-level = Niveau
start-mixed-levels = Une table aux niveaux variés.
start-players = Joueurs
start-people = Personnes
start-computers-join = { $count ->
    [one] Un ordi complète la table.
   *[other] { $count } ordis complètent la table.
}
start-pass-round = Fais tourner l’appareil. Chaque main reste cachée jusqu’à ce qu’on lève son cache.
start-name-seats = Choisir les noms
start-invited = Une invitation ? Entre le code
start-name-is-for = Pour un salon entre amis
start-create-room = Créer un salon
start-deal = Distribuer
start-quick = Partie rapide
start-quick-note = Survie, en 3 minutes
start-local-game = { $game }
start-daily-new = À jouer
start-daily-unfinished = En cours
start-daily-won = Gagnée
start-daily-played = Jouée
start-daily-streak = { $count ->
    [one] { $count } jour de suite
   *[other] { $count } jours de suite
}
start-tour-table = Table { $number }
start-tour-stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
start-more = Plus
start-learn = Tu débutes ? Apprends en 1 min
start-rooms-at = Les salons sont hébergés sur { $host }. Tes règles maison te suivent.
start-no-server = Le jeu en ligne demande un serveur, et cette copie du Menteur ne tourne que dans ton navigateur. Voici deux autres façons de jouer entre amis.
start-play-online = Jouer en ligne
start-play-now = Jeu immédiat
start-with-anyone = { $game }, table publique
start-with-friends = Entre amis
start-share-device = Partager cet appareil
start-send-deal = Envoyer une donne
resume-game = Reprendre
resume-room = Retour au salon { $code }
resume-earlier = { $count ->
    [one] { $count } autre partie en cours
   *[other] { $count } autres parties en cours
}
find-title = Trouver un salon
find-page = Rejoindre un salon
find-code = Code du salon
find-button = Chercher
find-no-code = Tape les six lettres et chiffres que voit ton hôte.
find-big-screen = Servir de grand écran à un salon

## A link that carries house rules

link-taken = Les choix ci-dessous viennent de ton lien.
link-not-taken = Tes propres choix n’ont pas changé.
link-cut-short = Ce lien est abîmé : il en manque la fin.
link-bad-value = Ce lien est abîmé : « { $field } » ne peut pas valoir « { $value } ».
link-bad-seats = Ce lien est abîmé : une table a de { $fewest } à { $most } places, pas { $count }.

## House rules

setup-title = Règles maison
setup-show = Afficher
setup-rules = Règles
setup-seats = Places
setup-table = Table
setup-link = Lien
setup-link-name = Lien vers ces choix
setup-presets = Variantes
picker-group-suggested = Pour toi
picker-group-classic = Le classique et ses variantes
picker-group-quick = Une partie rapide
picker-group-world = Autour du monde
picker-where = { JOIN($countries, ", ") }
picker-name-in = { $name } ({ JOIN($countries, ", ") })
picker-reset = Désactivé : { JOIN($rules, ", ") }.
picker-undo = Annuler
setup-your-own = À ta façon
setup-more-rules = Plus de règles
setup-number = { $number }
setup-seconds = { $count } s
setup-minutes = { $count } min
setup-seats-hint = Les personnes se partagent cet appareil.
setup-seat-list = Places, dans l’ordre du jeu
setup-seat-count = { $count } places
setup-seat = place { $number }
setup-seat-name = Nom de la place { $number }
setup-seat-player = Qui joue à la place { $number }
setup-person = Humain
setup-no-person = Il n’y a que des ordis. Donne au moins une place à une personne.

## The daily deal

today-title = Donne du jour
today-other-day = Donne quotidienne
today-too-early = Trop tôt
today-too-early-text = Cette donne sera là le jour venu.
today-no-such-day = Ce jour n’existe pas
today-opponents = Tes adversaires
today-same-cards = Aujourd’hui, tout le monde a les mêmes cartes. Ton premier essai compte, fini ou non.
today-same-cards-tomorrow = Demain, tout le monde aura les mêmes cartes. Ton premier essai compte, fini ou non.
today-past = Tout le monde a eu ces cartes ce jour-là. Elles ne prolongent pas ta série.
today-waiting = Ton premier essai t’attend.
today-first-try = Ton premier essai : { $outcome }.
today-won = { $count ->
    [one] victoire en { $count } tour
   *[other] victoire en { $count } tours
}
today-lost = défaite avec { CARDS($count) } en main
today-unfinished = partie inachevée
today-not-played = pas de partie
today-day = { $weekday } : { $outcome }
today-new-tomorrow = Nouvelle donne demain.
today-again = Rejouer sans compter
today-your-streak = Ta série
today-streak = { $count ->
    [one] Série : { $count } jour
   *[other] Série : { $count } jours
}
today-best = Record { $best } · Victoires { $won } sur { $played }
today-week = Les sept derniers jours
today-line = Texte à partager
today-line-result = { app-name }, { $date }, contre { $levels } : { $outcome }.
today-line-streak = { $count } jours de suite.
today-send-text = Ce lien distribue à quelqu’un les mêmes cartes qu’à toi. Vous les jouez contre l’ordi, puis vous comparez.
today-send-link = Lien vers la donne du jour
today-send-play = La jouer toi-même
today-copied = Copié
today-not-copied = Ce navigateur refuse de copier. Le texte est sélectionné.

## The tour: thirteen tables (games) that get harder

tour-title = La tournée
tour-about = Gagne à une table pour ouvrir la suivante. Trois défaites l’ouvrent aussi.
tour-table = Table { $number } : { $name }
tour-stars = { $count ->
    [one] { $count } étoile sur { $most }
   *[other] { $count } étoiles sur { $most }
}
tour-closed = Encore fermée
tour-play = Jouer
tour-start = C’est parti
tour-next = Table suivante
tour-all = Les tables
tour-goals = Étoiles de cette table
tour-win = Gagne la partie
tour-needs-win = Les étoiles ne comptent que si tu gagnes la partie.
tour-progress = { $count } sur { $most }
tour-earned = Étoile gagnée
tour-opened = La table suivante est ouverte. Tu peux revenir à celle-ci quand tu veux.
tour-complete = Tu as gagné à toutes les tables de la tournée !
tour-thimble-intro = Poucet ne sait pas bien mentir : regarde ses yeux !
tour-thimble-rule = Pose toutes tes cartes avant les autres. D’abord les as, puis les 2, puis les 3. Pas la bonne carte ? Pose une autre carte et fais semblant : c’est un bluff. Si tu trouves un bluff, l’autre prend le tas. Si tu te trompes, c’est toi qui le prends.
tour-clover-intro = Le visage de Luzerne dit aussi quelque chose, mais quoi ?
tour-clover-rule = On vérifie souvent la dernière carte : essaie de finir avec une vraie.
tour-dumpling-intro = Le visage de Croûton ne dit rien : compte les cartes qu’il pose.
tour-dumpling-rule = Il y a deux jokers dans le paquet. Un joker remplace la carte que tu veux, et il est toujours vrai.
tour-turnip-intro = Navet fonce tête baissée sur certaines annonces, et ici, ça coûte une vie.
tour-turnip-rule = Tu as trois vies, et cinq nouvelles cartes à chaque donne. Tout le monde annonce la même valeur, et les jokers sont vrais. Seule la personne suivante peut accuser, et celle qui a tort perd une vie.
tour-marigold-intro = Capucine distribue tout le paquet, et déteste porter de lourdes charges.
tour-marigold-rule = C’est le jeu classique. Toutes les cartes sont distribuées : ta main peut donc prouver qu’une annonce est fausse.
tour-velvet-intro = Plus le tas monte, plus Velours s’enhardit.
tour-velvet-rule = Tu choisis ton annonce : la valeur juste au-dessus de la dernière, ou juste au-dessous.
tour-barnacle-intro = Bernique n’oublie jamais qui l’a démasquée.
tour-barnacle-rule = Tu peux passer, sauf si tu ouvres. Tu ne poses alors plus rien de la manche, mais tu peux encore accuser. Quand tout le monde a passé, le tas sort du jeu sans être montré, et la dernière personne à avoir joué ouvre.
tour-tumble-intro = Pirouette aime ouvrir chaque spectacle par une farce.
tour-tumble-rule = On joue par manches. La personne qui ouvre choisit une valeur ; ensuite on l’annonce, avec autant de cartes qu’on veut, ou on passe. Une accusation clôt la manche, et la personne qui avait raison ouvre.
tour-nettle-intro = Ortie a apporté des cartes espagnoles, et ne retient jamais la leçon.
tour-nettle-rule = Annonce des couleurs, une carte à la fois. La personne qui ouvre choisit la couleur, et tout le monde l’annonce jusqu’à une accusation. Seule la personne suivante peut accuser.
tour-hawthorn-intro = Aubépin joue à Survie, et ne craint que ceux qui le devancent.
tour-hawthorn-rule = Retour à Survie : une valeur par donne, seule la personne suivante peut accuser, et celle qui a tort perd une vie.
tour-juniper-intro = Myrtille est trop polie pour douter de qui parle en premier.
tour-juniper-rule = Tout le monde annonce la valeur d’ouverture. La personne suivante peut continuer, accuser ou croire. Crois un coup vrai, et le tas sort du jeu ; crois un bluff, et tu le ramasses.
tour-quill-intro = Grimoire sait tout compter, mais il y a un nombre dont il ne doute jamais.
tour-quill-rule = Tu peux glisser jusqu’à deux cartes de plus que ton annonce. C’est toujours un bluff.
tour-master-intro = Maître n’a aucune manie, et cherche les tiennes.
tour-master-rule = C’est le jeu classique. Maître remarque combien tu bluffes et accuses : varie ton jeu.
feat-catch = { $count ->
    [1] Démasque un bluff
   *[other] Démasque { WORD($count) } bluffs
}
feat-catch-lead = Démasque { WORD($count) } bluffs en début de tas
feat-sure-calls = Accuse { WORD($count) } fois, sans aucune erreur
feat-believe = Crois un coup qui est vrai
feat-bluff = Fais passer { WORD($count) } bluffs
feat-big-bluff = Fais passer un bluff de { WORD($count) } cartes
feat-court-bluff = Fais passer { WORD($count) } bluffs en annonçant { RANKS(rank: "jack") }, { RANKS(rank: "queen") } ou { RANKS(rank: "king") }
feat-sneak = Glisse une carte en douce, ni vu ni connu
feat-bait = Fais-toi accuser à tort { WORD($count) } fois
feat-never-caught = Ne te fais jamais démasquer
feat-true-finish = { $count ->
    [1] Finis sur un coup vrai
   *[other] Finis sur un coup vrai de { WORD($count) } cartes
}
feat-keep-lives = { $count ->
    [one] Gagne en gardant une vie
   *[other] Gagne en gardant { WORD($count) } vies
}

## Your games

games-title = Tes parties
games-won = Victoires
games-bluffs-passed = Bluffs réussis
games-calls-right = Accusations justes
games-part = { $part } sur { $whole }
games-none-yet = Rien encore
games-by-level = Victoires et séries par niveau
games-column-against = Contre
games-column-played = Jouées
games-column-won = Gagnées
games-column-streak = Série
games-column-best = Record
games-mixed = Niveaux variés
games-empty = Pas encore de partie
games-empty-text = Termine une partie : elle apparaîtra ici, et tu verras qui a menti.
games-play = Jouer une partie
games-recent = Parties récentes
games-winner = { WHO($player) ->
    [you] Tu as gagné
   *[other] { $player } a gagné
}
games-against = Contre { $levels }
games-daily = Donne du jour contre { $levels }
games-replayed = Donne rejouée contre { $levels }, non comptée
games-lives-place = Survie : { ORDINAL($place) } place sur { $count }
games-guided = Partie guidée
games-online = En ligne, à { $count }
games-device = Un appareil, à { $count }
games-review = Analyse
games-show-more = Voir plus
games-open-record = Ouvrir un relevé
games-import = Importer
games-export = Exporter
games-busy = Un instant…
games-kept-here = Cette liste et ses chiffres ne sont gardés que dans ce navigateur. Exporter et Importer les emportent dans un autre.
games-clear = Effacer
games-clear-title = Effacer tes parties ?
games-clear-text = Ce navigateur oubliera toutes les parties terminées, avec tes victoires, tes séries et tes étoiles. Les parties en cours restent.
games-cleared = Tes parties ont été effacées
games-rating = Cote
games-rating-margin = à { $margin } points près
games-rating-from = { $count ->
    [one] Sur { $count } partie.
   *[other] Sur { $count } parties.
}
games-rating-early = Il est trop tôt pour en dire plus.
games-rating-counted = Chaque variante a sa cote, d’après tes parties en solo contre les niveaux. Les autres règles maison, les habitués et les donnes rejouées ne comptent pas.
games-rating-preset = Variante cotée
games-rating-graph = { $count ->
    [one] Courbe de ta cote : { $last } après { $count } partie.
   *[other] Courbe de ta cote sur { $count } parties : de { $first } à { $last }, au plus bas { $low } et au plus haut { $high }.
}
games-rating-level = { $level } { $rating }
games-rating-levels = Cotes des niveaux : { $levels }.
games-graph-game = Partie { $number }
games-trend = Bluffs et accusations au fil du temps
games-trend-points = { $count ->
    [one] Chaque point représente { $count } partie.
   *[other] Chaque point représente { $count } parties.
}
games-trend-early = { $count ->
    [one] Il faut { $count } partie pour une tendance.
   *[other] Il faut { $count } parties pour une tendance.
}
games-trend-graph = { $what }, des premières parties aux dernières : { JOIN($shares, ", ") }.
games-won-of = Victoires : { $part } sur { $whole }
import-added = { $count ->
    [0] Aucune partie ajoutée.
    [one] { $count } partie ajoutée.
   *[other] { $count } parties ajoutées.
}
import-repeated = { $count ->
    [one] { $count } était déjà là.
   *[other] { $count } étaient déjà là.
}
import-days = { $count ->
    [one] { $count } donne du jour ajoutée.
   *[other] { $count } donnes du jour ajoutées.
}
import-dropped = { $count ->
    [one] Seules les { $most } dernières sont gardées : { $count } a été retirée.
   *[other] Seules les { $most } dernières sont gardées : { $count } ont été retirées.
}
import-nothing = Rien n’a été importé.
import-no-room = Rien n’a été importé : le stockage de ce navigateur est bloqué ou plein.
import-too-large = Rien n’a été importé : le fichier dépasse la limite de { $megabytes } Mo.
import-unreadable = Rien n’a été importé : le fichier est illisible.
import-encoding = Rien n’a été importé : le fichier n’est ni en UTF-8 ni en UTF-16. Réenregistre-le en UTF-8.
import-empty = Rien n’a été importé : le fichier est vide.
import-not-json = Rien n’a été importé : le fichier est tronqué ou n’est pas du JSON.
import-record = Rien n’a été importé : c’est le relevé d’une partie, à voir avec « { games-open-record } ».
import-format = Rien n’a été importé : ce fichier ne vient pas du bouton { games-export } ; son « format » est { $found }.
import-version = Rien n’a été importé : le champ de version du fichier est { $found }, et ce jeu lit les versions 1 à { $version }.
import-stars = { $count ->
    [one] { $count } étoile de la tournée ajoutée.
   *[other] { $count } étoiles de la tournée ajoutées.
}
import-unknown-levels = Aucun niveau ne s’appelle { OR($levels) } ici : ces parties ne comptent donc pas pour la cote.
import-bad-tour = Rien n’a été importé : dans la tournée, l’élément { $number } est { $found }, mais devrait avoir un nom de « table » avec des listes « stars » et « lost ».
import-bad-stars = Rien n’a été importé : dans la tournée, l’entrée { $number } a les étoiles { $found }. Cette table n’a que { $stars }, et aucune ne s’obtient sans « win ».
import-no-list = Rien n’a été importé : le fichier n’a pas de liste « { $field } ».
import-bad-game = Rien n’a été importé : l’élément { $number } des parties est { $found }, mais devrait être un objet.
import-bad-try = Rien n’a été importé : l’élément { $number } des donnes du jour est { $found }, mais devrait être un objet.
import-bad-game-field = Rien n’a été importé : dans la partie { $number }, « { $field } » est { $found }, mais devrait être { $wanted }.
import-bad-try-field = Rien n’a été importé : dans la donne du jour { $number }, « { $field } » est { $found }, mais devrait être { $wanted }.
import-missing = absent
import-want-id = la fin du lien de son analyse
import-want-time = un horodatage comme 2026-12-25T17:20:00Z
import-want-lives = un nombre entier de vies
import-want-place = un rang au classement, à partir de 1
import-want-day = une date comme 2026-12-25
import-want-kind = une valeur parmi { JOIN($kinds, ", ") }
import-want-names = une liste de { $fewest } à { $most } noms
import-want-seat = la position d’un de ses noms, à partir de 0
import-want-levels = une liste de niveaux
import-want-preset = le nom d’une variante, comme « classic », ou « house »
import-want-record = le texte d’un relevé
import-want-counts = null, ou des entiers pour { JOIN($counts, ", ") }
import-want-flag = true ou false
import-want-outcome = null, ou un id avec des entiers pour left et turns

## The static site

site-loading = Préparation du jeu…
site-not-downloaded = Impossible de télécharger le jeu. Vérifie ta connexion, puis réessaie.
site-unsupported = Ce navigateur ne peut pas lancer le jeu. Il faut une version récente, avec WebAssembly activé.
site-crashed = Le jeu s’arrête sans cesse dans ce navigateur. Tes coups sont enregistrés.
site-unsaved = Le stockage de ce navigateur est bloqué ou plein : la partie sera perdue à la fermeture de la page.

## How to play

help-title = Comment jouer
help-guided = Une minute de partie guidée
help-licences = Licences
help-lead = Débarrasse-toi de tes cartes en les posant face cachée et en disant ce qu’elles sont. Rien ne t’oblige à dire vrai.
help-rules = Les règles : { $rules }
help-worked = Une accusation, pas à pas
help-last-card = La dernière carte
help-table = À la table
help-keys = Touches
help-computers = Les ordis
help-tips = Astuces
help-mistakes = Les erreurs du début
help-questions = Questions
help-seats-text = Chaque place a sa couleur et son symbole. La tienne est en bas. On tire au sort qui commence, puis on tourne dans le sens des aiguilles d’une montre.
help-computers-text = Ils ne regardent jamais tes cartes. Chacun ne sait que ce que tu saurais à sa place : sa main, et ce que toute la table a vu et entendu. Après la partie, l’analyse explique chacun de ses coups.
help-last-card-text = Une main vide, ce n’est pas tout à fait la fin. Ton dernier coup est signalé à tout le monde, et peut être contesté comme un autre. Si on t’accuse et qu’il est faux, tu ramasses le tas et tu continues. { $places ->
    [yes] Sinon, tu as fini, à la meilleure place restante.
   *[no] Sinon, tu as gagné.
}
help-last-card-led = Une dernière carte qui ouvre face visible ne peut pas être contestée.
help-claim = L’annonce.
help-claim-text = { $player } pose sur le tas, face cachée, et dit « { CLAIM($rank, $count) } ».
help-call = L’accusation.
help-call-text = Tu as toi-même { CLAIM($rank, $count) }.
help-not-as-claimed = Pas { ONEOF($rank) }
help-proof = La preuve.
help-proof-text = On retourne : { THECARD($card) } ! { $player } ramasse tout le tas. Si l’annonce avait été vraie, il était pour toi.
help-call-sure = Un paquet n’en a que quatre : cette annonce est impossible.
help-call-doubt = Il n’en reste que { $count } pour les autres, et tu as un doute.
help-untimed = La table attend que tout le monde ait répondu.
help-timed = Tu as { $count } secondes, le temps que la barre du bouton se vide.
help-pick = Choisis, puis joue
help-pick-text = Touche des cartes pour les choisir, même avant ton tour, et touche-les de nouveau pour les reposer. Le bouton Jouer affiche ton annonce, et une étiquette te dit si elle est vraie. Tu peux aussi faire glisser les cartes vers le tas.
help-due = Vois ce qui est demandé
help-due-text = { $suits ->
    [yes] Près du tas, la rangée des couleurs éclaire ce qu’on peut annoncer, et tes cartes de cette couleur sont cerclées de jaune.
   *[no] Près du tas, la rangée des valeurs éclaire ce qu’on peut annoncer, et tes cartes de cette valeur sont cerclées de jaune.
}
help-due-next = Ta prochaine valeur est écrite au-dessus de ta main.
help-choose = { $suits ->
    [yes] Choisis ta couleur
   *[no] Choisis ta valeur
}
help-choose-text = { $suits ->
    [yes] Quand tu ouvres, l’annonce suit les cartes choisies. Pour annoncer autre chose, touche une autre couleur.
   *[no] L’annonce suit les cartes choisies. Pour annoncer autre chose, touche une autre valeur éclairée.
}
help-face-up = Ouvre face visible
help-face-up-text = { $suits ->
    [yes] Quand tu ouvres, choisis une carte. Elle reste visible près du tas, et sa couleur est demandée pour toute la manche.
   *[no] Quand tu ouvres, choisis une carte. Elle reste visible près du tas, et sa valeur est demandée pour toute la manche.
}
help-face-up-joker = { $suits ->
    [yes] Pour ouvrir avec un joker, choisis-le et touche une couleur.
   *[no] Pour ouvrir avec un joker, choisis-le et touche une valeur.
}
help-passed = Qui a passé
help-passed-text = Une place marquée « { speech-passed } » ne pose plus rien de la manche. Elle peut encore accuser.
help-jokers = Jokers
help-jokers-text = { $suits ->
    [yes] Ils sont au bout de ta main, cerclés quelle que soit la couleur demandée.
   *[no] Ils sont au bout de ta main, cerclés quelle que soit la valeur demandée.
}
help-sets = Séries complètes
help-sets-text = { $suits ->
    [yes] La table les montre et les défausse pour toi.
   *[no] La table les montre, les défausse pour toi et barre cette valeur dans la rangée.
}
help-watch = Surveille qui joue avant toi
help-watch-text = Tu ne peux contester que ses coups.
help-sneak = Glisse des cartes en douce
help-sneak-text = { $single ->
    [yes] Choisis deux ou trois cartes. Tu n’en annonces qu’une.
   *[no] Choisis tes cartes, puis baisse le nombre annoncé d’une ou deux.
}
help-answer = Réponds à qui joue avant toi
help-answer-text = « { $call } » et « J’y crois » retournent les cartes. « Continuer » les laisse, et tu ajoutes les tiennes.
help-window = « { $call } » ou « Continuer »
help-window-text = « Continuer » t’évite d’attendre.
help-dots = Points verts
help-dots-text = Ils marquent les cartes que tu viens de ramasser, jusqu’à ton prochain coup.
help-home = Début
help-end = Fin
help-space = Espace
help-enter = Entrée
help-tab = Tab
help-key-move = Parcourir ta main
help-key-ends = Aller à ta première ou dernière carte
help-key-pick = Choisir une carte, ou la reposer
help-key-to-play = Aller de ta main au bouton Jouer
help-key-call = Crier « { $call } »
help-key-play-on = Continuer
help-key-all = { $suits ->
    [yes] Choisir autant de cartes de la couleur demandée que permis
   *[no] Choisir toutes tes cartes de la valeur demandée
}
help-key-sort = Trier ta main selon tes prochains tours, ou par valeur
help-key-hint = Demander un indice, contre l’ordi
help-key-move-on = Abréger la distribution ou le retournement, en solo
help-key-counts = Faire dire au lecteur d’écran le nombre de cartes de chaque main
help-key-rank = { $suits ->
    [yes] Changer la couleur annoncée
   *[no] Changer la valeur annoncée
}
help-key-number = Changer le nombre annoncé
help-key-pass = Passer
help-key-believe = Croire
help-key-seats = Sur un seul appareil, accuser pour { colour-orange }, { colour-purple }, { colour-green } ou { colour-blue } ; 5 à 9 et 0 pour les places suivantes
help-alone = En solo
help-alone-text = Tu affrontes deux ordis, ou trois si tu règles « { start-players } » sur 4.
help-two = À deux
help-two-text = Un ordi fait le troisième. Sinon, toute carte qui te manque serait forcément dans l’autre main. Pour un duel, prends deux places dans les règles maison et mets des cartes de côté.
help-three = À trois ou plus
help-three-text = Pas besoin d’ordi. Les règles maison permettent tous les mélanges, de deux à dix.
help-truth = La vérité ne coûte rien
help-truth-text = Un coup vrai est sans risque : si on t’accuse, c’est ton adversaire qui ramasse.
help-spare = Mens avec tes cartes inutiles
help-spare-text = Calcule les valeurs de tes prochains tours. Bluffe avec les cartes qui reviendront en dernier.
help-strays = Mens avec tes cartes isolées
help-strays-text = { $suits ->
    [yes] Ouvre dans ta couleur la plus longue, et bluffe avec la plus courte.
   *[no] Garde paires et brelans pour dire vrai, et bluffe avec les cartes isolées.
}
help-cheap = Mens tant que ça coûte peu
help-cheap-text = Se faire prendre sur un tas de deux, c’est une égratignure. Sur vingt, c’est la partie perdue.
help-evidence = Ta main est une preuve
help-evidence-text = { $wild ->
    [0] Il y a { $copies } cartes de chaque valeur. Si l’annonce et les tiennes dépassent ce total, accuse.
    [one] Il y a { $copies } cartes de chaque valeur, et { $wild } joker. Si l’annonce et les tiennes dépassent ce total, accuse.
   *[other] Il y a { $copies } cartes de chaque valeur, et { $wild } jokers. Si l’annonce et les tiennes dépassent ce total, accuse.
}
help-evidence-suits = Il y a { $copies } cartes de chaque couleur{ $wild ->
    [0] .
    [one] , et { $wild } joker.
   *[other] , et { $wild } jokers.
} Plus les annonces de la manche et tes cartes approchent de ce total, plus le bluff est probable.
help-save-joker = Garde un joker
help-save-joker-text = { $suits ->
    [yes] Il rend ton dernier coup vrai, quelle que soit la couleur demandée.
   *[no] Il rend ton dernier coup vrai, quelle que soit la valeur demandée.
}
help-no-set = Personne n’a de série complète
help-no-set-text = Elle aurait été défaussée : annoncer { $copies } cartes est toujours un bluff.
help-follow = Suis les cartes
help-follow-text = Les cartes retournées sont désormais dans la main qui a ramassé le tas.
help-doubt = Doute de chaque dernier coup
help-doubt-text = Le laisser passer, c’est laisser l’autre finir : tu as peu à perdre.
help-ending = Prépare une fin honnête
help-ending-text = Ton dernier coup sera contesté. Garde une carte qui le rende vrai.
help-single = Méfie-toi de la carte seule
help-single-text = Sans la bonne carte, on n’en risque souvent qu’une. Les grosses annonces sont plus souvent vraies.
help-late = Accuser trop tard
help-late-text = Seul le coup le plus récent peut être contesté. Dès que le jeu avance, il est à l’abri.
help-track = { $suits ->
    [yes] Oublier la couleur
   *[no] Perdre le fil des valeurs
}
help-track-text = { $suits ->
    [yes] Regarde la couleur éclairée avant de choisir : elle peut changer à chaque manche.
   *[no] Regarde la valeur éclairée avant de choisir, ou tu risques de jeter la carte qu’il te faudra ensuite.
}
help-lying = Mentir à chaque tour
help-lying-text = Les gens le remarquent, les meilleurs ordis aussi. Dis souvent la vérité.
help-stakes = Oublier l’enjeu
help-stakes-text = Quand on a tort, on ramasse tout le tas, pas seulement les dernières cartes posées.
help-which = Jeu
help-your-rules = Tes règles
help-lives-lead = Voici Survie : cinq cartes, une valeur, et une vie perdue à chaque accusation. Sois la dernière personne en vie.
help-lives-proof-text = On retourne : { THECARD($card) } ! { $player } perd une vie, et on redistribue. Si l’annonce avait été vraie, c’est toi qui la perdais.
help-lives-last-text = Pose tes dernières cartes sans qu’on t’accuse, et tu es à l’abri jusqu’à la donne suivante. Mais si une seule autre personne a des cartes, elle doit accuser : mieux vaut alors dire vrai.
help-lives-due-text = La valeur de la donne est sous le tas. Tes cartes de cette valeur et tes jokers sont cerclés de jaune.
help-lives-hearts = Les cœurs
help-lives-hearts-text = Ce sont les vies qui restent à chaque place. Si tu perds ta dernière, tu regardes la suite, ou tu vas à la fin s’il ne reste que des ordis.
help-lives-answer = Accuse ou joue
help-lives-answer-text = Tu ne juges que le coup juste avant le tien, sans chrono. Appuie sur « { $call } », ou choisis tes cartes et joue-les pour laisser passer.
help-lives-together = Entre amis
help-lives-together-text = Choisis « { start-device } » puis « { start-quick } », ou choisis « { preset-lives } » dans les règles maison d’un salon.
help-lives-players-text = De deux à dix. Le paquet grandit avec la table.
help-lives-count = Compte les vraies cartes
help-lives-count-text = Seules { $count } cartes sont vraies, jokers compris, et certaines ne sont peut-être pas distribuées. Plus tu en as, plus une annonce risque d’être fausse.
help-lives-early = Mens tôt, dis vrai à la fin
help-lives-early-text = Un premier coup est le plus dur à mettre en doute, et un dernier le plus souvent contesté.
help-lives-add = Additionne les annonces
help-lives-add-text = Quand la table a annoncé plus de vraies cartes qu’il n’en existe, quelqu’un a menti. Pas forcément juste avant toi.
help-lives-stuck = Rien de vrai ? Pense à accuser
help-lives-stuck-text = Ton propre coup risquerait aussi une vie. Choisis le moindre risque.
help-lives-spend = Poser toutes ses vraies cartes d’un coup
help-lives-spend-text = Il ne te reste alors que des bluffs, et la personne suivante peut le deviner.
help-lives-hunch = Accuser au flair
help-lives-hunch-text = Accuser à tort coûte autant que se faire prendre. Si tu as un coup sûr, laisse le risque aux autres.
help-lives-slow = Rester avec des cartes
help-lives-slow-text = La dernière personne à avoir des cartes doit accuser, même si l’annonce est sûrement vraie.
help-bs = Est-ce le même jeu que Cheat ou BS ?
help-bs-text = Oui. Le Menteur s’appelle Cheat au Royaume-Uni, BS aux États-Unis et I Doubt It dans les livres. Sa variante française est ici le « { preset-menteur } ». Les règles maison te laissent choisir le cri.
help-cards = Combien de cartes puis-je poser ?
help-cards-any = Autant que tu veux, avec ces règles.
help-cards-most = { $most ->
    [1] Une seule, avec ces règles.
   *[other] Au moins une, et jusqu’à { $most }, avec ces règles.
}
help-cards-sneaky = { $most ->
    [1] Tu en annonces une seule, et tu peux en glisser une ou deux de plus.
   *[other] Tu en annonces jusqu’à { $most }, et tu peux en glisser une ou deux de plus.
}
help-pass = Puis-je passer ?
help-pass-yes = Oui, avec ces règles. Dans le jeu classique, on ne passe pas.
help-pass-no = Pas avec ces règles : sans rien de vrai à jouer, tu bluffes.
help-pass-allow = Les règles maison peuvent le permettre.
help-players = À combien peut-on jouer ?
help-players-text = De deux à dix. Avec un paquet, l’idéal est trois ou quatre ; à partir de cinq, prends-en deux. À deux, mets des cartes de côté.
help-share = Peut-on jouer à deux sur un téléphone ?
help-share-text = Oui : choisis « { start-device } ». Chaque main reste cachée jusqu’à ce qu’on lève son cache, et tout le monde a son bouton pour accuser.

## A room: coming in

room-finding = Recherche du salon…
room-not-found = Ce salon est introuvable
room-unreachable = Le salon est injoignable
room-tab = Salon { $code }
room-invited-by = { $host } t’invite à jouer au { app-name }
room-invited = Viens jouer au { app-name }
room-so-far = { $count ->
    [one] Salon { $code } · { $count } personne pour l’instant
   *[other] Salon { $code } · { $count } personnes pour l’instant
}
room-join = Entrer
room-join-locked = Ce salon est verrouillé. Demande à l’hôte de l’ouvrir, puis entre.
room-join-playing = Une partie est en cours : tu peux la regarder et jouer la suivante. Si c’est la tienne, depuis un autre navigateur, entre et demande ta place dans « { room-people } ».
room-back = Retour au salon
room-go = Aller au salon
room-moving-seat = Transfert de ta place…
room-seat-not-moved = Ta place n’a pas été transférée

## A room: the lobby

room-title = Le salon
room-title-yours = Ton salon
room-last-result = Dernier résultat
room-invitation = Invitation
room-invite = Inviter quelqu’un
room-ways-in = Fais-le scanner, envoie le lien ou tape le code sur { $address }.
room-qr = QR code du lien du salon
room-link = Lien du salon
room-is-locked = Le salon est verrouillé : plus personne ne peut entrer.
room-only-here = Seul cet ordinateur peut accéder au salon. Pour les téléphones de ton réseau, relance avec { $make } ou { $serve }. Le salon sera toujours là.
room-next-game = Partie suivante
room-reconnecting = Connexion perdue. Reconnexion.
room-waiting-for-deal = { $host } va distribuer
room-ready = On y va
room-ready-nobody = Personne n’a encore dit « { room-ready } »
room-ready-all = Tout le monde est prêt
room-ready-count = Feu vert : { $count } sur { $guests }
room-ready-names = { room-ready-count } ({ JOIN($names, ", ") })
room-sit = Jouer la prochaine partie
room-sit-hint = Désactive pour seulement regarder.
room-move = Transférer ma place
room-move-text = Ouvre ce lien dans un autre navigateur : ta place et ton score t’y suivront.
room-move-link = Ton lien privé
room-move-warning = Il ne sert qu’une fois. Garde-le pour toi : qui l’ouvre a tes cartes.
room-move-no-link = Aucun lien n’est disponible pour l’instant.
room-table-full = Les { $count } places sont prises. Tu regardes jusqu’à ce qu’une se libère.

## A room: the list of people, and the notes under their names

room-people = Membres
room-people-and-rules = Membres et règles
room-open-seat = Place libre
room-open-seat-note = { $level } joue si personne ne vient
room-computer = Ordi
room-has-left = A quitté
room-host = Hôte
room-watching = Regarde
room-watching-full = Regarde : la table est pleine
room-plays-next = Joue la prochaine
room-asking = Demande une place
room-changed-browser = Autre navigateur
room-wins = { $count ->
    [one] { $number } victoire
   *[other] { $number } victoires
}
room-screen = { $number ->
    [1] Grand écran
   *[other] Grand écran { $number }
}
room-screen-on = Affiche la table
room-screen-off = Éteint

## A room: the host

room-lock = Verrouiller
room-lock-hint = Plus personne ne peut entrer.
room-add-computer = Ajouter un ordi
room-level-of = Niveau pour { $name }
room-two-seats = Deux places seulement
room-two-seats-hint = La troisième place reste vide.
room-remove = Retirer
room-remove-title = Retirer cette personne ?
room-remove-text = { $name } devra quitter le salon.
room-remove-player = { $name } devra quitter le salon, et un ordi jouera ses cartes.
room-remove-advice = Active « { room-lock } » pour l’empêcher de revenir.
room-order = Ordre des places
room-order-text = On joue de haut en bas. Place les gens comme ils sont vraiment assis.
room-order-up = Monter { $name }
room-order-down = Descendre { $name }
room-order-moved = { $name } : place { $number } sur { $count }
room-order-now = { JOIN($names, ", ") }
room-order-shuffle = Mélanger
room-rules-unchanged = Rien n’a changé.
room-host-lost = Tu n’es plus l’hôte.
room-rules-kept = Tes règles sont gardées pour ton prochain salon.
room-rules-in-force = Tes règles s’appliquent.
room-host-idle = L’hôte ne réagit plus. { room-new-host }
room-host-away = L’hôte n’est plus là. { room-new-host }
room-new-host = Changement d’hôte dans { $time }
room-still-there = Toujours là ?
room-stay-host = Rester hôte
room-paused-by = Mis en pause par { $name }
room-waiting-for-players = On attend du monde

## A room: asking for one's seat from another browser

request-joined-before = Déjà là sur un autre navigateur ?
request-ask = C’est moi
request-ask-for = { request-ask } : { $owner }
request-asked = Demandé
request-asked-for = { request-asked } : { $owner }
request-allow = Accepter
request-refuse = Refuser
request-to-owner = { $asker } dit être toi, et demande ta place.
request-to-approver = { $asker } dit être { $owner }, et demande sa place.
request-to-approver-at-deal = { $asker } dit être { $owner }, et demande sa place dès la prochaine donne.
request-host = l’hôte
request-player = quelqu’un à la table
request-another-player = quelqu’un d’autre à la table
request-needs-owner = { WHO($asker) ->
    [you] Tu demandes la place qu’occupe { $owner }. L’ancien navigateur doit accepter.
   *[other] { $asker } demande la place qu’occupe { $owner }. L’ancien navigateur doit accepter.
}
request-needs-approval = { WHO($asker) ->
    [you] Tu demandes la place qu’occupe { $owner }. Il faut un accord, donné par l’ancien navigateur ou par { $approvers }.
   *[other] { $asker } demande la place qu’occupe { $owner }. Il faut un accord, donné par l’ancien navigateur ou par { $approvers }.
}
request-moves-in = { WHO($asker) ->
    [you] Tu prendras la place qu’occupe { $owner } dans { $time }, sauf refus de l’ancien navigateur.
   *[other] { $asker } prendra la place qu’occupe { $owner } dans { $time }, sauf refus de l’ancien navigateur.
}
request-at-deal = { WHO($asker) ->
    [you] Tu prendras la place qu’occupe { $owner } à la prochaine donne.
   *[other] { $asker } prendra la place qu’occupe { $owner } à la prochaine donne.
}
request-at-deal-if = { WHO($asker) ->
    [you] Tu prendras la place qu’occupe { $owner } à la prochaine donne, si l’accord est donné par { $approvers }.
   *[other] { $asker } prendra la place qu’occupe { $owner } à la prochaine donne, si l’accord est donné par { $approvers }.
}
request-at-deal-unless = { WHO($asker) ->
    [you] Tu prendras la place qu’occupe { $owner } à la prochaine donne, sauf refus de l’ancien navigateur d’ici { $time }.
   *[other] { $asker } prendra la place qu’occupe { $owner } à la prochaine donne, sauf refus de l’ancien navigateur d’ici { $time }.
}

## A room: news and reactions

news-joined = { $name } a rejoint le salon.
news-left = { $name } a quitté le salon.
news-hints-on = { $name } a maintenant des indices.
news-hints-off = { $name } n’a plus d’indices.
news-seat-moved = { $name } joue désormais sur un autre navigateur.
news-seat-back = Tu as retrouvé ta place.
news-seat-refused = Tu n’as pas obtenu cette place.
news-host = { WHO($name) ->
    [you] Tu es maintenant l’hôte.
   *[other] { $name } est maintenant l’hôte.
}
news-resumed = { $name } a repris la partie.
news-locked = Le salon est verrouillé.
news-unlocked = Le salon est rouvert.
news-options = { $name } a changé les options de la table.
news-rules = Nouvelles règles : { $rules }.
reaction-menu = Réagir
reaction-mute = Masquer les réactions
reaction-list = Réactions
reaction-spoken = { $name } : { $reaction }
reaction-laugh = Ha ha !
reaction-shock = Ça alors !
reaction-suspicious = Hum…
reaction-applause = Bien joué
reaction-hurry = Allez, vite
reaction-good-game = Belle partie

## Play now: a public table, with whoever is online

now-finding = On te cherche une place…
now-no-seat = Pas de place pour l’instant
now-waiting = On attend du monde
now-your-name = Tu joues sous le nom { $name }.
now-deal-in = { $seconds ->
    [one] Distribution dans { $seconds } seconde
   *[other] Distribution dans { $seconds } secondes
}
now-next-game-in = { $seconds ->
    [one] Partie suivante dans { $seconds } seconde
   *[other] Partie suivante dans { $seconds } secondes
}
now-people = { $count ->
    [one] Il n’y a que toi pour l’instant.
   *[other] { $count } personnes sont là.
}
now-computers-fill = Des ordis prennent les places vides.
now-seats = Places
now-switch-to-classic = Jouer plutôt au classique
now-switch-to-lives = Jouer plutôt à Survie
now-still-there = Toujours là ? Dis-le, sinon la prochaine partie se fera sans toi.

## The names that people are given at a public table

nickname-badger = Bison Hardi
nickname-bear = Grand Ours
nickname-beaver = Castor Actif
nickname-camel = Yack Zen
nickname-crab = Crabe Cool
nickname-dolphin = Dauphin Rigolo
nickname-falcon = Faucon Rapide
nickname-fox = Renard Rusé
nickname-frog = Rainette Vive
nickname-gecko = Mini Gecko
nickname-hare = Lièvre Agile
nickname-hedgehog = Hérisson Timide
nickname-koala = Gentil Koala
nickname-lion = Lion Fier
nickname-llama = Lama Veinard
nickname-lynx = Lynx Futé
nickname-moose = Élan Costaud
nickname-otter = Loutre Rieuse
nickname-owl = Chouette Sage
nickname-panda = Panda Rêveur
nickname-penguin = Pingouin Chic
nickname-seal = Otarie Ravie
nickname-tiger = Tigre Vaillant
nickname-zebra = Zèbre Zélé

## The big screen

tv-show = Afficher sur une télé
tv-show-text = Dans le navigateur d’une télé, ou d’un ordinateur branché dessus, va sur { $address } et entre { $code }. On y voit la table, mais aucune main.
tv-show-locked = Le salon est verrouillé : aucun nouvel écran ne peut entrer.
tv-show-link = Lien du grand écran
tv-show-here = Ouvrir dans un onglet
tv-entry-tab = Grand écran
tv-entry-title = Le { app-name } sur grand écran
tv-entry-text = Cet écran affiche la table. Tout le monde garde ses cartes sur son téléphone.
tv-entry-empty = Entre les six lettres et chiffres que voit ton hôte.
tv-entry-keys = Lettres et chiffres
tv-entry-delete = Effacer
tv-entry-show = Afficher
tv-entry-new = Pas de code ? Ouvre un salon
tv-cannot-show = Impossible d’afficher ce salon
tv-not-in-room = Cet écran n’est pas dans le salon
tv-another-room = Afficher un autre salon
tv-tab = Salon { $code } sur grand écran
tv-reconnecting = Connexion perdue. Reconnexion…
tv-sound-on = Activer le son
tv-full-screen = Plein écran
tv-only-here = Seul cet ordinateur peut accéder au salon. Pour les téléphones, relance avec { $make } ou { $serve }.
tv-locked = Le salon est verrouillé
tv-scan = Scanne, ou va sur
tv-go = Va sur
tv-join-at = Rejoins-nous sur { $address }
tv-first-is-host = Qui entre en premier est l’hôte
tv-watching = Public : { JOIN($names, ", ") }
tv-open = Libre
tv-anyone = Qui va accuser ?
tv-will-call = { $player } va accuser ?
tv-seconds-left = Secondes restantes pour accuser
tv-calls =
    conteste
    { CLAIM($rank, $count) }
tv-believes =
    croit à
    { CLAIM($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = Victoires passées : { JOIN($scores, ", ") }
tv-score = { $name } { $wins }
tv-moments = Meilleurs moments

## The review's page

review-game = Partie { $number }
review-game-choice = Partie, sur { $count }
review-file-text = Revois une partie terminée, toutes cartes visibles. Choisis son relevé, ou dépose-le ici.
review-file-choose = Choisir un fichier
review-file-busy = On retourne les cartes…
review-file-advice = Chaque analyse propose son relevé dans « { button-share } ». Les parties jouées dans ce navigateur sont dans { $link }.
review-loading = On retourne les cartes
review-missing = Partie introuvable
review-refused = Pas d’analyse
review-download = Télécharger le relevé
review-share = Partager la partie
review-share-link = Lien vers cette analyse
review-share-anyone = Quiconque a le lien peut voir cette analyse. Il ne donne aucune place à ta table.
review-share-too-long = Cette partie est trop longue pour un lien. Pour la montrer, envoie son relevé.
review-share-only-here = Ce lien ne marche que sur cet ordinateur. Pour montrer la partie, envoie son relevé.
review-share-spoils = Ceci dévoile les cartes du jour. La page { $link } propose un texte à partager qui ne gâche rien.
review-next-dealt = La partie suivante est distribuée.
review-back-to-room = Retour au salon
review-play = Jouer au { app-name }
review-play-deal = Jouer cette donne
review-play-deal-note = { WHO($player) ->
    [you] Avec ta main. Ne compte pas.
   *[other] Avec la main qu’avait { $player }. Ne compte pas.
}

## The review: stepping through the game

replay-table = La partie, cartes visibles
replay-timeline = Frise
replay-step = Cette étape
replay-advice = Avance, balaie ou fais glisser la frise.
replay-deal = La donne
replay-turn = Tour { $number }
replay-turn-of = Tour { $number } sur { $count }
replay-turn-short = { $number }/{ $count }
replay-back = Reculer
replay-on = Avancer
replay-play = Lecture
replay-next-bluff = Bluff suivant
replay-next-highlight = Moment suivant
replay-short-bluff = Bluff
replay-short-highlight = Moment
replay-shortcut = { $label } ({ $key })
replay-no-cards = Main vide
replay-cards = { JOIN($claims, ", ") }
replay-took = { CAP($player) } : +{ $cards }
replay-deal-of = Donne { $number } sur { $count }
replay-chapter = Donne { $number } : les { RANKS($rank) }
replay-lost-life = { CAP($player) } : une vie de moins
replay-set-aside = De côté
mark-true = Vrai
mark-bluff = Bluff réussi
mark-caught = Bluff raté
mark-wrong-call = Accuse à tort
mark-right-call = Accuse à raison
mark-wrong-belief = Croit à tort
mark-right-belief = Croit à raison
mark-pass = Passe

## The review: the panels beside the game

panel-highlights = Temps forts
panel-figures = Chiffres
panel-computers = Ordis
findings-coach = Le coach
findings-coach-to = Le coach, à { $player }
findings-coach-count = { $count ->
    [one] Le coach a { $count } remarque
   *[other] Le coach a { $count } remarques
}
findings-note = Coach : { $title }
findings-note-to = Coach, à { $player } : { $title }
findings-better = Mieux : { $move }
findings-judged = Seul compte ce que tu pouvais savoir sur le moment.
findings-no-fault = Rien à redire, vu ce que tu pouvais savoir sur le moment.
findings-finish-title-lost = Tu pouvais finir
findings-finish-title-quicker = Une fin plus rapide
findings-finish-title-true = Une fin sans mentir
findings-finish-ahead = Tu aurais pu finir sans mentir au tour { $turn }, avant { $player }.
findings-finish-not-last = Tu aurais pu finir sans mentir au tour { $turn }, et éviter la dernière place.
findings-finish-quicker = Tu aurais pu finir sans mentir au tour { $turn }, au lieu du tour { $real }.
findings-finish-true = Tu aurais pu finir au tour { $turn } sur un coup vrai, au lieu d’un bluff.
findings-finish-needs = { $count ->
    [0] Pas besoin de bluff : il suffisait de ne rien ramasser en route.
    [one] Il fallait faire passer un bluff, et ne rien ramasser en route.
   *[other] Il fallait faire passer { WORD($count) } bluffs, et ne rien ramasser en route.
}
findings-finish-line = Tour par tour
findings-finish-bluff = Bluff
findings-finish-try = Rejouer d’ici
findings-finish-practice = Entraînement. Ne compte pas.
findings-deals = Donnes
findings-deals-key = Chacune porte le symbole de qui y a perdu une vie.
findings-moments = Moments
findings-no-moments = Une partie honnête, rien à avouer.
findings-noticed = Ce que Maître a remarqué
findings-noticed-from = { $games ->
    [1] D’après ce que tout le monde a vu dans cette partie, hors derniers coups.
   *[other] D’après ce que tout le monde a vu dans les { $games } dernières parties, hors derniers coups.
}
findings-decisions = Dans leur tête
findings-no-peeking = Un ordi ne regarde jamais le jeu des autres. Il ne sait que ce qu’il a vu de sa place.
findings-no-decisions = Aucun ordi n’a pris de décision ici. Avance pour voir ce que l’un d’eux savait, et pourquoi il a agi.
findings-knows = Sait
findings-why = Pourquoi
findings-no-reason = Le relevé ne le dit pas.
findings-odds = Chances
figure-title = Qui a menti
figure-plays = Coups
figure-plays-true = { $count ->
    [one] { $number } vrai
   *[other] { $number } vrais
}
figure-plays-bluff = { $count ->
    [one] { $number } passé
   *[other] { $number } passés
}
figure-plays-caught = { $count ->
    [one] { $number } démasqué
   *[other] { $number } démasqués
}
figure-none = Aucun
figure-unforced = Bluffs par choix
figure-beliefs-right = A cru à raison
figure-passes = Tours passés
figure-missed = Bluffs non vus
figure-left-holding = Accusations forcées perdues
figure-picked-up = Cartes ramassées

## Seats' names, and the call words

colour-orange = Orange
colour-purple = Violet
colour-green = Vert
colour-blue = Bleu
colour-red = Rouge
colour-teal = Turquoise
colour-pink = Rose
colour-yellow = Jaune
colour-brown = Marron
colour-grey = Gris
seat-you = Toi
seat-quoted = « { $name } »
seat-numbered = { $name } { $number }
call-cheat = Menteur !
call-bs = Mon œil !
call-i-doubt-it = Tu mens !

## The levels

level-easy = Facile
level-easy-summary = Ne retient rien, et accuse au hasard.
level-medium = Moyen
level-medium-summary = Accuse au flair, et prépare sa fin.
level-hard = Difficile
level-hard-summary = Retient ce qu’il a joué, et glisse de fausses cartes.
level-expert = Expert
level-expert-summary = Suit chaque carte vue, et pèse chaque risque.
level-master = Maître
level-master-summary = A appris seul, en des millions de parties.
level-own-summary = Ton propre bot.

## The regulars: storybook figures

regular-thimble = Poucet
regular-thimble-summary = Le plus petit page du château.
regular-clover = Luzerne
regular-clover-summary = Une gardeuse d’oies qui a appris à jouer avec elles.
regular-dumpling = Croûton
regular-dumpling-summary = Un boulanger qui met de la farine sur les cartes.
regular-marigold = Capucine
regular-marigold-summary = Une jardinière aux poches pleines de graines.
regular-turnip = Navet
regular-turnip-summary = Un chevalier qui cherche encore son cheval.
regular-tumble = Pirouette
regular-tumble-summary = Une saltimbanque qui bat les cartes la tête en bas.
regular-barnacle = Bernique
regular-barnacle-summary = Une capitaine qui a joué dans tous les ports.
regular-velvet = Velours
regular-velvet-summary = Un duc qui change de chapeau chaque jour.
regular-nettle = Ortie
regular-nettle-summary = Une sorcière qui fait le meilleur thé de la forêt.
regular-quill = Grimoire
regular-quill-summary = Un magicien qui a lu tous les livres de sa tour.
regular-juniper = Myrtille
regular-juniper-summary = Une reine qui a gagné sa couronne aux cartes.
regular-hawthorn = Aubépin
regular-hawthorn-summary = Un vieux roi qui connaît toutes les ruses.
regulars-title = Habitués
regulars-of-level = Habitués : { $level }
regulars-plays-as = Niveau { $level }, à une manie près.
regulars-tell-glance = { $player } regarde de côté.
regulars-tell-grin = { $player } sourit.

## What the regulars say, in a small bubble

remark-thimble-hello = Je peux jouer aussi ?
remark-thimble-catches = J’ai réussi ! Youpi !
remark-thimble-caught = Oups ! Ne le répète pas.
remark-thimble-wrong = Oh ! Pardon.
remark-thimble-wins = Moi ? J’ai gagné ?
remark-thimble-loses = On en refait une ?
remark-clover-hello = Mes oies te saluent !
remark-clover-catches = Couac ! Je te tiens !
remark-clover-caught = Nom d’une plume !
remark-clover-wrong = Quelle bécasse je fais.
remark-clover-wins = Mes oies seront fières !
remark-clover-loses = Je retourne à la mare.
remark-dumpling-hello = Brioche pour tous !
remark-dumpling-catches = Pas assez cuit, ça !
remark-dumpling-caught = Me voilà dans le pétrin.
remark-dumpling-wrong = Oh, la boulette !
remark-dumpling-wins = C’était du gâteau !
remark-dumpling-loses = Ça mérite un croissant.
remark-marigold-hello = Quel beau temps, mes choux.
remark-marigold-catches = Une mauvaise herbe !
remark-marigold-caught = Oh, le pot aux roses !
remark-marigold-wrong = Je me suis plantée.
remark-marigold-wins = Tout est en fleurs !
remark-marigold-loses = Le printemps reviendra.
remark-turnip-hello = Qui a vu mon cheval ?
remark-turnip-catches = Halte ! Je te tiens !
remark-turnip-caught = En plein dans l’armure !
remark-turnip-wrong = Ma visière a glissé.
remark-turnip-wins = Victoire ! Hourra !
remark-turnip-loses = Noble combat !
remark-tumble-hello = Place au spectacle !
remark-tumble-catches = Tadam ! Je t’y prends !
remark-tumble-caught = Mes grelots m’ont trahie !
remark-tumble-wrong = L’arroseuse arrosée !
remark-tumble-wins = Et maintenant, je salue !
remark-tumble-loses = Bravo ! Bis !
remark-barnacle-hello = Tout le monde à bord !
remark-barnacle-catches = Anguille sous roche !
remark-barnacle-caught = Touchée, coulée !
remark-barnacle-wrong = J’ai perdu le cap !
remark-barnacle-wins = Terre en vue !
remark-barnacle-loses = Bien navigué, matelot.
remark-velvet-hello = Mon chapeau te plaît ?
remark-velvet-catches = Tss, tss, voyons.
remark-velvet-caught = Comme c’est gênant.
remark-velvet-wrong = Mille pardons.
remark-velvet-wins = Quel panache, non ?
remark-velvet-loses = Chapeau bas.
remark-nettle-hello = Qui veut du thé ?
remark-nettle-catches = Je l’ai lu dans mon thé !
remark-nettle-caught = Bave de crapaud !
remark-nettle-wrong = Zut. Mauvaise formule.
remark-nettle-wins = Comme par magie !
remark-nettle-loses = Je vais refaire du thé.
remark-quill-hello = Je marque ma page.
remark-quill-catches = C’était écrit !
remark-quill-caught = Par toutes les étoiles !
remark-quill-wrong = Hum. Une coquille.
remark-quill-wins = Et voici le mot Fin.
remark-quill-loses = Il faut que je note ça.
remark-juniper-hello = Prends donc place.
remark-juniper-catches = Bien essayé, ma foi.
remark-juniper-caught = Pas un mot à la cour.
remark-juniper-wrong = Même une reine se trompe.
remark-juniper-wins = Je garde ma couronne.
remark-juniper-loses = Royalement joué !
remark-hawthorn-hello = Ah, la bonne compagnie.
remark-hawthorn-catches = Vieille ruse, celle-là.
remark-hawthorn-caught = Ho ho ! Quel œil !
remark-hawthorn-wrong = Ça, par exemple !
remark-hawthorn-wins = Pas mal, à mon âge.
remark-hawthorn-loses = J’en apprends encore.

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
WILDCARDS = { $count ->
    [1] un joker
    [one] { WORD } joker
   *[other] { WORD } jokers
}
FALSECARDS = { $count ->
    [one] une fausse carte
   *[other] { WORD } fausses cartes
}
TURNSAWAY = { $count ->
    [1] à ton prochain tour
   *[other] dans { WORD } tours
}
ITSTURN = { $count ->
    [1] au prochain tour
   *[other] dans { WORD } tours
}
PILEOF = { $count ->
    [0] un tas vide
    [1] un tas d’une carte
   *[other] un tas de { $count } cartes
}
# "ton 7", "tes deux dames"
YOURS = { $count ->
    [1] { $rank ->
        [queen] ta { RANK }
        [cups] ta { RANK }
       *[other] ton { RANK }
    }
   *[other] tes { CLAIM }
}
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) } et { WILDCARDS($jokers) }
    }
}
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) } et { WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move

reason-true = Joue { holding } sans mentir.
reason-true-safe = Joue { holding } sans mentir, donc sans risque.
reason-pads = Cache { FALSECARDS($false) } derrière { holding } : le risque en vaut la peine.
reason-keeps-one = Bluffe, afin de garder { ONEOF($rank) } pour finir.
reason-holds-back = Bluffe en début de manche, et garde ses { RANKS($rank) } pour plus tard.
reason-any-card = N’a { NOTANY($rank) }, et pose donc n’importe quelle carte.
reason-needs-least = N’a { NOTANY($rank) }, et bluffe donc avec ce qui lui sert le moins.
reason-last-card = N’a { NOTANY($rank) }, et doit bluffer avec sa dernière carte.
reason-spends-joker = N’a { NOTANY($rank) } : pose un joker et en garde un autre pour finir.
reason-pass = N’a { NOTANY($rank) }, et passe.
reason-pass-safe = N’a { NOTANY($rank) }, et passe plutôt que de risquer un bluff.
reason-goes-out = Finit sans mentir, avec { holding }.
reason-plan-true = Dit vrai, et garde { holding } pour finir sans mentir { ITSTURN($turns) }.
reason-plan-bluff = Bluffe, et garde { holding } pour finir sans mentir { ITSTURN($turns) }.
reason-plan-pass = Passe, et garde { holding } pour finir sans mentir { ITSTURN($turns) }.
reason-last-play = Accuse, car son adversaire a posé ses dernières cartes.
reason-always-last = Accuse toujours quand quelqu’un pose ses dernières cartes.
reason-nothing-to-lose = Aurait ensuite à bluffer avec sa dernière carte, et ne perd donc rien à accuser.
reason-whim = Accuse sur un coup de tête.
reason-hunch = Accuse au flair.
reason-caught-before = A déjà démasqué cette personne, et suit son flair.
reason-unlikely = Juge très improbable que son adversaire ait eu { CLAIM($rank, $count) }.
reason-likely-bluff = Croit plutôt à un bluff, et le tas est petit.
reason-round-overclaimed = Dans cette manche, les { RANKS($rank) } annoncé{ E($rank) }s dépassent le total possible.
reason-counted = A compté les annonces de la manche, et doute que son adversaire ait eu { CLAIM($rank, $count) }.
reason-doubts = Doute fort que son adversaire ait eu { CLAIM($rank, $count) }, quitte à ramasser { WORDCARDS($pile) }.
reason-bets-false = N’a { NOTANY($rank) } pour continuer, et parie donc que l’annonce est fausse.
reason-bets-true = N’a { NOTANY($rank) } pour continuer, et parie donc que l’annonce est vraie.
reason-believe-whim = Y croit sur un coup de tête.
reason-no-thought = Laisse passer sans trop réfléchir.
reason-too-little = N’a pas assez de soupçons pour risquer de ramasser le tas.
reason-habit-lies = Pouvait jouer ses { RANKS($rank) } sans mentir, mais glisse une fausse carte par habitude.
reason-habit-calls = Accuse par habitude.
reason-habit-trusts = A des doutes, mais laisse passer par habitude.
reason-long-game = Laisse passer, pour mettre fin à une longue partie.
reason-lives-saves-some = Joue { holding } sans mentir, et garde une vraie carte pour plus tard.
reason-lives-saves-all = Bluffe maintenant avec { FALSECARDS($false) }, pour dire vrai plus tard.
reason-lives-must-bluff = N’a ni { RANK($rank) } ni joker, et bluffe donc avec { FALSECARDS($false) }.
reason-lives-no-need = N’a que de vraies cartes : inutile de risquer une accusation.
reason-lives-unlikely = Vu ses cartes, juge improbable que son adversaire ait eu { CLAIM($rank, $count) }.
reason-lives-too-little = N’a pas assez de soupçons pour risquer une vie.
reason-lives-call-safer = Juge moins risqué d’accuser que de continuer.
reason-lives-play-safer = Juge moins risqué de continuer que d’accuser.
reason-solved-calls = Accuse : ici, on a raison environ { $times } fois sur 10.
reason-solved-lets-go = Laisse passer. Ici, on a raison d’accuser environ { $times } fois sur 10.
reason-habits-calls = Accuse. Vu les habitudes de son adversaire, on a raison environ { $times } fois sur 10.
reason-habits-lets-go = Laisse passer. Vu les habitudes de son adversaire, on a raison d’accuser environ { $times } fois sur 10.
reason-forfeited = Le niveau Moyen a joué ce coup, car le bot a déclaré forfait.
reason-proof-pack = Le jeu compte seulement { holding }.
reason-proof-sets = Avec { CLAIM($rank, $claimed) } en main, la série aurait été défaussée : c’est impossible.
reason-proof-hand = Détient { holding } : { WORD($rank, $claimed) } de plus, c’est impossible.
reason-proof-pile = A mis { holding } dans le tas : { WORD($rank, $claimed) } de plus, c’est impossible.
reason-proof-hand-pile = { $wild ->
    [yes] Détient { holding } et a mis { holding-others } dans le tas : { WORD($rank, $claimed) } de plus, c’est impossible.
   *[no] Détient { holding } et en a mis { WORD($rank, $others) } dans le tas : { WORD($rank, $claimed) } de plus, c’est impossible.
}
reason-proof-tracked = A repéré { holding } ailleurs : { WORD($rank, $claimed) } de plus, c’est impossible.
reason-true-on = Joue { CLAIM($rank, $count) } sans mentir, sur { PILEOF($pile) }.
reason-pads-on = Cache { FALSECARDS($false) } derrière { CLAIM($rank, $count) }, sur { PILEOF($pile) }.
reason-keeps-back-on = Garde ses { RANKS($rank) } et bluffe avec { FALSECARDS($false) }, sur { PILEOF($pile) }.
reason-bluffs-on = N’a { NOTANY($rank) }, et bluffe donc avec { FALSECARDS($false) }, sur { PILEOF($pile) }.
reason-knows-calls = Sait que son adversaire ne pouvait pas avoir { CLAIM($rank, $count) }, et accuse.
reason-knows-lets-go = Sait que son adversaire ne pouvait pas avoir { CLAIM($rank, $count) }, mais laisse passer.
reason-unsure-calls = Sait que son adversaire pouvait avoir { CLAIM($rank, $count) }, mais ose accuser, sur { PILEOF($pile) }.
reason-unsure-lets-go = Sait que son adversaire pouvait avoir { CLAIM($rank, $count) }, et laisse passer, sur { PILEOF($pile) }.
odds-call = Accuser
odds-let-go = Laisser passer
odds-true = Jouer { CLAIM($rank, $count) } sans mentir
odds-false = Jouer { FALSECARDS($false) }
odds-mixed = Jouer { CLAIM($rank, $count) } et { FALSECARDS($false) }

## Hints: a move, and then why

hint-move-true = Joue { CLAIM($rank, $count) } sans mentir.
hint-move-play = Pose { $cards } en annonçant { CLAIM($rank, $count) }.
hint-move-lead = { $wild ->
    [yes] Ouvre les { RANKS($rank) } avec un joker.
   *[no] Ouvre avec { THECARD($card) }.
}
hint-move-pass = Passe.
hint-move-call = Accuse.
hint-move-believe = Crois-y.
hint-move-let-go = Laisse passer.
hint-believe-known = Tu sais que ton adversaire avait { CLAIM($rank, $known) }, et si c’est vrai, le tas sort du jeu.
hint-believe-possible = Rien de ce que tu as vu n’exclut { CLAIM($rank, $count) }, et si c’est vrai, le tas sort du jeu.
hint-let-go-known = Tu sais que ton adversaire avait { CLAIM($rank, $known) }, et accuser à tort te coûterait { WORDCARDS($pile) }.
hint-let-go-possible = Rien de ce que tu as vu n’exclut { CLAIM($rank, $count) }, et accuser à tort te coûterait { WORDCARDS($pile) }.
hint-last-wins = C’est son dernier coup : vrai ou non, si personne n’accuse, ton adversaire gagne.
hint-last-out = C’est son dernier coup : vrai ou non, si personne n’accuse, ton adversaire a fini.
hint-needs-every = Ce n’est vrai que si ton adversaire avait { E($rank) ->
    [e] toutes
   *[other] tous
} les { $wild ->
    [yes] { RANKS($rank) } et tous les jokers que tu n’as pas repérés
   *[no] { RANKS($rank) } que tu n’as pas repéré{ E($rank) }s
}.
hint-round-over-claimed = { $most ->
    [0] Les autres ont annoncé { CLAIM($rank, $count) } dans cette manche, sans pouvoir en avoir : quelqu’un a menti.
   *[other] Les autres ont annoncé { CLAIM($rank, $count) } dans cette manche, et pouvaient en avoir { WORD($rank, $most) } au plus : quelqu’un a menti.
}
hint-nearly-out = Il lui reste seulement { WORDCARDS($count) } : il faut l’arrêter.
hint-you-hold = Tu as toi-même { CLAIM($rank, $count) }, ce qui lui en laisse moins.
hint-you-need = Il te faudra des { RANKS($rank) } { TURNSAWAY($turns) } et tu n’en as pas : même une annonce vraie t’arrange.
hint-gamble = Il n’y a pas de preuve : c’est un pari.
hint-call-cost = Accuser à tort te coûterait { hint-stake }.
hint-call-cost-useful = Accuser à tort te coûterait { hint-stake }, et ramasser a du bon : les séries complètes permettent de dire vrai et de repérer les bluffs.
hint-stake = { $small ->
    [yes] seulement { WORDCARDS($stake) }
   *[no] { WORDCARDS($stake) }
}
hint-proof-pack = Le jeu compte seulement { holding } : { WORD($rank, $claimed) }, c’est impossible.
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = Tu as { holding } : { WORD($rank, $claimed) } de plus, c’est impossible.
hint-proof-pile = Tu as mis { holding } dans le tas : { WORD($rank, $claimed) } de plus, c’est impossible.
hint-proof-tracked = Tu as vu { holding } partir ailleurs : { WORD($rank, $claimed) } de plus, c’est impossible.
hint-proof-hand-pile = { $wild ->
    [yes] Tu as { holding } et tu as mis { holding-others } dans le tas : { WORD($rank, $claimed) } de plus, c’est impossible.
   *[no] Tu as { holding } et tu en as mis { WORD($rank, $others) } dans le tas : { WORD($rank, $claimed) } de plus, c’est impossible.
}
hint-proof-hand-tracked = { $wild ->
    [yes] Tu as { holding } et tu as vu { holding-others } partir ailleurs : { WORD($rank, $claimed) } de plus, c’est impossible.
   *[no] Tu as { holding } et tu en as vu { WORD($rank, $others) } partir ailleurs : { WORD($rank, $claimed) } de plus, c’est impossible.
}
hint-lives-odds = Ici, { $times ->
    [0] on n’a presque jamais raison d’accuser.
    [10] on a presque toujours raison d’accuser.
    [one] on a raison d’accuser { $times } fois sur 10.
   *[other] on a raison d’accuser { $times } fois sur 10.
}
hint-lives-count = { $most ->
    [0] Les autres ont annoncé { CLAIM($rank, $claimed) }, et tu as reçu toutes les vraies cartes.
    [one] Les autres ont annoncé { CLAIM($rank, $claimed) }, et il y a une vraie carte que tu n’as pas reçue.
   *[other] Les autres ont annoncé { CLAIM($rank, $claimed) }, et il y a { WORD($most) } vraies cartes que tu n’as pas reçues.
}
hint-lives-bluff-next = { $despite ->
    [yes] Mais sinon, il te faudrait bluffer ensuite, ce qui n’est pas plus sûr.
   *[no] Si tu laisses passer, tu devras bluffer ensuite.
}
hint-lives-truth-next = { $despite ->
    [yes] Mais continuer est encore plus sûr, car tu as une vraie carte.
   *[no] Tu as une vraie carte à jouer ensuite.
}
hint-lives-last-bluff = { $called ->
    [yes] Ici, un dernier coup est contesté, mais tu n’as rien de mieux.
   *[no] Si personne ne t’accuse, tu es à l’abri pour cette donne.
}
hint-lives-safe = Tu vides ta main sans mentir : te voilà à l’abri pour cette donne.
hint-lives-true = Si on t’accuse, c’est ton adversaire qui perd une vie.
hint-lives-keep = { $count ->
    [one] Tu risques une vie maintenant, mais tu gardes une vraie carte pour plus tard, quand les annonces seront moins crédibles.
   *[other] Tu risques une vie maintenant, mais tu gardes { WORD($count) } vraies cartes pour plus tard, quand les annonces seront moins crédibles.
}
hint-lives-shed = Tu risques une vie, mais tu seras plus vite à l’abri.
hint-lives-forced = Tu n’as ni { RANK($rank) } ni joker : il faut bluffer.
hint-pass-for-later = Tes cartes te serviront mieux à un autre tour.
hint-pass-not-bluff = Il faudrait bluffer, avec { WORDCARDS($stake) } en jeu.
hint-false-finish = Tu n’as rien de vrai à jouer : croise les doigts.
hint-true-finish = Tu vides ta main : aucune accusation n’y changera rien.
hint-true = Si on t’accuse, c’est ton adversaire qui ramasse.
hint-lead = { $count ->
    [0] Une ouverture ne se conteste pas, donc cette carte part sans risque.
   *[other] Une ouverture ne se conteste pas, et il te reste { CLAIM($rank, $count) } pour suivre.
}
hint-keep-finish = Garde { holding } pour finir sans mentir { TURNSAWAY($turns) }.
hint-keep-joker = Garde un joker pour ton dernier coup : il le rend vrai à n’importe quel tour.
hint-bluff-cover-not-due = Les vraies cartes servent à couvrir les fausses, et on ne te demandera pas { hint-spare } avant { WORD($turns) } tours.
hint-bluff-cover-stray = Les vraies cartes servent à couvrir les fausses, et une carte isolée est la plus dure à poser sans mentir.
hint-bluff-cover-cost = Les vraies cartes servent à couvrir les fausses, et te faire prendre te coûterait { hint-stake }.
hint-bluff-wait-not-due = Tes { RANKS($rank) } peuvent attendre, et on ne te demandera pas { hint-spare } avant { WORD($turns) } tours.
hint-bluff-wait-stray = Tes { RANKS($rank) } peuvent attendre, et une carte isolée est la plus dure à poser sans mentir.
hint-bluff-wait-cost = Tes { RANKS($rank) } peuvent attendre, et te faire prendre te coûterait { hint-stake }.
hint-bluff-none-not-due = Tu n’as { NOTANY($rank) }, et on ne te demandera pas { hint-spare } avant { WORD($turns) } tours.
hint-bluff-none-stray = Tu n’as { NOTANY($rank) }, et une carte isolée est la plus dure à poser sans mentir.
hint-bluff-none-cost = Tu n’as { NOTANY($rank) }, et te faire prendre te coûterait { hint-stake }.
hint-spare = { $several ->
    [yes] ces valeurs
   *[no] les { RANKS($spare) }
}

## The review: the result, and each step of the game

result-at-deal = { WHO($player) ->
    [you] Tu as gagné dès la donne.
   *[other] { CAP($player) } a gagné dès la donne.
}
result-in-turns = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} gagné en { WORD($turns) } { $turns ->
    [one] tour
   *[other] tours
}.
result-ahead-of = { WHO($player) ->
    [you] Tu as gagné, devant { $others }.
   *[other] { CAP($player) } a gagné, devant { $others }.
}
step-says-pass = Je passe
step-says-believe = J’y crois
step-dealt = Les cartes ont été distribuées.
step-dealt-to-start = Les cartes ont été distribuées. À { $player } de commencer.
step-passed = { WHO($player) ->
    [you] Tu as passé.
   *[other] { CAP($player) } a passé.
}
step-all-passed = Les autres aussi : on a retiré { WORDCARDS($pile) } du jeu.
step-passed-for-round = { WHO($player) ->
    [you] Tu as passé pour le reste de la manche.
   *[other] { CAP($player) } a passé pour le reste de la manche.
}
step-rest-had-passed = Tout le monde avait passé : on a retiré { WORDCARDS($pile) } du jeu.
step-lead = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} ouvert { $wild ->
    [yes] les { RANKS($rank) } avec un joker
   *[no] avec { THECARD($card) }
}, face visible.
step-true = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} annoncé { CLAIM($rank, $count) }{ $last ->
    [yes] , en dernier coup, et
   *[no] , et
} c’était vrai.
step-true-with-jokers = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} annoncé { CLAIM($rank, $count) } { $last ->
    [yes] en dernier coup, avec
   *[no] avec
} { $cards }, et c’était vrai.
step-bluff = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} annoncé { CLAIM($rank, $count) }{ $last ->
    [yes] , en dernier coup, mais
   *[no] , mais
} { WHO($player) ->
    [you] tu as
   *[other] a
} posé { $cards }.
step-nobody-called = Personne n’a accusé.
step-right-call = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} démasqué le bluff, et { WHO($taker) ->
    [you] tu as
   *[other] { $taker } a
} ramassé { WORDCARDS($pile) }.
step-wrong-call = { WHO($player) ->
    [you] Tu as accusé à tort et ramassé { WORDCARDS($pile) }.
   *[other] { CAP($player) } a accusé à tort et ramassé { WORDCARDS($pile) }.
}
step-right-belief = { WHO($player) ->
    [you] Tu y as cru à raison : on a retiré { WORDCARDS($pile) } du jeu.
   *[other] { CAP($player) } y a cru à raison : on a retiré { WORDCARDS($pile) } du jeu.
}
step-wrong-belief = { WHO($player) ->
    [you] Tu as cru au bluff et ramassé { WORDCARDS($pile) }.
   *[other] { CAP($player) } a cru au bluff et ramassé { WORDCARDS($pile) }.
}
step-too-late = Accusation arrivée trop tard : { $callers }.
step-discarded = { WHO($player) ->
    [you] Tu as défaussé { $ranks }.
   *[other] { CAP($player) } a défaussé { $ranks }.
}
step-deal-of-rank = Donne { $number } : les { RANKS($rank) }. À { $player } de commencer.
step-safe = { WHO($player) ->
    [you] Te voilà à l’abri pour cette donne.
   *[other] Voilà { $player } à l’abri pour cette donne.
}
step-call-asked = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} { $bluff ->
    [yes] démasqué le bluff.
   *[no] accusé à tort.
}
step-call-unasked = Personne d’autre n’ayant de cartes, { WHO($player) ->
    [you] tu as
   *[other] { $player } a
} dû accuser : { $bluff ->
    [yes] c’était un bluff.
   *[no] c’était vrai.
}
step-life-lost = { $left ->
    [0] { WHO($player) ->
        [you] Tu as perdu ta dernière vie.
       *[other] { CAP($player) } a perdu sa dernière vie.
    }
   *[other] { WHO($player) ->
        [you] Tu as perdu une vie : il t’en
       *[other] { CAP($player) } a perdu une vie : il lui en
    } reste { $left ->
        [1] une
       *[other] { WORD($left) }
    }.
}
step-won = { WHO($player) ->
    [you] Tu as gagné.
   *[other] { CAP($player) } a gagné.
}
step-went-out = { WHO($player) ->
    [you] Tu as fini à la { ORDINAL($place) } place.
   *[other] { CAP($player) } a fini à la { ORDINAL($place) } place.
}

## The review: high points, each with a title

moment-boldest-title = Le bluff le plus osé
moment-boldest = { WHO($player) ->
    [you] Tu as fait passer { $cards } pour { CLAIM($rank, $count) }, avec { WORDCARDS($pile) } en jeu.
   *[other] { CAP($player) } a fait passer { $cards } pour { CLAIM($rank, $count) }, avec { WORDCARDS($pile) } en jeu.
}
moment-boldest-last = { WHO($player) ->
    [you] Tu as fait passer { $cards } pour { CLAIM($rank, $count) } et fini là-dessus.
   *[other] { CAP($player) } a fait passer { $cards } pour { CLAIM($rank, $count) } et fini là-dessus.
}
moment-costliest-title = L’accusation la plus chère
moment-costliest = { WHO($player) ->
    [you] Tu as contesté { CLAIM($rank, $count) } à tort et ramassé { WORDCARDS($pile) }.
   *[other] { CAP($player) } a contesté { CLAIM($rank, $count) } à tort et ramassé { WORDCARDS($pile) }.
}
moment-catch-title = La plus belle prise
moment-catch = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} flairé le bluff sur { CLAIM($rank, $count) }, ce qui { WHO($taker) ->
    [you] t’a coûté { WORDCARDS($pile) }
   *[other] a coûté { WORDCARDS($pile) } à { $taker }
}.
moment-run-title = { CAP(WORD($count)) } bluffs de suite
moment-run = { WHO($player) ->
    [you] Tu mentais à chaque coup depuis le tour { $turn }, en toute impunité.
   *[other] { CAP($player) } mentait à chaque coup depuis le tour { $turn }, en toute impunité.
}
moment-so-near-title = Si près du but
moment-so-near = { WHO($player) ->
    [you] Tu as tenté de finir sur un bluff et ramassé { WORDCARDS($pile) }.
   *[other] { CAP($player) } a tenté de finir sur un bluff et ramassé { WORDCARDS($pile) }.
}
moment-boldest-life = { WHO($player) ->
    [you] Tu as fait passer { $cards } pour { CLAIM($rank, $count) }, avec une vie en jeu.
   *[other] { CAP($player) } a fait passer { $cards } pour { CLAIM($rank, $count) }, avec une vie en jeu.
}
moment-boldest-safe = { WHO($player) ->
    [you] Tu as fait passer { $cards } pour { CLAIM($rank, $count) }, de quoi finir à l’abri.
   *[other] { CAP($player) } a fait passer { $cards } pour { CLAIM($rank, $count) }, de quoi finir à l’abri.
}
moment-life-caught = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} posé { $cards } en annonçant { CLAIM($rank, $count) }, mais { WHO($caller) ->
    [you] tu as
   *[other] { $caller } a
} vu le bluff.
moment-life-doubted = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} annoncé { CLAIM($rank, $count) }, et { WHO($caller) ->
    [you] tu as
   *[other] { $caller } a
} accusé à tort.
moment-life-last-cards = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} fini sur { $cards }, et { WHO($caller) ->
    [you] tu as
   *[other] { $caller } a
} dû accuser.
moment-life-left-holding = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} fini sans mentir, et { WHO($caller) ->
    [you] tu avais
   *[other] { $caller } avait
} encore des cartes.
moment-life-title = { $left ->
    [0] Donne { $deal } : c’est fini pour { $player }
   *[other] Donne { $deal } : une vie de moins pour { $player }
}
moment-last-life = { WHO($player) ->
    [you] Tu as tenu les { WORD($deals) } dernières donnes avec une seule vie et gagné.
   *[other] { CAP($player) } a tenu les { WORD($deals) } dernières donnes avec une seule vie et gagné.
}
moment-comeback-title = La remontée
moment-comeback = { WHO($player) ->
    [you] Tu as chuté à la dernière place avec { WORDCARDS($count) } et gagné quand même.
   *[other] { CAP($player) } a chuté à la dernière place avec { WORDCARDS($count) } et gagné quand même.
}

## The review: what a computer player did and knew

decision-true = { WHO($player) ->
    [you] Tu as joué { CLAIM($rank, $count) } sans mentir
   *[other] { CAP($player) } a joué { CLAIM($rank, $count) } sans mentir
}
decision-play = { WHO($player) ->
    [you] Tu as posé { $cards } en annonçant { CLAIM($rank, $count) }
   *[other] { CAP($player) } a posé { $cards } en annonçant { CLAIM($rank, $count) }
}
decision-lead = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} ouvert { $wild ->
    [yes] les { RANKS($rank) } avec un joker
   *[no] avec { THECARD($card) }
}
decision-pass = { WHO($player) ->
    [you] Tu as passé
   *[other] { CAP($player) } a passé
}
decision-call = { WHO($player) ->
    [you] Tu as accusé
   *[other] { CAP($player) } a accusé
}
decision-believe = { WHO($player) ->
    [you] Tu y as cru
   *[other] { CAP($player) } y a cru
}
decision-let-go = { WHO($player) ->
    [you] Tu as laissé passer
   *[other] { CAP($player) } a laissé passer
}
knew-pile = { $count ->
    [0] Le tas est vide.
   *[other] Le tas compte { WORDCARDS($count) }.
}
knew-all-held = Détient { CLAIM($rank, $held) } sur { WORD($copies) }.
knew-nothing = Ne détient aucun{ E($rank) } des { WORD($copies) } { RANKS($rank) }, et ignore où { E($rank) ->
    [e] elles
   *[other] ils
} sont.
knew-some-held = Détient { CLAIM($rank, $held) } sur { WORD($copies) }, et ignore où { $rest ->
    [one] est l’autre
   *[other] sont les { WORD($rest) } autres
}.
knew-all-followed = { $held ->
    [0] Ne détient aucun{ E($rank) } des { WORD($copies) } { RANKS($rank) }
   *[other] Détient { CLAIM($rank, $held) } sur { WORD($copies) }
}, et en a repéré { $followed }.
knew-some-followed = { $held ->
    [0] Ne détient aucun{ E($rank) } des { WORD($copies) } { RANKS($rank) }
   *[other] Détient { CLAIM($rank, $held) } sur { WORD($copies) }
}, en a repéré { $followed }, et ignore où { $rest ->
    [one] est l’autre
   *[other] sont les { WORD($rest) } autres
}.
knew-to-seat = { $count } chez { $player }
knew-into-pile = { $count } dans le tas
knew-out-of-game = { $count } hors jeu
knew-deal = Sur les { WORD($total) } { RANKS($rank) } et jokers, { $dealt ->
    [0] n’en a reçu aucun
   *[other] en a reçu { WORD($dealt) }
} et { $held ->
    [0] n’en a aucun
   *[other] en a { WORD($held) }
} en main. Les autres { $claimed ->
    [0] n’en ont annoncé aucun
   *[other] en ont annoncé { WORD($claimed) }
}.
knew-jokers = Détient { WILDCARDS($count) }.
knew-at-most = { $count ->
    [0] { WHO($player) ->
        [you] Tu n’avais
       *[other] { CAP($player) } n’avait
    } donc aucune vraie carte
   *[other] { WHO($player) ->
        [you] Tu avais
       *[other] { CAP($player) } avait
    } donc au plus { $count ->
        [one] une vraie carte
       *[other] { WORD($count) } vraies cartes
    }
}.
knew-at-most-jokers-apart = { $count ->
    [0] { WHO($player) ->
        [you] Tu n’avais
       *[other] { CAP($player) } n’avait
    } donc aucune vraie carte
   *[other] { WHO($player) ->
        [you] Tu avais
       *[other] { CAP($player) } avait
    } donc au plus { $count ->
        [one] une vraie carte
       *[other] { WORD($count) } vraies cartes
    }
}, jokers à part.

## The review: what Master noticed of a person

noticed-calls = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} accusé Maître { $calls } fois sur { $chances }{ $effect ->
    [1] , et il a donc bluffé davantage.
    [-1] , et il a donc moins bluffé.
   *[0] .
}
noticed-one-call = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} saisi l’unique occasion d’accuser Maître{ $effect ->
    [-1] , et il a donc moins bluffé.
   *[0] .
}
noticed-no-call = { WHO($player) ->
    [you] Tu as
   *[other] { CAP($player) } a
} laissé filer l’unique occasion d’accuser Maître{ $effect ->
    [1] , et il a donc bluffé davantage.
   *[0] .
}
noticed-lies = Cartes retournées, { WHO($player) ->
    [you] tu bluffais
   *[other] { $player } bluffait
} { $lies } fois sur { $shown }{ $effect ->
    [1] { WHO($player) ->
        [you] , et Maître a donc contesté tes coups plus souvent.
       *[other] , et Maître a donc contesté ses coups plus souvent.
    }
    [-1] { WHO($player) ->
        [you] , et Maître a donc contesté tes coups moins souvent.
       *[other] , et Maître a donc contesté ses coups moins souvent.
    }
   *[0] .
}
noticed-no-lies = Cartes retournées, { WHO($player) ->
    [you] tu disais
   *[other] { $player } disait
} vrai { $shown } fois sur { $shown }{ $effect ->
    [-1] { WHO($player) ->
        [you] , et Maître a donc contesté tes coups moins souvent.
       *[other] , et Maître a donc contesté ses coups moins souvent.
    }
   *[0] .
}

## The review: each regular's habit, the evidence, and how to use it

habit-heading = Manies
habit-hidden = { $player } a une manie. Sauras-tu la repérer ? Après trois parties, tu la trouveras ici.
habit-ask = Révéler
habit-seen-plays = { $games ->
    [1] Dans cette partie, un tel coup était un bluff { $times } fois sur { $chances }.
   *[other] En { $games } parties, un tel coup était un bluff { $times } fois sur { $chances }.
}
habit-seen-calls = { $games ->
    [1] Dans cette partie, une telle annonce a été contestée { $times } fois sur { $chances }.
   *[other] En { $games } parties, une telle annonce a été contestée { $times } fois sur { $chances }.
}
habit-otherwise = Sinon, c’était { $times } fois sur { $chances }.
habit-not-seen = Cette manie n’a pas encore pu se manifester.
habit-thimble = Poucet regarde de côté quand il bluffe.
habit-thimble-advice = Surveille ses yeux, et accuse-le quand il les détourne. Dans un salon en ligne, il ne laisse rien paraître.
habit-clover = Luzerne sourit quand elle dit vrai : un coup sans sourire est un bluff.
habit-clover-advice = Accuse-la quand elle reste sérieuse. Dans un salon en ligne, elle ne laisse rien paraître.
habit-dumpling = Quand Croûton n’annonce qu’une carte, c’est un bluff.
habit-dumpling-advice = Accuse-le quand il annonce une seule carte, sauf s’il a presque fini.
habit-marigold = Capucine n’ose pas contester un coup posé sur un tas de six cartes ou plus.
habit-marigold-advice = Attends un gros tas, puis bluffe avec plusieurs cartes. Elle conteste quand même un dernier coup.
habit-turnip = Navet conteste toutes les annonces de deux cartes.
habit-turnip-advice = Ne bluffe jamais avec deux cartes. Poses-en deux vraies, et laisse-le accuser.
habit-tumble = Pirouette bluffe chaque fois qu’elle commence un tas.
habit-tumble-advice = Accuse-la quand elle pose sur un tas vide, sauf si elle a presque fini.
habit-barnacle = Démasque Bernique, et elle conteste tous tes coups jusqu’à te démasquer à son tour.
habit-barnacle-advice = Une fois que tu l’as démasquée, dis vrai aussi longtemps que possible.
habit-velvet = Velours bluffe chaque fois qu’il pose sur un tas de six cartes ou plus.
habit-velvet-advice = Laisse le tas grossir, puis accuse-le, sauf s’il a presque fini.
habit-nettle = Quand Ortie est démasquée, son coup suivant est encore un bluff.
habit-nettle-advice = Dès qu’elle est démasquée, accuse-la de nouveau, sauf si elle a presque fini.
habit-quill = Grimoire ne conteste jamais une annonce de trois cartes.
habit-quill-advice = Complète tes annonces à trois avec de fausses cartes. Il conteste quand même un dernier coup.
habit-juniper = Myrtille ne conteste jamais le premier coup sur un tas vide.
habit-juniper-advice = Commence un tas avec plusieurs fausses cartes, et garde les vraies. Elle conteste quand même un dernier coup.
habit-hawthorn = Aubépin n’accuse jamais quelqu’un qui a plus de cartes que lui.
habit-hawthorn-advice = Tant que tu es derrière lui, bluffe avec plusieurs cartes à la fois.

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = Conteste toujours un dernier coup
note-title-last-play-let-go = Doute d’un dernier coup
note-title-proof-in-hand-missed = La preuve était dans ta main
note-title-proof-in-memory-missed = Retiens où vont les cartes
note-title-rash-call = Une accusation hâtive
note-title-false-finish = Une fin qui ne pouvait pas passer
note-title-finish-missed = Tu aurais pu finir
note-title-finish-spent = Garde de quoi finir sans mentir
note-title-joker-spent = Un joker joué trop tôt
note-title-disprovable-bluff = Un bluff cousu de fil blanc
note-title-needless-bluff = La vérité ne coûtait rien
note-title-big-bluff = Bluff forcé, petit bluff
note-title-wrong-card-spared = Bluffe avec ce qui sert en dernier
note-title-needless-pass = Inutile de passer
note-title-true-cards-kept = Pose toutes tes vraies cartes
note-title-true-cards-wasted = Pas de vraies cartes dans un bluff
note-title-true-cards-spent = Garde une vraie carte
note-title-likely-bluff-let-go = Mieux valait accuser
note-title-good-call = Une accusation bien pesée
note-title-proof-in-hand-used = Bien vu
note-title-proof-in-memory-used = Bonne mémoire
note-title-finish-saved = Une fin bien préparée
note-did-true = Tu as joué { CLAIM($rank, $count) } sans mentir.
note-did-play = Tu as posé { $cards } en annonçant { CLAIM($rank, $count) }.
note-did-lead = { $wild ->
    [yes] Tu as ouvert les { RANKS($rank) } avec un joker.
   *[no] Tu as ouvert avec { THECARD($card) }.
}
note-did-pass = Tu as passé.
note-did-call = { CAP($player) } a annoncé { CLAIM($rank, $count) }, et tu as accusé.
note-did-believe = { CAP($player) } a annoncé { CLAIM($rank, $count) }, et tu y as cru.
note-did-let-go = { CAP($player) } a annoncé { CLAIM($rank, $count) }, et tu as laissé passer.
note-did-time-out = { CAP($player) } a annoncé { CLAIM($rank, $count) }, et tu as laissé filer le temps.
note-better-true = jouer { CLAIM($rank, $count) } sans mentir.
note-better-play = poser { $cards } en annonçant { CLAIM($rank, $count) }.
note-better-lead = { $wild ->
    [yes] ouvrir les { RANKS($rank) } avec un joker.
   *[no] ouvrir avec { THECARD($card) }.
}
note-better-pass = passer.
note-better-call = accuser.
note-better-believe = y croire.
note-better-let-go = laisser passer.
note-winning-play = Si ce coup passait, la partie était finie : tu ne perdais rien à accuser.
note-last-play = Seule une accusation pouvait l’empêcher de finir, et un dernier coup est souvent un bluff.
note-call-would-hand = Accuser lui aurait fait ramasser { WORDCARDS($pile) }.
note-rash-known = Tu savais que ton adversaire avait { CLAIM($rank, $known) } : tu as risqué { WORDCARDS($pile) } sur une intuition.
note-rash-possible = Rien de ce que tu avais vu n’excluait { CLAIM($rank, $count) } : tu as risqué { WORDCARDS($pile) } sur une intuition.
note-false-finish = Un dernier coup est presque toujours contesté : mieux vaut qu’il soit vrai.
note-finish-missed = Il te restait juste { holding }, de quoi finir sans mentir.
note-finish-spent = Il fallait garder { YOURS($rank, $count) } pour finir sans mentir : tu devais annoncer des { RANKS($rank) } { TURNSAWAY($turns) }.
note-joker-spent = Il ne te restait plus de joker, or un joker rend un dernier coup vrai à n’importe quel tour.
note-more-than-exist = Le jeu comptait seulement { holding }, et tout le monde le savait.
note-full-set = Tout le monde savait qu’avec { CLAIM($rank, $count) }, la série aurait été défaussée.
note-rival-held = Tu savais que quelqu’un avait { CLAIM($rank, $count) }, et verrait donc le mensonge si tu en annonçais { WORD($rank, $claimed) } de plus.
note-needless-bluff = Tu avais { CLAIM($rank, $count) } : dire vrai était sans risque. Le bluff a mis { WORDCARDS($stake) } en jeu.
note-big-bluff = Tu n’avais { NOTANY($rank) }, et quiconque avait { CLAIM($rank, $count) } savait que tu mentais.
note-wrong-card = Tu as lâché { E($rank) ->
    [e] ta dernière
   *[other] ton dernier
} { RANK($rank) } alors qu’il t’en fallait { TURNSAWAY($turns) }, tandis que les { RANKS($spare) } pouvaient attendre { WORD($wait) } tours.
note-could-shed = Tu aurais pu poser { holding } à ce tour.
note-lives-false-finish = Une seule autre personne avait des cartes : ton dernier coup allait forcément être contesté.
note-lives-spent = Il te restait { FALSECARDS($count) } et rien de vrai, pour le moment où les annonces sont le moins crédibles.
note-lives-wasted = { $count ->
    [one] Une fausse carte suffit à faire un bluff : la vraie posée avec a été gâchée.
   *[other] Une fausse carte suffit à faire un bluff : les { WORD($count) } vraies posées avec ont été gâchées.
}
note-finish-saved = Il te restait juste { holding }, à jouer à ton prochain tour.
note-proof-pack = Le jeu comptait seulement { holding } : { WORD($rank, $claimed) }, c’était impossible.
note-proof-sets = Avec { CLAIM($rank, $claimed) } en main, la série aurait été défaussée : c’était impossible.
note-proof-hand = Tu avais { holding } : { WORD($rank, $claimed) } de plus, c’était impossible.
note-proof-pile = Tu avais mis { holding } dans le tas : { WORD($rank, $claimed) } de plus, c’était impossible.
note-proof-tracked = Tu avais vu { holding } partir ailleurs : { WORD($rank, $claimed) } de plus, c’était impossible.
note-proof-hand-pile = { $wild ->
    [yes] Tu avais { holding } et tu avais mis { holding-others } dans le tas : { WORD($rank, $claimed) } de plus, c’était impossible.
   *[no] Tu avais { holding } et tu en avais mis { WORD($rank, $others) } dans le tas : { WORD($rank, $claimed) } de plus, c’était impossible.
}
note-proof-hand-tracked = { $wild ->
    [yes] Tu avais { holding } et tu avais vu { holding-others } partir ailleurs : { WORD($rank, $claimed) } de plus, c’était impossible.
   *[no] Tu avais { holding } et tu en avais vu { WORD($rank, $others) } partir ailleurs : { WORD($rank, $claimed) } de plus, c’était impossible.
}
